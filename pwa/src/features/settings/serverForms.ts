import { sendRequest } from "../../data/api";
import { invalidateQueries, sendMutation } from "../../data/query";
import type { ServerConfig, ServerConfigPatch } from "../../data/types";
import type { IconName } from "../../ui/Icon";
import { messages } from "./messages";

export interface FormField {
  name: keyof typeof messages.fields;
  /** Overrides the catalogue's placeholder. */
  placeholder?: string;
  /** Undefined for a secret, which renders an empty password input. */
  value?: string;
  suggestions?: string[];
}

/** A secondary button of the form. If `warning` is set, it asks for confirmation. */
export interface FormAction {
  label: string;
  warning?: string;
  /** Returns the message to show on success. */
  run: () => Promise<string>;
}

/** One group of server settings: its list row and its form. */
export interface ServerForm {
  title: string;
  icon: IconName;
  summary: string;
  intro: string;
  fields: FormField[];
  actions: FormAction[];
}

export const settingsPath = "/api/settings";

const pollIntervalMs = 500;
const restartTimeoutMs = 30_000;

/**
 * Saves `patch`, polls for up to `restartTimeoutMs` until the server has restarted, and returns the message to show.
 */
export async function saveSettings(patch: ServerConfigPatch) {
  const response = await sendRequest<ServerConfig>("PATCH", settingsPath, patch);
  const { reply = "" } = response;
  let { pending } = response;
  for (const deadline = Date.now() + restartTimeoutMs; pending && Date.now() < deadline;) {
    await new Promise((resolve) => setTimeout(resolve, pollIntervalMs));
    // The request fails while the server restarts.
    ({ pending } = await sendRequest<ServerConfig>("GET", settingsPath, undefined, 4 * pollIntervalMs).catch(
      () => response,
    ));
  }
  invalidateQueries();
  return pending ? `${reply} ${messages.restartPending}` : reply;
}

const getSecretPlaceholder = (isSet: boolean) => (isSet ? messages.secretSet : messages.secretUnset);

const createDisableAction = (patch: ServerConfigPatch, warning: string): FormAction => ({
  label: messages.disable,
  warning,
  run: () => saveSettings(patch),
});

export const buildModelsForm = (config: ServerConfig): ServerForm => ({
  title: messages.modelsTitle,
  icon: "download",
  summary: messages.modelsSummary(config.model, config.speech_model),
  intro: messages.modelsIntro(Math.round(config.memory_bytes / 2 ** 30)),
  fields: [
    { name: "model", value: config.model, suggestions: ["small", "none"] },
    {
      name: "speech_model",
      value: config.speech_model,
      suggestions: ["tiny", "base", "small", "medium", "large-v3-turbo"],
    },
  ],
  actions: [],
});

export const buildTailnetForm = (config: ServerConfig): ServerForm => ({
  title: messages.tailnetTitle,
  icon: "link",
  summary: config.tailnet ? messages.tailnetSummary(config.hostname) : messages.disabled,
  intro: messages.tailnetIntro,
  fields: [
    { name: "hostname", value: config.hostname },
    { name: "logins", value: config.logins.join(", ") },
    { name: "auth_key", placeholder: getSecretPlaceholder(config.has_auth_key) },
  ],
  actions: [
    config.tailnet
      ? createDisableAction({ tailnet: false }, messages.disableTailnetWarning)
      : { label: messages.enable, run: () => saveSettings({ tailnet: true }) },
  ],
});

const unpairAction: FormAction = {
  label: messages.unpair,
  warning: messages.unpairWarning,
  run: () => sendMutation("POST", "/api/telegram/unpair").then(() => messages.unpaired),
};

export const buildTelegramForm = ({ has_telegram_token: isSet }: ServerConfig): ServerForm => ({
  title: messages.telegramTitle,
  icon: "send",
  summary: isSet ? messages.tokenSet : messages.disabled,
  intro: messages.telegramIntro,
  fields: [{ name: "telegram_token", placeholder: getSecretPlaceholder(isSet) }],
  actions: isSet ? [unpairAction, createDisableAction({ telegram_token: "" }, messages.disableTelegramWarning)] : [],
});

function buildSearchForm(config: ServerConfig): ServerForm {
  const provider = config.searxng_url ? messages.searxngProvider : config.has_serpapi_key && messages.serpApiProvider;
  return {
    title: messages.searchTitle,
    icon: "search",
    summary: provider || messages.disabled,
    intro: messages.searchIntro,
    fields: [
      { name: "serpapi_key", placeholder: getSecretPlaceholder(config.has_serpapi_key) },
      { name: "searxng_url", value: config.searxng_url },
    ],
    actions: provider ? [createDisableAction({ serpapi_key: "", searxng_url: "" }, messages.disableSearchWarning)] : [],
  };
}

const buildWikiForm = (config: ServerConfig): ServerForm => ({
  title: messages.wikiTitle,
  icon: "book",
  summary: config.wiki,
  intro: messages.wikiIntro,
  fields: [{ name: "wiki", value: config.wiki }],
  actions: [],
});

export const buildServerForms = (config: ServerConfig) =>
  [buildModelsForm, buildTailnetForm, buildTelegramForm, buildSearchForm, buildWikiForm].map((buildForm) =>
    buildForm(config),
  );
