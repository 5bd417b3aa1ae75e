import { formatDuration, joinDetails } from "../../data/format";
import type { ActiveWalk } from "../../data/stored";
import { locationDenied } from "../../recording/gps";
import { isStorageFailing } from "../../recording/recorder";
import { getOpenGapMs } from "../../recording/state";
import { isWakeLockHeld } from "../../recording/wakeLock";
import { messages } from "./messages";

/** "2 ideas", or "2 ideas · 1 mark". */
export const formatCaptureCounts = ({ clips, marks }: ActiveWalk) =>
  joinDetails(messages.ideaCount(clips), marks > 0 && messages.markCount(marks));

/** Lists the active walk's warnings, most severe first. */
export function listWarnings(walk: ActiveWalk, now: number) {
  const untrackedMs = walk.untrackedMs + getOpenGapMs(walk, now);
  return [
    isStorageFailing.value && messages.storageWarning,
    locationDenied.value && messages.locationWarning,
    untrackedMs > 0 && messages.gapWarning(formatDuration(untrackedMs / 1000)),
    isWakeLockHeld.value === false && messages.wakeLockWarning,
  ].filter((warning) => warning !== false);
}
