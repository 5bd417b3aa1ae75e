import { formatClock } from "../../data/format";
import { clipRecorderState } from "../../recording/clipRecorder";
import { toggleClipRecording } from "../../recording/recorder";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { showError } from "../../ui/toast";
import { messages } from "./messages";

/** The clip recording button, with the outcome of the last recording. */
export function RecordButton() {
  const now = useNow();
  const state = clipRecorderState.value;
  const outcome = state.phase === "idle" ? state.outcome : undefined;
  const isRecording = state.phase === "recording";
  return (
    <>
      <button
        type="button"
        class={`record-button ${state.phase}`}
        onClick={() => void toggleClipRecording().catch(showError)}
      >
        <Icon name={isRecording ? "stop" : "mic"} size={44} />
        <span>{isRecording ? messages.stopRecording : messages.startRecording}</span>
        {isRecording && (
          <span class="numeric" aria-hidden="true">
            {formatClock((now - state.startedAt) / 1000)}
          </span>
        )}
      </button>
      <p class={`recording-status small ${outcome?.ok === false ? "failed" : ""}`} role="status">
        {isRecording ? messages.recording : outcome?.text}
      </p>
    </>
  );
}
