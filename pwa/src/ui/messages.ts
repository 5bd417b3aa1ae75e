import { selectCatalog } from "../data/i18n";

const en = {
  cancelConfirmation: "Keep it",
  back: "Back",
  demo: "Demo",
  demoHint: "Made-up walks and ideas. Nothing here is kept.",
  offline: "Offline",
  settings: "Settings",
  documentTitle: (screenTitle: string) => `${screenTitle} · Idea Leash`,
  close: "Close",
  undo: "Undo",
  deletionUndone: "Deletion undone",
  changePending: "Waiting for your server.",
  resourcePending: "Waiting for your server",
  pendingChangeCount: (count: number) => `${count} waiting`,
  rejectedChangeCount: (count: number) => `${count} not saved`,
  draftRestored: "This draft has not been saved yet.",
  discardDraft: "Discard",
  previewFailed: "That could not be played. Your server is out of reach, or no longer has the audio.",
  loading: "Loading",
  notCachedTitle: "Not on this phone yet",
  loadErrorTitle: "This cannot be shown",
  retry: "Try again",
};

export const messages = selectCatalog({ en });
