import { prefs } from "../data/prefs";
import type { ActiveWalk } from "../data/stored";
import { spokenReview } from "../features/review/spoken/session";
import { suspendPlayback } from "../player/player";
import { announceText } from "../player/speech";
import { clipRecorderState } from "../recording/clipRecorder";
import { listMilestones } from "../recording/milestones";
import { activeWalk } from "../recording/recorder";

/** Speaks each distance milestone of the active walk, unless a clip is recording or a spoken review is running. */
export function announceMilestones() {
  let previous: ActiveWalk | undefined;
  activeWalk.subscribe((walk) => {
    const previousMeters = previous?.id === walk?.id ? previous?.odometer.meters : undefined;
    previous = walk;
    if (!walk || previousMeters === undefined || !prefs.value?.spoken_cues) return;
    if (clipRecorderState.value.phase !== "idle" || spokenReview.value) return;
    listMilestones(previousMeters, walk.odometer.meters, walk.toGoalMeters).forEach(announceText);
  });
}

/** Suspends playback while a clip is being recorded. */
export function pausePlaybackWhileRecording() {
  let releasePlayback: (() => void) | undefined;
  clipRecorderState.subscribe(({ phase }) => {
    if (phase !== "idle") {
      releasePlayback ??= suspendPlayback();
    } else {
      releasePlayback?.();
      releasePlayback = undefined;
    }
  });
}
