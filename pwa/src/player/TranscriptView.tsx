import { computed } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useQuery } from "../data/query";
import type { Transcript } from "../data/types";
import { Button } from "../ui/Button";
import { QueryView } from "../ui/primitives";
import { Artwork } from "./Artwork";
import { readDownloadedJson } from "./downloads";
import { findArtworkPath, findIndexAtTime, getTranscriptPath, isProcessing, type PlayableEpisode } from "./episode";
import { messages } from "./messages";
import { positionSeconds, seekTo } from "./player";
import { useEpisodeDetail } from "./useEpisodeDetail";

const pollDelayMs = 5000;

/** The transcript so far, which scrolls with playback until the user scrolls manually. */
export function TranscriptView({ episode }: { episode: PlayableEpisode }) {
  const path = getTranscriptPath(episode.id);
  const detail = useEpisodeDetail(episode.id).data;
  const isGrowing = detail !== undefined && !detail.quiz_ready && isProcessing(detail);
  const [downloadedTranscript, setDownloadedTranscript] = useState<Transcript>();
  useEffect(() => void readDownloadedJson<Transcript>(path).then(setDownloadedTranscript, console.warn), [path]);
  return (
    <div class="grow stack">
      <FetchedTranscript key={isGrowing} episode={episode} isGrowing={isGrowing} fallback={downloadedTranscript} />
    </div>
  );
}

function FetchedTranscript({
  episode,
  isGrowing,
  fallback,
}: {
  episode: PlayableEpisode;
  isGrowing: boolean;
  fallback?: Transcript;
}) {
  const query = useQuery<Transcript>(getTranscriptPath(episode.id), {
    cache: false,
    getPollDelayMs: () => isGrowing && pollDelayMs,
  });
  return (
    <QueryView query={{ ...query, data: query.data ?? fallback }}>
      {(transcript) =>
        transcript.segments?.length ? (
          <SegmentList {...transcript} />
        ) : (
          <div class="empty-state stack">
            <Artwork src={findArtworkPath(episode)} isLarge />
            <p class="muted">{isGrowing ? messages.transcriptPending : messages.transcriptMissing}</p>
          </div>
        )
      }
    </QueryView>
  );
}

function SegmentList({ language, timed, segments }: Transcript) {
  const listRef = useRef<HTMLOListElement>(null);
  const [autoScroll, setAutoScroll] = useState(true);
  // A computed signal, so that the list renders when the segment changes and not on every time update.
  const segmentIndex = useMemo(
    () => computed(() => (timed ? findIndexAtTime(segments ?? [], positionSeconds.value) : -1)),
    [segments],
  );
  const currentIndex = segmentIndex.value;

  useEffect(() => {
    if (autoScroll) listRef.current?.children[currentIndex]?.scrollIntoView({ block: "center" });
  }, [currentIndex, autoScroll]);

  const stopAutoScroll = () => setAutoScroll(!timed);
  const seekToSegment = (seconds: number) => {
    seekTo(seconds);
    setAutoScroll(true);
  };
  return (
    <>
      <ol
        ref={listRef}
        class="transcript"
        aria-label={messages.transcriptLabel}
        lang={language || undefined}
        onWheel={stopAutoScroll}
        onTouchMove={stopAutoScroll}
      >
        {segments?.map(({ start_s, text, speaker }, index) => (
          <li key={index}>
            <button aria-current={index === currentIndex} disabled={!timed} onClick={() => seekToSegment(start_s)}>
              {speaker && speaker !== segments[index - 1]?.speaker && <strong>{speaker}: </strong>}
              {text}
            </button>
          </li>
        ))}
      </ol>
      {!autoScroll && (
        <Button variant="primary" class="resume-scroll" onClick={() => setAutoScroll(true)}>
          {messages.resumeAutoScroll}
        </Button>
      )}
    </>
  );
}
