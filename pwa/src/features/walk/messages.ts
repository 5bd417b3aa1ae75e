import { formatPlural, selectCatalog } from "../../data/i18n";

const en = {
  insecureContext:
    "GPS and the microphone need HTTPS. Open the address that “leash serve” prints, which ends in ts.net.",
  updateReady: "A new version is ready.",
  applyUpdate: "Update",
  kindLabel: "Kind of walk",
  startWalk: "Start walk",
  welcome: "Start a walk, pocket the phone, and speak when an idea comes.",
  walkUploaded: "Walk saved",
  walkStored: "Saved on this phone",
  walkDeleted: "This walk was deleted",
  restoreWalk: "Restore",
  walkRestored: "Walk restored",
  viewWalk: "View",
  morningGreeting: "Good morning",
  afternoonGreeting: "Good afternoon",
  eveningGreeting: "Good evening",
  approximateDistance: (distance: string) => `About ${distance}`,

  routeLabel: "Your route so far",
  routePlaceholder: "Your route will draw itself here.",

  paused: "Paused",
  gpsSearching: "Finding GPS",
  gpsWeak: "Weak GPS",
  gpsGood: "Good GPS",
  finishAbandoned: "End it there",
  statsLabel: "This walk",
  distance: "Distance",
  time: "Time",
  wakeLockHeld: "Screen on",
  mark: "Mark",
  resume: "Resume",
  pause: "Pause",
  enterPocketMode: "Pocket",
  finish: "Finish",
  finishQuestion: "Finish this walk?",
  finishHint: "It is saved on this phone, and goes to your server as soon as that is in reach.",
  confirmFinish: "Finish walk",
  abandonedNotice: (time: string) => `Left running? This walk fell silent on ${time}.`,

  abandonedPocketNotice: (time: string) => `Left running since ${time}? Unlock to end it there.`,
  pocketTitle: "Pocket mode",
  holdToUnlock: "Hold to unlock",
  holdToFinish: "Hold to stop",
  holdToMark: "Hold to mark",

  stopRecording: "Save idea",
  startRecording: "Record idea",
  recording: "Listening…",

  takePhoto: "Photo",
  photoSaved: "Photo saved.",
  decodeFailed: "This phone cannot read that picture. Take it again, or choose a JPEG.",

  ideaCount: (count: number) => formatPlural(count, { one: "# idea", other: "# ideas" }),
  markCount: (count: number) => formatPlural(count, { one: "# mark", other: "# marks" }),

  kinds: {
    podcast: { label: "Podcast", title: "Podcast walk" },
    dog: { label: "Dog", title: "Dog walk" },
    plain: { label: "Plain", title: "Walk" },
  },

  storageWarning: "This phone's storage is full. Free some space and keep the app open.",
  locationWarning: "Location is blocked, so there is no route. Allow it in this site's settings.",
  wakeLockWarning: "The screen may sleep, which stops tracking. Turn off battery saver or auto-lock.",
  gapWarning: (duration: string) => `${duration} not tracked. The distance across a gap is an estimate.`,
};

export const messages = selectCatalog({ en });
