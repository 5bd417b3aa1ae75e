import { signal } from "@preact/signals";
import { createPersistentSignal } from "../data/persistentSignal";
import { currentEpisode, seekBy, skipBackSeconds, skipForwardSeconds, togglePlayback } from "../player/player";
import { navigateTo, redirectTo } from "../ui/router";
import { tabs } from "./areas";
import { messages } from "./messages";

export const isShortcutHelpOpen = signal(false);
/** Single-key shortcuts can clash with speech input, so they can be turned off. */
export const areShortcutsEnabled = createPersistentSignal("shortcuts", true);

interface Shortcut {
  /** Values of KeyboardEvent.key. */
  keys: string[];
  description: string;
  /** `keyIndex` is the index in `keys` of the pressed key. */
  run: (keyIndex: number) => unknown;
}

/** Opens the list pane's item that is `offset` rows from the open one. */
function openAdjacentItem(offset: number) {
  const links = [...document.querySelectorAll(".list-pane li")].flatMap(
    (row) => row.querySelector<HTMLAnchorElement>('a[href^="#/"]') ?? [],
  );
  const openIndex = links.findLastIndex(({ hash }) => hash === location.hash);
  const link = links[openIndex < 0 ? 0 : openIndex + offset];
  if (!link) return;
  link.scrollIntoView({ block: "nearest" });
  (openIndex < 0 ? navigateTo : redirectTo)(link.hash);
}

function closeDetail() {
  const listHref = document.querySelector<HTMLElement>(".list-pane")?.dataset.href;
  if (listHref) navigateTo(listHref);
}

const findSearchInput = () => [...document.querySelectorAll<HTMLInputElement>("input[type=search]")].at(-1);

/** Focuses the screen's search box. If it has none, opens the Ideas tab, whose box searches everything. */
async function focusSearch() {
  if (!findSearchInput()) navigateTo("#/ideas");
  while (!findSearchInput() && location.hash === "#/ideas") await new Promise(requestAnimationFrame);
  findSearchInput()?.select();
  findSearchInput()?.focus();
}

export const shortcuts: Shortcut[] = [
  {
    keys: tabs.map((_, index) => String(index + 1)),
    description: messages.shortcuts.openTab,
    run: (keyIndex) => navigateTo(`#/${tabs[keyIndex]?.area ?? ""}`),
  },
  { keys: [","], description: messages.shortcuts.openSettings, run: () => navigateTo("#/settings") },
  { keys: ["/"], description: messages.shortcuts.search, run: focusSearch },
  {
    keys: ["j", "k"],
    description: messages.shortcuts.moveInList,
    run: (keyIndex) => openAdjacentItem(keyIndex === 0 ? 1 : -1),
  },
  { keys: ["Escape"], description: messages.shortcuts.closeDetail, run: closeDetail },
  { keys: ["p"], description: messages.shortcuts.togglePlayback, run: togglePlayback },
  {
    keys: ["ArrowLeft", "ArrowRight"],
    description: messages.shortcuts.seek,
    run: (keyIndex) => currentEpisode.value && seekBy(keyIndex === 0 ? -skipBackSeconds : skipForwardSeconds),
  },
  { keys: ["?"], description: messages.shortcuts.showHelp, run: () => (isShortcutHelpOpen.value = true) },
];

/** Runs the shortcut for `event`, unless the key belongs to the browser, a form control or a dialog. */
export function handleShortcut(event: KeyboardEvent) {
  const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (!areShortcutsEnabled.value || ctrlKey || metaKey || altKey || defaultPrevented) return;
  if (document.querySelector("dialog:modal")) return;
  if (target instanceof Element && target.closest("input, textarea, select")) return;
  const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run(shortcut.keys.indexOf(key));
}
