import { selectCatalog } from "../data/i18n";

const en = {
  moduleLoadFailed: "This screen has not been downloaded yet. Reload once your server is in reach.",
  tabBarLabel: "Main",
  activeWalkTab: "Walking",
  appName: "Idea Leash",
  renderErrorTitle: "This screen could not be drawn",
  renderErrorBody: "What you have recorded is safe. If the Walk tab offers an update, take it.",
  retry: "Try again",
  walkTab: "Walk",
  activityTab: "Activity",
  learnTab: "Learn",
  ideasTab: "Ideas",
  settingsTab: "Settings",
  activityListHint: "Choose a walk to see its route, ideas and photos.",
  learnListHint: "Choose an episode to listen, read its notes or take its quiz.",
  ideasListHint: "Choose an idea, or search everything that you have kept.",
  shortcutsLink: "Shortcuts",
  shortcutsTitle: "Keyboard shortcuts",
  shortcutsEnabled: "Use keyboard shortcuts",
  shortcuts: {
    openTab: "Open a tab",
    openSettings: "Open Settings",
    search: "Search",
    moveInList: "Open the next or previous item of the list",
    closeDetail: "Close the open item",
    togglePlayback: "Play or pause the episode",
    seek: "Skip back or forward in the episode",
    showHelp: "Show this list",
  },
  storageUnavailable: "This browser will not store walks. Leave private browsing, or allow site data.",
};

export const messages = selectCatalog({ en });
