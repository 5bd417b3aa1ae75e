import { formatDuration, joinDetails } from "../../data/format";
import { regionalLocale } from "../../data/i18n";
import type { Episode } from "../../data/types";
import type { EpisodeInput } from "../../player/episode";
import { playEpisode } from "../../player/player";
import { navigateTo } from "../../ui/router";
import { messages } from "./messages";

const dateFormat = new Intl.DateTimeFormat(regionalLocale, { dateStyle: "medium" });

/** "Transcribing · about 4 min to go". */
export const formatStage = ({ stage, eta_s }: Episode) =>
  joinDetails(messages.stages[stage], eta_s ? messages.timeRemaining(formatDuration(Math.max(60, eta_s))) : undefined);

export const formatLength = ({ duration_s }: Pick<Episode, "duration_s">) =>
  duration_s > 0 && formatDuration(duration_s);

/** "4 Jan 2027". */
export const formatPublicationDate = ({ published_at }: Pick<Episode, "published_at">) =>
  published_at && dateFormat.format(new Date(published_at));

export function openPlayer(episode: EpisodeInput, fromSeconds?: number) {
  playEpisode(episode, fromSeconds);
  navigateTo("#/learn/listen");
}

/** Formats the attribution for a `made_by` value. */
export const formatCredit = (madeBy: string) =>
  madeBy === "code" ? messages.madeWithoutModel : messages.madeByModel(madeBy);

/** Returns the URL of an episode's screen, with an optional start position in `seconds`. */
export const getEpisodeHref = (id: string, seconds?: number) => `#/learn/${id}${seconds ? `?t=${seconds}` : ""}`;
