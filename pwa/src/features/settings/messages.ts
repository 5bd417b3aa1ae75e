import { selectCatalog } from "../../data/i18n";

const en = {
  loggerUrlReset: "The address is new. Set your logger up again.",
  loggersTitle: "Logger apps",
  loggersHint:
    "A browser gets no positions while the screen is off. One of these apps can send them to your server instead. Pick one to set it up.",
  resetUrl: {
    label: "Reset the address",
    question: "Reset the address?",
    warning: "Do this if it was shared by mistake. Every logger stops working until you give it the new address.",
    confirmLabel: "Reset",
  },
  urlCopied: "Address copied.",
  openLoggerSetup: "Set it up on this phone",
  copyUrl: "Copy the address",
  qrCodeHint: "Scan it to set up another phone. The address holds a secret, so keep it to yourself.",
  qrCodeAlt: (app: string) => `QR code that sets up ${app}`,

  setupTitle: "Set up",
  overridesNotice: (variables: string) =>
    `The server was started with ${variables}. That wins over what you save here.`,

  saving: "Checking and applying…",
  save: "Save",
  confirmAction: (label: string, warning: string) => ({ label, question: `${label}?`, warning, confirmLabel: label }),

  states: { ready: "Ready", working: "Working", off: "Off", fault: "Needs you" },
  statusTitle: "Your server",
  version: (version: string) => `Version ${version}.`,
  staleStatus: "This is how it was when last in reach.",
  componentProgress: (component: string) => `Progress of ${component}`,
  openComponentLink: (component: string) => `Open the ${component} link`,

  title: "Settings",
  prefsUnavailable: "Your preferences appear once this phone has reached your server.",

  deviceTitle: "This device",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  headsetMicrophone: {
    label: "Headset microphone",
    hint: "Records through Bluetooth headphones, which sound like a phone call meanwhile.",
  },
  checkLink: "Check this phone",
  checkLinkHint: "GPS, microphone, headphones and more.",

  walkingTitle: "Walking",
  kilometres: "Kilometres",
  miles: "Miles",
  missions: "Something to notice",
  missionsHint: "This phone speaks one small mission as each walk starts.",
  loggersLink: "Record with the screen off",
  loggersLinkHint: "Let a logger app send the route.",
  dayTitle: "Your day",
  timeZone: "Time zone",
  automaticZone: "Automatic",
  automaticZoneHint: (zone: string) => `Follows your phone. Now ${zone}.`,
  notifications: "Notifications on this device",
  notificationsHint: "Reminders, finished episodes and walk summaries. They are encrypted on the way.",
  notificationsUnsupported: "This browser has none. On an iPhone, add the app to the Home Screen first.",
  messagesTitle: "Messages",
  searchTitle: "Web search",
  privacyTitle: "Privacy",
  prefs: {
    units: { label: "Units" },
    weekly_goal_m: { label: "Weekly goal" },
    spoken_cues: { label: "Spoken cues" },
    day_starts_at: { label: "Day starts at", hint: "An earlier walk counts for the day before." },
    nudges: { label: "Nudges", hint: "One a day at most: a streak about to end, or reviews due." },
    quiet_from: { label: "Quiet from" },
    quiet_until: { label: "Quiet until" },
    searches_per_walk: { label: "Searches a walk", hint: "An idea that starts with “search for” runs one." },
    searches_per_day: { label: "Searches a day" },
    route_picture: { label: "Route picture", hint: "Sends the route's shape to Telegram, with both ends hidden." },
    base_map: { label: "Base map", hint: "Draws streets under routes. The tile server learns where you walk." },
    tile_url: { label: "Tile address" },
  },
  weeklyGoalHint: { km: "In kilometres. Zero means none.", mi: "In miles. Zero means none." },
  spokenCuesHint: {
    km: "Says each kilometre, and when the goal is reached.",
    mi: "Says each mile, and when the goal is reached.",
  },

  restartPending: "The server has not come back on the new settings yet.",

  secretSet: "Set. Paste another to replace it",
  secretUnset: "Not set",
  disable: "Turn off",
  modelsTitle: "Models",
  tailnetTitle: "Tailnet",
  disabled: "Off",
  tailnetIntro: "Your phone reaches the server through Tailscale.",
  disableTailnetWarning: "No phone will reach the app until you turn this on again at the server itself.",
  enable: "Turn on",
  unpair: "Unpair",
  unpairWarning: "The bot will answer nobody until a new pairing link is opened.",
  unpaired: "Unpaired. The new link is under Your server.",
  telegramTitle: "Telegram",
  tokenSet: "Token set",
  telegramIntro:
    "In Telegram, say /newbot to @BotFather and paste its token here. The link that pairs the bot then appears under Your server.",
  disableTelegramWarning: "The server forgets the bot's token.",
  searxngProvider: "Your SearXNG",
  serpApiProvider: "SerpApi",
  searchIntro: "Saying “search for…” on a walk needs one of these. Saving tries it with one search.",
  disableSearchWarning: "The server forgets the key and the address.",
  wikiTitle: "Wiki folder",
  wikiIntro:
    "Notes and ideas are kept as markdown on your server. Name an empty folder, perhaps inside an Obsidian vault, and your pages are copied there.",
  fields: {
    model: { label: "Language model", hint: "An Ollama name, small, or none.", placeholder: "Automatic" },
    speech_model: {
      label: "Speech model",
      hint: "A larger one hears better and takes longer.",
      placeholder: "Automatic",
    },
    hostname: {
      label: "Name",
      hint: "A new name is a new address: let the phone send everything first, then install the app again.",
    },
    logins: {
      label: "Who else may use it",
      hint: "Tailscale logins. They can see and change all that you can.",
      placeholder: "Only you",
    },
    auth_key: { label: "Auth key (optional)" },
    telegram_token: { label: "Bot token" },
    serpapi_key: { label: "SerpApi key" },
    searxng_url: { label: "Or your SearXNG", placeholder: "https://" },
    wiki: { label: "Folder", placeholder: "~/Obsidian/Walks" },
  },
  modelsSummary: (language: string, speech: string) =>
    `Language: ${language || "automatic"} · Speech: ${speech || "automatic"}`,
  modelsIntro: (memoryGb: number) =>
    `Leave a box empty for what suits your server and its ${memoryGb} GB of memory. It downloads a new model by itself.`,
  tailnetSummary: (hostname: string) => `Named ${hostname}`,
};

export const messages = selectCatalog({ en });
