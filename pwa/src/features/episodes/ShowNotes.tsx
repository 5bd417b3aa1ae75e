import { useState } from "preact/hooks";
import { sumBy } from "../../data/math";
import type { Paragraph } from "../../data/types";
import { ActionButton } from "../../ui/primitives";
import { messages } from "./messages";

interface Props {
  paragraphs: Paragraph[];
  /** Undefined if there is no audio, which leaves timestamps as text. */
  onSeek?: (seconds: number) => void;
}

/** A publisher's text. The server has reduced it to spans, so no HTML is inserted. */
export function ShowNotes({ paragraphs, onSeek }: Props) {
  return (
    <div class="show-notes">
      {paragraphs.map(({ spans, list_item }, paragraphIndex) => (
        <p key={paragraphIndex} class={list_item ? "list-item" : undefined}>
          {spans.map(({ text, url, start_s }, index) => {
            if (url) {
              return (
                <a key={index} href={url} target="_blank" rel="noopener noreferrer">
                  {text}
                </a>
              );
            }
            if (start_s === undefined || !onSeek) return text;
            return (
              <button key={index} aria-label={messages.playFrom(text)} onClick={() => onSeek(start_s)}>
                {text}
              </button>
            );
          })}
        </p>
      ))}
    </div>
  );
}

/** Shows only the leading paragraphs, of about `previewLength` characters, until the user asks for more. */
export function CollapsedShowNotes({ paragraphs, previewLength, onSeek }: Props & { previewLength: number }) {
  const [isExpanded, setExpanded] = useState(false);
  let length = 0;
  const lastIndex = paragraphs.findIndex(
    ({ spans }) => (length += sumBy(spans, ({ text }) => text.length)) >= previewLength,
  );
  const isCollapsed = !isExpanded && lastIndex >= 0 && lastIndex < paragraphs.length - 1;
  return (
    <>
      <ShowNotes paragraphs={isCollapsed ? paragraphs.slice(0, lastIndex + 1) : paragraphs} onSeek={onSeek} />
      {isCollapsed && <ActionButton label={messages.readMore} onClick={() => setExpanded(true)} />}
    </>
  );
}
