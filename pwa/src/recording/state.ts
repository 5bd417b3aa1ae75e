// Pure transitions and queries of ActiveWalk.
import { computePointDistance } from "../data/geo";
import type { ActiveWalk } from "../data/stored";
import type { Fix, Point, WalkKind } from "../data/types";
import { advanceOdometer } from "./odometer";

/** A longer interval between GPS events is a gap in the track. */
const gapThresholdMs = 60_000;
/** A longer gap or pause suggests that the user forgot to finish the walk. */
const abandonedThresholdMs = 2 * 3600_000;
/** Recording for this long after such a gap means that the walk has continued. */
const continuedThresholdMs = 10 * 60_000;
export const maxLiveRoutePoints = 240;

export function createActiveWalk(id: string, kind: WalkKind, now: number, zone: string, toGoalMeters = 0): ActiveWalk {
  return {
    id,
    kind,
    startedAt: now,
    zone,
    clips: 0,
    marks: 0,
    toGoalMeters,
    pausedMs: 0,
    untrackedMs: 0,
    heardAt: now,
    odometer: { meters: 0 },
    trail: [],
    trailStepMeters: 5,
  };
}

export const isPaused = (walk: ActiveWalk) => walk.pausedAt !== undefined;

export const getElapsedMs = (walk: ActiveWalk, now: number) =>
  Math.min(walk.pausedAt ?? now, now) - walk.startedAt - walk.pausedMs;

/** Returns the duration of the gap that is open at `now`, or 0. */
export const getOpenGapMs = (walk: ActiveWalk, now: number) =>
  !isPaused(walk) && now - walk.heardAt > gapThresholdMs ? now - walk.heardAt : 0;

/** Returns the latest long gap, unless recording has continued for `continuedThresholdMs` since. */
const getUnresolvedGap = ({ absence: longGap, heardAt: lastGpsEventAt }: ActiveWalk) =>
  longGap && lastGpsEventAt - longGap.until < continuedThresholdMs ? longGap : undefined;

/** The server treats `ended_at` equal to `started_at` as unset, so the result is at least 1 s after the start. */
const getGapStart = (walk: ActiveWalk) => getUnresolvedGap(walk)?.from ?? Math.max(walk.heardAt, walk.startedAt + 1000);

/** Returns the probable end time of an abandoned walk, running or paused, or undefined if it is not abandoned. */
export function getAbandonedAt(walk: ActiveWalk, now: number) {
  const { pausedAt = now, heardAt: lastGpsEventAt } = walk;
  if (getUnresolvedGap(walk) || pausedAt - lastGpsEventAt > abandonedThresholdMs) return getGapStart(walk);
  return now - pausedAt > abandonedThresholdMs ? pausedAt : undefined;
}

/** Returns the distance at `endedAt`, excluding anything after a later long gap. */
export const getMetersUntil = ({ absence: longGap, odometer }: ActiveWalk, endedAt: number) =>
  longGap && endedAt <= longGap.from ? longGap.meters : odometer.meters;

/** Returns the last fix's location, if it arrived within `maxAgeMs` and after any pause. */
export function getLocation(walk: ActiveWalk, now: number, maxAgeMs = gapThresholdMs): Point | undefined {
  const isCurrent = !isPaused(walk) && walk.resumedAt === undefined && now - walk.heardAt <= maxAgeMs;
  return isCurrent && walk.lastFix ? [walk.lastFix.lat, walk.lastFix.lon] : undefined;
}

export function applyPause(walk: ActiveWalk, now: number): ActiveWalk {
  return isPaused(walk) ? walk : { ...walk, pausedAt: now, untrackedMs: walk.untrackedMs + getOpenGapMs(walk, now) };
}

export function applyResume(walk: ActiveWalk, now: number): ActiveWalk {
  if (walk.pausedAt === undefined) return walk;
  return { ...walk, pausedAt: undefined, pausedMs: walk.pausedMs + now - walk.pausedAt, heardAt: now, resumedAt: now };
}

/** Applies `rawFix`, received at `now`. The result's `lastFix` is the fix to store. */
export function applyFix(walk: ActiveWalk, rawFix: Fix, now: number): ActiveWalk & { lastFix: Fix } {
  const fix: Fix = walk.resumedAt === undefined ? rawFix : { ...rawFix, resumed: true };
  const resumedAt = fix.t < (walk.resumedAt ?? 0) ? walk.resumedAt : undefined;
  const gapMs = getOpenGapMs(walk, now);
  const odometer = advanceOdometer(walk.odometer, fix);
  const gapStart = getGapStart(walk);
  const longGap =
    gapMs > abandonedThresholdMs
      ? { from: gapStart, until: now, meters: getMetersUntil(walk, gapStart) }
      : walk.absence;
  const updated = {
    ...walk,
    absence: longGap,
    lastFix: fix,
    heardAt: now,
    resumedAt,
    odometer,
    untrackedMs: walk.untrackedMs + gapMs,
  };
  if (odometer.anchor !== fix) return updated;
  // The first fix after a gap is often inaccurate, so the route's gap is measured between accurate fixes.
  const followsGap = !walk.odometer.anchor || fix.resumed || fix.t - (walk.odometer.t ?? fix.t) > gapThresholdMs;
  return { ...updated, ...extendLiveRoute(walk, fix, followsGap) };
}

function extendLiveRoute({ trail: points, trailStepMeters: stepMeters }: ActiveWalk, fix: Fix, followsGap: boolean) {
  const location: Point = [fix.lat, fix.lon];
  const lastPoint = points.at(-1)?.at;
  if (lastPoint && !followsGap && computePointDistance(lastPoint, location) < stepMeters)
    return { trail: points, trailStepMeters: stepMeters };
  const extended = [...points, { at: location, gap: followsGap && lastPoint !== undefined }];
  if (extended.length <= maxLiveRoutePoints) return { trail: extended, trailStepMeters: stepMeters };
  const decimated = extended
    .map((point, index) => ({ at: point.at, gap: point.gap || (extended[index - 1]?.gap ?? false) }))
    .filter((_, index) => index % 2 === 0);
  return { trail: decimated, trailStepMeters: stepMeters * 2 };
}
