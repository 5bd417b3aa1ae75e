import { useQuery } from "../../../data/query";
import type { Episode, SearchLocation } from "../../../data/types";
import { downloadedEpisodes } from "../../../player/downloads";
import { getEpisodePath } from "../../../player/episode";
import { estimateExcerpt } from "../../../player/excerpt";
import { Quote } from "../../../player/Quote";

/** A passage of a transcript, playable if it has a time and the episode has audio. */
export function PassageQuote({ location, text, source }: { location: SearchLocation; text: string; source?: string }) {
  const { id, start_s } = location;
  const episode = useQuery<Episode>(getEpisodePath(id)).data;
  return (
    <Quote
      text={text}
      source={source}
      excerpt={start_s === undefined ? undefined : estimateExcerpt(id, start_s, text)}
      hasAudio={downloadedEpisodes.value.has(id) || episode?.has_audio}
    />
  );
}
