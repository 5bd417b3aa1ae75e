import "./summary.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { EpisodeDetail, EpisodeNote } from "../../../data/types";
import { estimateExcerpt } from "../../../player/excerpt";
import { Quote } from "../../../player/Quote";
import { Button } from "../../../ui/Button";
import { Section } from "../../../ui/primitives";
import { getSearchHref } from "../../ideas/idea";
import { formatCredit } from "../episode";
import { messages } from "./messages";

type Summary = NonNullable<EpisodeDetail["summary"]>;
type Point = Pick<EpisodeNote, "text" | "quote" | "start_s"> & { end_s?: number };

interface Props {
  episode: EpisodeDetail;
  hasAudio: boolean;
}

/** The summary of an episode, with its topics and its author. */
export function SummaryCard({ summary: { summary, concepts, made_by } }: { summary: Summary }) {
  return (
    <Section title={messages.summaryTitle}>
      <div class="card stack">
        <p>{summary}</p>
        {concepts.length > 0 && (
          <nav class="cluster wrap summary-concepts" aria-label={messages.conceptsLabel}>
            {concepts.map((concept) => (
              <a key={concept} class="chip tone-listening" href={getSearchHref(concept)}>
                {concept}
              </a>
            ))}
          </nav>
        )}
        <p class="muted small">{formatCredit(made_by)}</p>
      </div>
    </Section>
  );
}

/** The takeaways, the other notes on request, and the names that the episode mentions. */
export function EpisodeNotes({ episode, hasAudio }: Props) {
  const [isExpanded, setExpanded] = useState(false);
  const { summary, notes } = episode;
  const takeaways = summary?.takeaways ?? [];
  const otherNotes = notes.filter((note) => !takeaways.some(({ text }) => text === note.text));
  const showsNotes = isExpanded || takeaways.length === 0;
  return (
    <>
      <PointList title={messages.takeawaysTitle} points={takeaways} episode={episode} hasAudio={hasAudio} />
      {showsNotes && (
        <PointList title={messages.notesTitle} points={otherNotes} episode={episode} hasAudio={hasAudio} />
      )}
      {!showsNotes && otherNotes.length > 0 && (
        <Button variant="text" onClick={() => setExpanded(true)}>
          {messages.showNotes(otherNotes.length)}
        </Button>
      )}
      {notes.length > 0 && hasAudio && !episode.times_aligned && <p class="footnote">{messages.inexactTimes}</p>}
      {summary && <NameList summary={summary} />}
      {summary && episode.chapters.length === 0 && <UntimedChapterList summary={summary} />}
    </>
  );
}

/** A point made without a model is its quote, capitalized and punctuated. */
const repeatsQuote = ({ text, quote }: Point) => quote.toLowerCase().startsWith(text.slice(0, -1).toLowerCase());

function PointList({ title, points, episode, hasAudio }: Props & { title: string; points: Point[] }) {
  if (points.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="list note-list">
        {points.map((point, index) => {
          const excerpt = estimateExcerpt(episode.id, point.start_s, point.quote);
          return (
            <li key={index} class="stack">
              {!repeatsQuote(point) && <p class="note-text">{point.text}</p>}
              <Quote
                text={point.quote}
                excerpt={{ ...excerpt, end_s: point.end_s ?? excerpt.end_s }}
                hasAudio={hasAudio && point.end_s !== 0}
              />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function NameList({ summary }: { summary: Summary }) {
  const kinds = (["guests", "people", "books", "tools"] as const).filter((kind) => summary[kind].length > 0);
  if (kinds.length === 0) return null;
  return (
    <Section title={messages.namesTitle}>
      <dl class="card name-list">
        {kinds.map((kind) => (
          <Fragment key={kind}>
            <dt class="muted">{messages.nameKinds[kind]}</dt>
            <dd>{summary[kind].join(", ")}</dd>
          </Fragment>
        ))}
      </dl>
    </Section>
  );
}

/** The chapters of a transcript without times, which cannot be played. */
function UntimedChapterList({ summary: { chapters } }: { summary: Summary }) {
  if (chapters.length === 0) return null;
  return (
    <Section title={messages.chaptersTitle}>
      <ol class="list">
        {chapters.map(({ title }, index) => (
          <li key={index} class="row">
            {title}
          </li>
        ))}
      </ol>
    </Section>
  );
}
