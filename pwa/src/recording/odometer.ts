// The live distance: the server's estimator over the last few minutes. The server measures the raw fixes again.
import { computeFixDistance, metersPerDegree } from "../data/geo";
import { sumBy } from "../data/math";
import type { DistanceEstimate, Odometer, OdometerStep } from "../data/stored";
import type { Fix } from "../data/types";
import { maxStationarySpeed, maxStrideSeconds, measureSteps, progressSeconds } from "./distance";

/** The accuracy limit, unless the receiver is coarse throughout. */
export const maxAccuracyMeters = 25;
const maxCoarseAccuracyMeters = 100;
const minAccuracySampleCount = 4;

const minStepSeconds = 0.5;
const minJumpMeters = 12;
const maxRunningSpeed = 6;
const maxWalkingSpeed = 2.5;
const minGapSeconds = 60;
const maxStopSeconds = 90 * 60;
/** A step's length is final once this much of the path follows it, and it is context for as long again. */
const contextSeconds = progressSeconds + 10;
/** The estimator runs once in this much time. Until it runs again, a walker's steps count as a straight line. */
const estimateIntervalSeconds = 10;

/** Returns twice the lower quartile of the accuracies, within the limit's bounds. */
function computeAccuracyLimit(accuracyCounts: number[]) {
  const totalCount = sumBy(accuracyCounts, (count) => count);
  if (totalCount < minAccuracySampleCount) return maxAccuracyMeters;
  let cumulativeCount = 0;
  const quartileMeters = accuracyCounts.findIndex((count) => (cumulativeCount += count) >= totalCount / 4);
  return Math.max(maxAccuracyMeters, 2 * quartileMeters);
}

function countAccuracy(accuracyCounts: number[] | undefined, accuracyMeters: number) {
  const maxIndex = maxCoarseAccuracyMeters / 2;
  const index = Math.min(Math.ceil(accuracyMeters), maxIndex);
  return Array.from({ length: maxIndex + 1 }, (_, i) => (accuracyCounts?.[i] ?? 0) + (i === index ? 1 : 0));
}

/** Returns the step from `from` to `to`, or undefined if it is a pause, a GPS jump or a ride. */
function createStep(from: Fix, to: Fix, steps: OdometerStep[]): OdometerStep | undefined {
  const seconds = (to.t - from.t) / 1000;
  const meters = computeFixDistance(from, to);
  const accuracyMeters = to.acc ?? 0;
  const isJump = meters > maxRunningSpeed * seconds + Math.max((from.acc ?? 0) + accuracyMeters, minJumpMeters);
  // Noise can make one step fast, but not a run of them. A runner crosses a gap at the speed before it.
  const recentSpeed = computeRecentSpeed(steps);
  const isRide =
    seconds > minGapSeconds
      ? meters / seconds > Math.min(Math.max(maxWalkingSpeed, 1.5 * recentSpeed), maxRunningSpeed)
      : meters / seconds > maxRunningSpeed && (recentSpeed === 0 || recentSpeed > maxWalkingSpeed);
  if (seconds <= 0 || seconds > maxStopSeconds || isJump || isRide) return undefined;

  const longitudeDegrees = to.lon - from.lon - 360 * Math.round((to.lon - from.lon) / 360);
  const eastMeters = longitudeDegrees * metersPerDegree * Math.cos((to.lat * Math.PI) / 180);
  return {
    seconds,
    displacement: [eastMeters, (to.lat - from.lat) * metersPerDegree],
    accuracyMeters,
    isReportedStill: (to.speed ?? Infinity) <= maxStationarySpeed && seconds <= maxStrideSeconds,
  };
}

const sumSeconds = (steps: OdometerStep[]) => sumBy(steps, (step) => step.seconds);

const computeChordMeters = (steps: OdometerStep[]) =>
  Math.hypot(
    sumBy(steps, (step) => step.displacement[0]),
    sumBy(steps, (step) => step.displacement[1]),
  );

/** Returns the straight-line speed over the last three steps, or 0 without any. */
const computeRecentSpeed = (steps: OdometerStep[]) =>
  computeChordMeters(steps.slice(-3)) / (sumSeconds(steps.slice(-3)) || 1);

/** Returns the number of leading `steps` that are followed by at least `contextSeconds`. */
function countStepsBeforeContext(steps: OdometerStep[]) {
  let remainingSeconds = sumSeconds(steps);
  return Math.max(
    0,
    steps.findIndex((step) => (remainingSeconds -= step.seconds) < contextSeconds),
  );
}

/** Runs the estimator on `steps`, and drops those that are no longer needed as context. */
function updateEstimate({ finalMeters, finalStepCount }: DistanceEstimate, steps: OdometerStep[]): DistanceEstimate {
  const lengths = measureSteps(steps, finalStepCount);
  const sumLengths = (count: number) => sumBy(lengths.slice(0, count), (meters) => meters);
  const newFinalCount = Math.max(finalStepCount, countStepsBeforeContext(steps));
  const expiredCount = countStepsBeforeContext(steps.slice(0, newFinalCount));
  return {
    meters: finalMeters + sumLengths(lengths.length),
    isWalking: lengths.at(-1) !== 0,
    steps: steps.slice(expiredCount),
    finalStepCount: newFinalCount - expiredCount,
    finalMeters: finalMeters + sumLengths(newFinalCount - finalStepCount),
  };
}

function appendStep(odometer: Odometer, step: OdometerStep): Odometer {
  const { meters } = odometer;
  let { estimate = { meters, isWalking: false, steps: [], finalStepCount: 0, finalMeters: meters } } = odometer;
  let pendingSteps = [...(odometer.pendingSteps ?? []), step];
  if (sumSeconds(pendingSteps) >= estimateIntervalSeconds) {
    estimate = updateEstimate(estimate, [...estimate.steps, ...pendingSteps]);
    pendingSteps = [];
  }
  const currentMeters = estimate.meters + (estimate.isWalking ? computeChordMeters(pendingSteps) : 0);
  // A display that counts down would look broken, and would repeat milestones.
  return { ...odometer, meters: Math.max(meters, currentMeters), estimate, pendingSteps };
}

/** Reports whether `fix` follows `anchor` too soon, or repeats its position before the receiver has updated it. */
function isRedundant(anchor: Fix, fix: Fix) {
  const seconds = Math.abs(fix.t - anchor.t) / 1000;
  return seconds < (fix.lat === anchor.lat && fix.lon === anchor.lon ? maxStrideSeconds : minStepSeconds);
}

/** Applies `fix`. The result's `anchor` is `fix` unless it was inaccurate or redundant. */
export function advanceOdometer(previous: Odometer, fix: Fix): Odometer {
  const anchor = fix.resumed ? undefined : previous.anchor;
  const accuracyCounts = countAccuracy(previous.accuracyCounts, fix.acc ?? 0);
  const odometer = { ...previous, anchor, accuracyCounts };
  if ((anchor && isRedundant(anchor, fix)) || (fix.acc ?? 0) > computeAccuracyLimit(accuracyCounts)) return odometer;

  const step =
    anchor && createStep(anchor, fix, [...(odometer.estimate?.steps ?? []), ...(odometer.pendingSteps ?? [])]);
  return { ...(step ? appendStep(odometer, step) : odometer), anchor: fix, t: fix.t };
}
