import { formatDistance, formatDuration, joinDetails } from "../../data/format";
import type { Walk, WalkTotal } from "../../data/types";
import { walkKinds } from "../walk/kinds";
import { messages } from "./messages";

export const isManualWalk = ({ source }: Pick<Walk, "source">) => source === "manual";

/** The walk's kind, with a label if it was logged by hand. */
export const formatWalkTitle = (walk: Pick<Walk, "kind" | "source">) =>
  joinDetails(walkKinds[walk.kind].title, isManualWalk(walk) && messages.manualLabel);

/** Returns undefined for a walk that was logged without a distance. */
export const formatWalkDistance = (walk: Pick<Walk, "distance_m" | "source">) =>
  isManualWalk(walk) && walk.distance_m === 0 ? undefined : formatDistance(walk.distance_m);

/** Formats a duration, in whole hours from 10 hours up. */
export const formatTotalTime = (seconds: number) =>
  seconds < 36_000 ? formatDuration(seconds) : messages.hours(Math.round(seconds / 3600));

/** "12 walks · 34 km · 7 h 10 min". */
export const formatTotal = ({ walks, distance_m, outside_s }: WalkTotal) =>
  joinDetails(messages.walkCount(walks), formatDistance(distance_m), formatTotalTime(outside_s));
