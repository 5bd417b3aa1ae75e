import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  digest: "Your week",

  openEpisode: "Open the episode",

  reminderChip: "Reminder",
  taskCount: (count: number) => formatPlural(count, { one: "# task", other: "# tasks" }),
  linkCount: (count: number) => formatPlural(count, { one: "# link", other: "# links" }),

  ideaAudio: (time: string) => ({ play: `Play the idea from ${time}`, stop: `Stop the idea from ${time}` }),

  ideaTitle: "Idea",
  ideaEdited: "Idea edited",
  ideaDeleted: "Idea deleted.",
  openWalk: "The walk",
  wikiPage: "Wiki page",
  delete: "Delete",
  edit: "Edit",
  editTitle: "Edit this idea",
  ideaLabel: "Your idea",
  saveChanges: "Save changes",
  correctionHint: "A name that you correct is taught to the transcriber.",
  tagsLabel: "Tags",
  originalText: "Before your edit",
  episodeContextTitle: "You were listening to",
  webResultsTitle: "From the web",
  noWebResults: "Nothing was found.",
  searchingWeb: "Searching…",
  retrySearch: "Search again",
  searchRetried: "Web search retried",
  exactWords: "Your exact words",
  tidiedBy: (model: string) => `Tidied by ${model}`,
  tidiedByCode: "Tidied by simple rules, without a model",
  thoughtsTitle: "Thoughts",
  tasksTitle: "Tasks",
  taskDone: "Task done",
  taskReopened: "Task reopened",
  undo: "Undo",
  replacedAt: (time: string) => `Until ${time}`,
  restoreRevision: "Restore",
  ideaReverted: "Earlier text restored",
  flags: {
    pinned: { set: { label: "Pin", result: "Idea pinned" }, clear: { label: "Unpin", result: "Idea unpinned" } },
    archived: {
      set: { label: "Archive", result: "Idea archived" },
      clear: { label: "Move to the inbox", result: "Idea moved to the inbox" },
    },
  },
  titledBy: (model: string) => `Titled by ${model}`,
  recordingAudio: { play: "Play the recording", stop: "Stop the recording" },

  title: "Ideas",
  wiki: "Wiki",
  searchLabel: "Search",
  searchPlaceholder: "Search everything",
  resurface: "Resurface",

  resurfacedConcept: "Something you learned",
  resurfacedIdea: "Something you thought",
  resurfaceEmptyTitle: "Old finds come back here",
  resurfaceEmptyBody: "One concept from an episode and one of your earlier ideas, side by side.",
  resurfaceAgain: "Show me another",

  placeholders: {
    waiting: "Being transcribed…",
    silent: "No speech was heard.",
    failed: "This could not be transcribed.",
    ready: "Voice idea",
  },
};

export const messages = selectCatalog({ en });
