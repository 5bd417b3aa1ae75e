import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatClock } from "../data/format";
import type { Chapter } from "../data/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { EmptyState } from "../ui/primitives";
import { Screen } from "../ui/Screen";
import { Sheet } from "../ui/Sheet";
import { ChapterList } from "./ChapterList";
import { findIndexAtTime } from "./episode";
import { messages } from "./messages";
import { PlayPauseButton } from "./MiniPlayer";
import { PlaybackOptions } from "./PlaybackOptions";
import {
  currentEpisode,
  durationSeconds,
  playbackRate,
  positionSeconds,
  seekBy,
  seekTo,
  setPlaybackRate,
  skipBackSeconds,
  skipForwardSeconds,
  speeds,
} from "./player";
import { TranscriptView } from "./TranscriptView";

/** `actions` are further header buttons for the loaded episode. */
export function PlayerScreen({ actions }: { actions: ComponentChildren }) {
  const episode = currentEpisode.value;
  const [areOptionsOpen, setOptionsOpen] = useState(false);
  const episodeActions = (
    <>
      {actions}
      <Button variant="text" icon="layers" label={messages.openQueue} href="#/learn/queue" />
      <Button variant="text" icon="settings" label={messages.optionsTitle} onClick={() => setOptionsOpen(true)} />
    </>
  );
  return (
    <Screen
      title={episode?.title ?? messages.title}
      backHref={episode ? `#/learn/${episode.id}` : "#/learn"}
      actions={episode && episodeActions}
    >
      {episode ? (
        <>
          <TranscriptView key={episode.id} episode={episode} />
          <PlayerControls chapters={episode.chapters} />
          {areOptionsOpen && <PlaybackOptions episode={episode} onClose={() => setOptionsOpen(false)} />}
        </>
      ) : (
        <EmptyState
          icon="headphones"
          tone="listening"
          title={messages.emptyTitle}
          action={<Button href="#/learn">{messages.openLibrary}</Button>}
          body={messages.emptyBody}
        />
      )}
    </Screen>
  );
}

const cycleSpeed = () => setPlaybackRate(speeds.find((option) => option > playbackRate.value) ?? Math.min(...speeds));

function SkipButton({ offsetSeconds }: { offsetSeconds: number }) {
  const [isBack, seconds] = [offsetSeconds < 0, Math.abs(offsetSeconds)];
  return (
    <button
      class={isBack ? "skip back" : "skip"}
      aria-label={isBack ? messages.skipBack(seconds) : messages.skipForward(seconds)}
      data-repeatable
      onClick={() => seekBy(offsetSeconds)}
    >
      <Icon name="rotate" size={42} />
      <span>{seconds}</span>
    </button>
  );
}

function PlayerControls({ chapters }: { chapters: Chapter[] }) {
  // Overrides the playback position while the slider is dragged.
  const [dragSeconds, setDragSeconds] = useState<number>();
  const [isChapterListOpen, setChapterListOpen] = useState(false);
  const displayedSeconds = dragSeconds ?? positionSeconds.value;
  const chapterIndex = findIndexAtTime(chapters, displayedSeconds);
  const commitSeek = (seconds: number) => {
    seekTo(seconds);
    setDragSeconds(undefined);
    setChapterListOpen(false);
  };
  return (
    <div class="card player-controls" role="group" aria-label={messages.title}>
      <input
        type="range"
        aria-label={messages.positionLabel}
        aria-valuetext={messages.position(formatClock(displayedSeconds), formatClock(durationSeconds.value))}
        max={Math.floor(durationSeconds.value)}
        value={Math.floor(displayedSeconds)}
        onInput={(event) => setDragSeconds(event.currentTarget.valueAsNumber)}
        onChange={(event) => commitSeek(event.currentTarget.valueAsNumber)}
      />
      <p class="time-labels cluster muted small">
        <span>{formatClock(displayedSeconds)}</span>
        <span class="grow truncate">{chapters[chapterIndex]?.title}</span>
        <span>−{formatClock(durationSeconds.value - displayedSeconds)}</span>
      </p>
      <div class="transport-controls">
        <button class="speed" data-repeatable aria-label={messages.speedLabel(playbackRate.value)} onClick={cycleSpeed}>
          {playbackRate.value}×
        </button>
        <SkipButton offsetSeconds={-skipBackSeconds} />
        <PlayPauseButton variant="primary" />
        <SkipButton offsetSeconds={skipForwardSeconds} />
        {chapters.length > 0 && (
          <Button variant="text" icon="list" label={messages.chapters} onClick={() => setChapterListOpen(true)} />
        )}
      </div>
      {isChapterListOpen && (
        <Sheet title={messages.chapters} onClose={() => setChapterListOpen(false)}>
          <ChapterList chapters={chapters} currentIndex={chapterIndex} onSelect={commitSeek} />
        </Sheet>
      )}
    </div>
  );
}
