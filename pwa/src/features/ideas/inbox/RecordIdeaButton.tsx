import { useEffect } from "preact/hooks";
import { formatClock } from "../../../data/format";
import { clipRecorderState, startClipRecording, stopClipRecording } from "../../../recording/clipRecorder";
import { resumeAudioContext } from "../../../recording/cues";
import { isWalking, toggleClipRecording } from "../../../recording/recorder";
import { holdWakeLock } from "../../../recording/wakeLock";
import { Button } from "../../../ui/Button";
import { useNow } from "../../../ui/hooks";
import { showError, showToast } from "../../../ui/toast";
import { messages } from "./messages";

/** Records one clip, on the active walk if there is one, and shows the outcome. */
async function recordIdea() {
  const wakeLock = new AbortController();
  holdWakeLock(wakeLock.signal);
  resumeAudioContext();
  await (isWalking.value ? toggleClipRecording() : startClipRecording()).finally(() => wakeLock.abort());
  const state = clipRecorderState.value;
  if (state.phase === "idle" && state.outcome) showToast(state.outcome.text);
}

export function RecordIdeaButton() {
  const state = clipRecorderState.value;
  const now = useNow();
  // Outside a walk no other screen can stop the recording, so leaving this one saves it.
  useEffect(() => () => void (isWalking.value || stopClipRecording()), []);
  return state.phase === "recording" ? (
    <Button variant="primary" class="recording-idea" icon="stop" onClick={stopClipRecording}>
      {messages.stopRecording}
      <span class="numeric" aria-hidden="true">
        {formatClock(Math.max(0, now - state.startedAt) / 1000)}
      </span>
    </Button>
  ) : (
    <Button
      variant="primary"
      icon="mic"
      disabled={state.phase !== "idle"}
      onClick={() => void recordIdea().catch(showError)}
    >
      {messages.record}
    </Button>
  );
}
