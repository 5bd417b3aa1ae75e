import type { Chapter, Episode, EpisodeDetail, TimeRange } from "../data/types";

/** The episode fields that the player needs. They are persisted in localStorage. */
export interface PlayableEpisode {
  id: string;
  title: string;
  show: string;
  duration_s: number;
  chapters: Chapter[];
  has_artwork?: boolean;
  /** Undefined unless the adverts have been detected and their times match the audio. */
  adverts?: TimeRange[];
}

/** An episode from any response or download. One saved by an earlier release has only the required fields. */
export type EpisodeInput = Pick<EpisodeDetail, "id" | "title" | "show" | "duration_s"> & Partial<EpisodeDetail>;

export function toPlayableEpisode(episode: EpisodeInput): PlayableEpisode {
  const { id, title, show, duration_s, chapters = [], has_artwork, summary, times_aligned } = episode;
  return { id, title, show, duration_s, chapters, has_artwork, adverts: times_aligned ? summary?.adverts : undefined };
}

export const isStopped = ({ stage }: Episode) => stage === "failed" || stage === "cancelled";
export const isProcessing = (episode: Episode) => episode.stage !== "ready" && !isStopped(episode);

export const getEpisodePollDelayMs = (episodes: Episode[]) =>
  episodes.some((episode) => isProcessing(episode) || episode.audio === "downloading") && 1000;

/** The server's limit for the title of an episode or a mark. */
export const maxTitleLength = 300;

export const episodesPath = "/api/episodes";
export const getEpisodePath = (id: string) => `${episodesPath}/${id}`;
export const getArtworkPath = (id: string) => `${getEpisodePath(id)}/artwork`;
/** Returns undefined if the episode has no artwork. */
export const findArtworkPath = ({ id, has_artwork }: Pick<PlayableEpisode, "id" | "has_artwork">) =>
  has_artwork ? getArtworkPath(id) : undefined;
export const getAudioPath = (id: string) => `${getEpisodePath(id)}/audio`;
export const getTranscriptPath = (id: string) => `${getEpisodePath(id)}/transcript`;

/** Returns the index of the last segment that starts at or before `seconds`, or -1. */
export const findIndexAtTime = (segments: { start_s: number }[], seconds: number) =>
  segments.findLastIndex((segment) => segment.start_s <= seconds);
