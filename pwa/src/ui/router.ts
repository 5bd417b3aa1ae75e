import { signal } from "@preact/signals";

/** "#/learn/abc?x=1" has `area` "learn", `path` ["abc"] and `query` x=1. */
export interface Route {
  area: string;
  path: string[];
  query: URLSearchParams;
}

export function parseRoute(hash = location.hash): Route {
  const [, pathname = "", search] = /^#\/([^?]*)(.*)/.exec(hash) ?? [];
  const [area = "", ...path] = pathname.split("/");
  return { area, path, query: new URLSearchParams(search) };
}

/** Returns the route's path without its query: "learn/abc". */
export const formatRoutePath = ({ area, path }: Route) => [area, ...path].filter(Boolean).join("/");

export const route = signal(parseRoute());

// The initial history entry is marked, so that navigateBack never leaves the app.
if (history.state === null) history.replaceState("first", "");
let isReplacingFirstEntry = false;

const scrollPositions = new Map<string, number>();
history.scrollRestoration = "manual";

addEventListener("hashchange", ({ oldURL, newURL }) => {
  scrollPositions.set(oldURL, scrollY);
  if (history.state === null) {
    history.replaceState(isReplacingFirstEntry ? "first" : "later", "");
    scrollPositions.delete(newURL);
  }
  isReplacingFirstEntry = false;
  route.value = parseRoute();
});

/** Restores the scroll position after history traversal, and scrolls to the top for a new entry. */
export function restoreScroll() {
  scrollTo(0, scrollPositions.get(location.href) ?? 0);
}

export function navigateTo(hash: string) {
  location.hash = hash;
}

/** Navigates to `hash`, replacing the current history entry. */
export function redirectTo(hash: string) {
  isReplacingFirstEntry = history.state === "first";
  location.replace(hash);
}

export function navigateBack(fallback: string) {
  if (history.state === "first") redirectTo(fallback);
  else history.back();
}
