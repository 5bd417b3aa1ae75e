import { sendMutation } from "../../data/query";
import type { AddEpisodeResult, Show, ShowItem } from "../../data/types";
import { episodesPath } from "../../player/episode";
import { enqueueEpisode } from "../../player/queue";

export const showsPath = "/api/shows";
export const inboxPath = "/api/inbox";
export const maxSearchLength = 500;

export const getShowPath = (id: string) => `${showsPath}/${id}`;
export const getShowHref = (id: string) => `#/learn/shows/${id}`;

export const getShowArtworkPath = ({ id, has_artwork }: Show) =>
  has_artwork ? `${getShowPath(id)}/artwork` : undefined;

/** Returns the episode of `item`, which the server starts to prepare if it has not been added. */
export const addItem = async ({ id, episode }: ShowItem) =>
  episode ?? (await sendMutation<AddEpisodeResult>("POST", episodesPath, { token: id })).episode;

export async function enqueueItem(item: ShowItem) {
  const episode = await addItem(item);
  if (episode) await enqueueEpisode(episode);
}
