import { episodesPath } from "../../player/episode";

export const episodesPerPage = 30;

/** Requests one more than `episodesPerPage`, to detect a second page. */
export const latestEpisodesPath = `${episodesPath}?limit=${episodesPerPage + 1}`;
