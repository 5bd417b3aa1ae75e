import { loadPrefs } from "../data/prefs";
import { refreshPushSubscription } from "../data/push";
import { fetchAndCache, invalidateQueries, serverReachable } from "../data/query";
import type { Walk } from "../data/types";
import { latestEpisodesPath } from "../features/episodes/paths";

/** Requests that the tabs make first. They are prefetched, so that a tab opens offline without an earlier visit. */
const prefetchPaths = [
  "/api/activity",
  "/api/badges",
  "/api/dogs",
  "/api/routes",
  latestEpisodesPath,
  "/api/ideas",
  "/api/reminders",
  "/api/tasks",
  "/api/status",
  "/api/cards",
  "/api/memory",
  "/api/shows",
  "/api/inbox",
  "/api/missions",
];

const prefetchedWalkCount = 5;
const retryIntervalMs = 30_000;

async function prefetchResponses() {
  // This request goes first, because the others would only delay the first paint if the server is unreachable.
  await loadPrefs().catch(console.warn);
  if (!serverReachable.value) return;
  await Promise.allSettled(prefetchPaths.map((path) => fetchAndCache(path)));
  const walks = await fetchAndCache<Walk[]>("/api/walks");
  for (const { id } of walks.slice(0, prefetchedWalkCount)) await fetchAndCache(`/api/walks/${id}`);
}

/** Refreshes the response cache at launch, on becoming visible or online, and while the server is unreachable. */
export function startCacheRefresh() {
  void refreshPushSubscription().catch(console.warn);
  const startPrefetch = () => void prefetchResponses().catch(console.warn);
  const refreshIfVisible = () => {
    if (document.hidden) return;
    invalidateQueries();
    startPrefetch();
  };
  addEventListener("online", refreshIfVisible);
  document.addEventListener("visibilitychange", refreshIfVisible);
  setInterval(() => {
    if (!serverReachable.value) refreshIfVisible();
  }, retryIntervalMs);
  startPrefetch();
}
