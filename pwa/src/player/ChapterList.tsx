import { formatClock } from "../data/format";
import type { Chapter } from "../data/types";

interface Props {
  chapters: Chapter[];
  currentIndex?: number;
  /** Undefined if the episode has no audio, which disables the rows. */
  onSelect?: (seconds: number) => void;
}

export function ChapterList({ chapters, currentIndex, onSelect }: Props) {
  return (
    <ol class="list chapter-list">
      {chapters.map(({ title, start_s }, index) => (
        <li key={index}>
          <button
            class="row"
            aria-current={index === currentIndex}
            disabled={!onSelect}
            onClick={() => onSelect?.(start_s)}
          >
            <span class="grow">{title}</span>
            <span class="muted small">{formatClock(start_s)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
