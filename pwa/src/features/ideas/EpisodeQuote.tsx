import { useQuery } from "../../data/query";
import type { Episode } from "../../data/types";
import { downloadedEpisodes } from "../../player/downloads";
import { getEpisodePath } from "../../player/episode";
import type { AudioExcerpt } from "../../player/excerpt";
import { Quote } from "../../player/Quote";
import { Button } from "../../ui/Button";
import { getEpisodeHref } from "../episodes/episode";
import { messages } from "./messages";

/** A quote from an episode, playable if the audio is downloaded or on the server. */
export function EpisodeQuote({ text, source, excerpt }: { text: string; source: string; excerpt: AudioExcerpt }) {
  const id = excerpt.episode_id;
  const episode = useQuery<Episode>(getEpisodePath(id)).data;
  return (
    <>
      <Quote
        text={text}
        source={source}
        excerpt={excerpt}
        hasAudio={downloadedEpisodes.value.has(id) || episode?.has_audio}
      />
      {episode && (
        <Button icon="headphones" href={getEpisodeHref(id, excerpt.start_s)}>
          {messages.openEpisode}
        </Button>
      )}
    </>
  );
}
