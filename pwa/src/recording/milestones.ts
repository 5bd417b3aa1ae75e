import { getDistanceUnit, getMetersPerUnit } from "../data/format";
import type { Activity } from "../data/types";
import { messages } from "./messages";

const weekMs = 7 * 24 * 3600_000;

/** Returns the distance remaining to the weekly goal at `now`, or 0 without a goal. `activity` may be stale. */
export function getMetersToGoal(activity: Pick<Activity, "week" | "weeks"> | undefined, now: number) {
  const weekStart = activity?.weeks.at(-1)?.start;
  if (!weekStart) return 0;
  const isSameWeek = now < new Date(`${weekStart}T00:00`).getTime() + weekMs;
  return Math.max(0, activity.week.goal_m - (isSameWeek ? activity.week.distance_m : 0));
}

/** Lists the announcements for the distance increasing from `previousMeters` to `currentMeters`. */
export function listMilestones(previousMeters: number, currentMeters: number, metersToGoal: number) {
  const hasCrossed = (meters: number) => previousMeters < meters && meters <= currentMeters;
  const wholeUnits = Math.floor(currentMeters / getMetersPerUnit());
  return [
    ...(hasCrossed(wholeUnits * getMetersPerUnit()) ? [messages.distanceReached[getDistanceUnit()](wholeUnits)] : []),
    ...(hasCrossed(metersToGoal) ? [messages.goalReached] : []),
  ];
}
