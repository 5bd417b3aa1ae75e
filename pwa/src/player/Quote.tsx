import { formatClock, formatQuotation } from "../data/format";
import { PlayButton } from "../ui/PlayButton";
import { getExcerptUrl, type AudioExcerpt } from "./excerpt";
import { messages } from "./messages";

interface Props {
  text: string;
  /** The attribution. Defaults to the excerpt's start time. */
  source?: string;
  excerpt?: AudioExcerpt;
  hasAudio?: boolean;
}

/** A quotation with its time and a button that plays it. */
export function Quote({ text, source, excerpt, hasAudio }: Props) {
  // An untimed transcript has `start_s` 0 everywhere.
  const time = excerpt && (hasAudio || excerpt.start_s > 0) && formatClock(excerpt.start_s);
  return (
    <div class="quote cluster">
      <div class="grow">
        <blockquote>{formatQuotation(text)}</blockquote>
        <p class="muted small">{source ?? time}</p>
      </div>
      {time && hasAudio && <PlayButton src={getExcerptUrl(excerpt)} labels={messages.passageAudio(time)} />}
    </div>
  );
}
