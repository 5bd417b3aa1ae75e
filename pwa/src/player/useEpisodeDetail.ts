import { useEffect } from "preact/hooks";
import { useQuery } from "../data/query";
import type { EpisodeDetail } from "../data/types";
import { getEpisodePath, getEpisodePollDelayMs } from "./episode";
import { propagateEpisode } from "./queueSync";

/** Queries an episode, polls it while it is being prepared, and keeps the player and its download current. */
export function useEpisodeDetail(id: string) {
  const query = useQuery<EpisodeDetail>(getEpisodePath(id), {
    getPollDelayMs: (episode) => getEpisodePollDelayMs([episode]),
  });
  useEffect(() => {
    if (query.data) propagateEpisode(query.data).catch(console.warn);
  }, [query.data]);
  return query;
}
