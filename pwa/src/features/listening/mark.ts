import { computed, effect } from "@preact/signals";
import { generateId, UserError } from "../../data/api";
import { enqueuePut } from "../../data/outbox";
import { rangeTracker } from "../../player/listeningLog";
import { overrideHeadsetButtons } from "../../player/mediaSession";
import { currentEpisode, positionSeconds } from "../../player/player";
import { clipRecorderState } from "../../recording/clipRecorder";
import { playCue } from "../../recording/cues";
import { incrementMarkCount, isWalking, toggleClipRecording } from "../../recording/recorder";
import { showError } from "../../ui/toast";
import { messages } from "./messages";

/** Stores a mark at the playback position, then plays the confirmation cue. */
export async function markPassage() {
  if (!currentEpisode.value) return;
  const [id, at] = [generateId(), Date.now()];
  const body = {
    episode_id: currentEpisode.value.id,
    position_s: positionSeconds.value,
    at: new Date(at).toISOString(),
  };
  rangeTracker.flush();
  try {
    await enqueuePut(id, { noun: "mark", lane: `mark:${id}`, at, path: `/api/marks/${id}`, body });
    if (isWalking.value) await incrementMarkCount();
  } catch (cause) {
    playCue("failed");
    throw new UserError(`store mark ${id}`, messages.markFailed, { cause });
  }
  playCue("marked");
}

/** During a walk, a double press marks a passage and a triple press records a clip. Any press ends a recording. */
export function bindHeadsetDuringWalks() {
  const toggleRecording = () => void toggleClipRecording().catch(showError);

  const isRecording = computed(() => clipRecorderState.value.phase === "recording");
  effect(() =>
    isWalking.value
      ? overrideHeadsetButtons({ next: () => void markPassage().catch(showError), previous: toggleRecording })
      : undefined,
  );
  effect(() =>
    isRecording.value
      ? overrideHeadsetButtons({ toggle: toggleRecording, next: toggleRecording, previous: toggleRecording })
      : undefined,
  );
}
