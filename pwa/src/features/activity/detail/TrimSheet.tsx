import { useState } from "preact/hooks";
import { formatDuration } from "../../../data/format";
import type { Trim, WalkDetail } from "../../../data/types";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { patchWalk } from "./api";
import { messages } from "./messages";

export function TrimSheet({ walk, onClose }: { walk: WalkDetail; onClose: () => void }) {
  const fullRange = { from_s: 0, to_s: walk.full_s };
  const [trim, setTrim] = useState(walk.trim ?? walk.suggested_trim ?? fullRange);
  const { from_s, to_s } = trim;
  const saveTrim = (trim: Trim) => patchWalk(walk, { trim }).then(onClose);
  const toPercent = (seconds: number) => `${(100 * seconds) / walk.full_s}%`;
  const setStart = (seconds: number) => setTrim({ to_s, from_s: Math.max(0, Math.min(seconds, to_s - 1)) });
  const setEnd = (seconds: number) => setTrim({ from_s, to_s: Math.min(walk.full_s, Math.max(seconds, from_s + 1)) });

  const renderSlider = (label: string, value: number, trimmedSeconds: number, onInput: (seconds: number) => void) => {
    const text = trimmedSeconds < 1 ? messages.notTrimmed : messages.trimmed(formatDuration(trimmedSeconds));
    return (
      <div>
        <p class="cluster" aria-hidden="true">
          <strong class="grow">{label}</strong>
          <span class="muted">{text}</span>
        </p>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text}
          max={Math.ceil(walk.full_s)}
          value={value}
          onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        />
      </div>
    );
  };

  return (
    <Sheet title={messages.trimTitle} onClose={onClose}>
      <p class="muted">{messages.trimSummary(formatDuration(to_s - from_s), formatDuration(walk.full_s))}</p>
      <div class="progress-bar tone-progress" aria-hidden="true">
        <div style={{ marginLeft: toPercent(from_s), width: toPercent(to_s - from_s), transition: "none" }} />
      </div>
      {renderSlider(messages.start, from_s, from_s, setStart)}
      {renderSlider(messages.end, to_s, walk.full_s - to_s, setEnd)}
      <Button variant="primary" onClick={() => saveTrim(trim)}>
        {messages.saveTrim}
      </Button>
      {walk.trim && <Button onClick={() => saveTrim(fullRange)}>{messages.resetTrim}</Button>}
    </Sheet>
  );
}
