import { computed, effect, signal } from "@preact/signals";
import { createPersistentSignal } from "../data/persistentSignal";

export type ThemeSetting = "system" | "light" | "dark";

/** This device's theme. */
export const themeSetting = createPersistentSignal<ThemeSetting>("theme", "system");

/** Creates a signal that tracks the media query `query`. */
export function createMediaSignal(query: string) {
  const mediaQuery = matchMedia(query);
  const isMatch = signal(mediaQuery.matches);
  mediaQuery.addEventListener("change", () => (isMatch.value = mediaQuery.matches));
  return computed(() => isMatch.value);
}

const isSystemDark = createMediaSignal("(prefers-color-scheme: dark)");

export const isDarkTheme = computed(() =>
  themeSetting.value === "system" ? isSystemDark.value : themeSetting.value === "dark",
);

/** Keeps the root's `data-theme`, which style sheets select on, and the browser's toolbar colour up to date. */
export function bindTheme() {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = isDarkTheme.value ? "dark" : "light";
    const backgroundColor = getComputedStyle(root).getPropertyValue("--color-background");
    for (const meta of document.querySelectorAll("meta[name=theme-color]"))
      meta.setAttribute("content", backgroundColor);
  });
}
