import "./listening.css";
import { useState } from "preact/hooks";
import { formatClock, formatQuotation, formatTime } from "../../data/format";
import { sumBy } from "../../data/math";
import { useQuery } from "../../data/query";
import type { Episode, EpisodeListeningLog, Mark, WalkListeningLog } from "../../data/types";
import { getEpisodePath } from "../../player/episode";
import { getExcerptUrl } from "../../player/excerpt";
import { Button } from "../../ui/Button";
import { deleteWithUndo } from "../../ui/deleteWithUndo";
import { Caption } from "../../ui/lists";
import { PlayButton } from "../../ui/PlayButton";
import { IconTile, Section } from "../../ui/primitives";
import { MarkSheet } from "./MarkSheet";
import { messages } from "./messages";

export const useWalkListening = (walkId: string) => useQuery<WalkListeningLog>(`/api/walks/${walkId}/listening`).data;

/** The played ranges of an episode, with its marks and ideas. */
export function EpisodeListening({ episode, hasAudio }: { episode: Episode; hasAudio: boolean }) {
  const { id, duration_s: durationSeconds } = episode;
  const { spans = [], marks = [] } = useQuery<EpisodeListeningLog>(`${getEpisodePath(id)}/listening`).data ?? {};
  if (spans.length + marks.length === 0) return null;
  const toPercent = (seconds: number) => `${(100 * seconds) / durationSeconds}%`;
  return (
    <Section title={messages.title}>
      <ul class="list">
        {spans.length > 0 && durationSeconds > 0 && (
          <li class="timeline">
            <div aria-hidden="true">
              {spans.map(({ from_s, to_s }) => (
                <span key={from_s} style={{ left: toPercent(from_s), width: toPercent(to_s - from_s) }} />
              ))}
              {marks.map((mark) => (
                <i key={mark.id} style={{ left: toPercent(mark.position_s) }} />
              ))}
            </div>
            <p class="muted small">
              {messages.playedSummary(
                formatClock(sumBy(spans, ({ from_s, to_s }) => to_s - from_s)),
                formatClock(durationSeconds),
              )}
            </p>
          </li>
        )}
        {marks.map((mark) => (
          <MarkRow key={mark.id} mark={mark} hasAudio={hasAudio} showWalkLink />
        ))}
      </ul>
    </Section>
  );
}

export function WalkListening({ listening, zone }: { listening: WalkListeningLog; zone: string }) {
  if (listening.stretches.length + listening.marks.length === 0) return null;
  return (
    <Section title={messages.title}>
      <ul class="list">
        {listening.stretches.map(({ episode_id, episode, from_s, to_s, at }) => (
          <li key={at}>
            <a class="row" href={`#/learn/${episode_id}`}>
              <IconTile icon="headphones" tone="listening" />
              <Caption title={episode}>
                {` ${messages.playedRange(formatClock(from_s), formatClock(to_s), formatTime(at, zone))} `}
              </Caption>
            </a>
          </li>
        ))}
        {listening.marks.map((mark) => (
          <MarkRow key={mark.id} mark={mark} hasAudio />
        ))}
      </ul>
    </Section>
  );
}

function MarkRow({ mark, hasAudio, showWalkLink }: { mark: Mark; hasAudio: boolean; showWalkLink?: boolean }) {
  const position = formatClock(mark.position_s);
  const [isSheetOpen, setSheetOpen] = useState(false);
  return (
    <li class="mark-row">
      <header class="cluster">
        <span class={`chip ${mark.idea ? "tone-idea" : "tone-listening"}`}>
          {mark.idea ? messages.ideaAt(position) : messages.markAt(position)}
        </span>
        <span class="grow" />
        {showWalkLink && mark.walk_id && (
          <Button variant="text" icon="map" label={messages.openWalk} href={`#/walks/${mark.walk_id}`} />
        )}
        <Button variant="text" icon="quote" label={messages.openMark} onClick={() => setSheetOpen(true)} />
        {mark.idea ? (
          <Button variant="text" icon="forward" label={messages.openIdea} href={`#/ideas/${mark.idea.id}`} />
        ) : (
          <Button
            variant="text"
            icon="trash"
            label={messages.deleteMark}
            onClick={() => deleteWithUndo(`/api/marks/${mark.id}`, undefined, messages.markDeleted)}
          />
        )}
        {hasAudio && mark.passage && <PlayButton src={getExcerptUrl(mark)} labels={messages.passageAudio(position)} />}
      </header>
      {mark.title && <p class="mark-title">{mark.title}</p>}
      {mark.idea?.text && <p class="mark-title">{mark.idea.text}</p>}
      {mark.passage && <blockquote class="small">{formatQuotation(mark.passage)}</blockquote>}
      {isSheetOpen && <MarkSheet mark={mark} onClose={() => setSheetOpen(false)} />}
    </li>
  );
}
