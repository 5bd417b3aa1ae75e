// The estimator of server/core/track (speed.go and rest.go), which explains each stage and constant.
import type { OdometerStep } from "../data/stored";

const baseWindowSeconds = 2;
const medianRadiusSeconds = 10;
const windowSecondsPerJitterMeter = 6;
const jitterRadiusSeconds = 30;
const maxJitterMeters = 20;
const roundingTolerance = 0.05;
export const maxStationarySpeed = 0.2;
const maxDriftSpeed = 0.5;
export const maxStrideSeconds = 20;
const minSpeedRatio = 0.7;
const maxTurnRate = (25 * Math.PI) / 180;
const maxReversalSeconds = 9;
const reversalTolerance = (20 * Math.PI) / 180;
const driftRadiusMeters = 18;
export const progressSeconds = 120;
const transitionCost = 10;

type Vector = [east: number, north: number];

const addScaled = (a: Vector, b: Vector, factor: number): Vector => [a[0] + factor * b[0], a[1] + factor * b[1]];
// Math.hypot is several times slower, and this runs thousands of times for each fix.
const computeLength = (v: Vector) => Math.sqrt(v[0] * v[0] + v[1] * v[1]);
const computeSeparation = (a: Vector, b: Vector) => computeLength(addScaled(a, b, -1));
const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** A step with the path's time, position and position integral at its start, and the estimates for it. */
interface PathStep extends OdometerStep {
  startSeconds: number;
  midSeconds: number;
  position: Vector;
  integral: Vector;
  changeMeters: number;
  /** The sum of the squared noise of this step and all earlier ones. */
  noiseSum: number;
  jitterMeters: number;
  windowSeconds: number;
  velocity: Vector;
  speed: number;
}

type Path = [PathStep, ...PathStep[]];

function interpolate(step: PathStep, atSeconds: number) {
  const seconds = clamp(atSeconds - step.startSeconds, 0, step.seconds);
  const position = addScaled(step.position, step.displacement, seconds / step.seconds);
  return { position, integral: addScaled(step.integral, addScaled(step.position, position, 1), seconds / 2) };
}

/** Returns the number of steps whose `key` is at most `atSeconds`, by binary search. */
function countUpTo(path: Path, key: "startSeconds" | "midSeconds", atSeconds: number) {
  let low = 0;
  for (let high = path.length; low < high;) {
    const middle = (low + high) >> 1;
    const { startSeconds, midSeconds } = path[middle] as PathStep;
    if ((key === "startSeconds" ? startSeconds : midSeconds) <= atSeconds) low = middle + 1;
    else high = middle;
  }
  return low;
}

const findStep = (path: Path, atSeconds: number) =>
  path[Math.max(countUpTo(path, "startSeconds", atSeconds), 1) - 1] as PathStep;

const samplePath = (path: Path, atSeconds: number) => interpolate(findStep(path, atSeconds), atSeconds);

/** Returns the index range of the steps within `radiusSeconds` of `step`, inclusive. */
const findNearbyRange = (path: Path, { midSeconds }: PathStep, radiusSeconds: number) => ({
  start: countUpTo(path, "midSeconds", midSeconds - radiusSeconds - 1e-6),
  end: countUpTo(path, "midSeconds", midSeconds + radiusSeconds),
});

const computeRawSpeed = (step: OdometerStep) => computeLength(step.displacement) / step.seconds;

function extendPath(previous: PathStep | undefined, step: OdometerStep): PathStep {
  const startSeconds = previous ? previous.startSeconds + previous.seconds : 0;
  const origin: Vector = [0, 0];
  const { position, integral } = previous
    ? interpolate(previous, startSeconds)
    : { position: origin, integral: origin };
  const changeMeters = previous
    ? Math.abs(computeRawSpeed(step) - computeRawSpeed(previous)) * Math.min(step.seconds, previous.seconds)
    : 0;
  const { seconds, displacement, accuracyMeters, isReportedStill } = step;
  return {
    seconds,
    displacement,
    accuracyMeters,
    isReportedStill,
    startSeconds,
    midSeconds: startSeconds + seconds / 2,
    position,
    integral,
    changeMeters,
    noiseSum: (previous?.noiseSum ?? 0) + Math.min(changeMeters, previous?.changeMeters ?? 0, maxJitterMeters) ** 2,
    jitterMeters: 0,
    windowSeconds: 0,
    velocity: origin,
    speed: 0,
  };
}

function estimateVelocities(path: Path) {
  const last = path.at(-1) ?? path[0];
  for (const step of path) {
    const { start, end } = findNearbyRange(path, step, jitterRadiusSeconds);
    const sumNoise = (count: number) => (count > 0 ? (path[count - 1] as PathStep).noiseSum : 0);
    step.jitterMeters = Math.sqrt((sumNoise(end) - sumNoise(start)) / (end - start));
    step.windowSeconds = baseWindowSeconds + windowSecondsPerJitterMeter * step.jitterMeters;
    const from = Math.max(step.midSeconds - step.windowSeconds / 2, 0);
    const to = Math.min(step.midSeconds + step.windowSeconds / 2, last.startSeconds + last.seconds);
    const halfSeconds = (to - from) / 2;
    const ends = addScaled(samplePath(path, from).integral, samplePath(path, to).integral, 1);
    const difference = addScaled(ends, samplePath(path, from + halfSeconds).integral, -2);
    step.velocity = addScaled([0, 0], difference, 1 / halfSeconds ** 2);
    step.speed = computeLength(step.velocity);
  }
}

function isProgressing(path: Path, step: PathStep) {
  const seconds = Math.max(progressSeconds, step.seconds / 2);
  const findPosition = (offsetSeconds: number) => samplePath(path, step.midSeconds + offsetSeconds).position;
  const [before, now, after] = [findPosition(-seconds), findPosition(0), findPosition(seconds)];
  return (
    Math.min(computeSeparation(before, now), computeSeparation(now, after), computeSeparation(before, after) / 2) >
    driftRadiusMeters + step.accuracyMeters / 2
  );
}

function computeEvidence(path: Path, step: PathStep) {
  if (isProgressing(path, step)) return 1;
  const earlier = findStep(path, Math.min(step.midSeconds - step.windowSeconds / 2, step.startSeconds - 0.25));
  const seconds = step.midSeconds - earlier.midSeconds;
  const dotProduct = step.velocity[0] * earlier.velocity[0] + step.velocity[1] * earlier.velocity[1];
  const speedProduct = step.speed * earlier.speed;
  const isSteady =
    Math.min(step.speed, earlier.speed) > minSpeedRatio * Math.max(step.speed, earlier.speed) &&
    dotProduct >= Math.cos(Math.min(maxTurnRate * seconds, Math.PI)) * speedProduct - 1e-9;
  const isReversal = seconds < maxReversalSeconds && dotProduct < -Math.cos(reversalTolerance) * speedProduct;
  const motionEvidence = step.speed <= maxDriftSpeed ? -0.25 : isSteady || isReversal ? 1 : -1;
  return step.isReportedStill ? Math.min(motionEvidence, 0) - 0.5 : motionEvidence;
}

function exceedsNoise({ speed, seconds, jitterMeters, isReportedStill }: PathStep) {
  const jitterSpeed = clamp((2 * jitterMeters) / seconds, maxStationarySpeed, maxDriftSpeed);
  return speed * Math.max(1, seconds / maxStrideSeconds) > (isReportedStill ? maxDriftSpeed : jitterSpeed);
}

function zeroRestingSpeeds(path: Path) {
  let score = 0;
  const scoredSteps = path.map((step) => {
    const weight = step.seconds / Math.sqrt(Math.max(step.windowSeconds, step.seconds));
    score = clamp(score, -transitionCost, transitionCost) + weight * computeEvidence(path, step);
    return { step, score };
  });
  let isWalking = score > 0;
  for (const { step, score } of scoredSteps.reverse()) {
    if (Math.abs(score) > transitionCost) isWalking = score > 0;
    if (!isWalking || !exceedsNoise(step)) step.speed = 0;
  }
}

function computeMeters(path: Path, step: PathStep) {
  if (step.speed === 0) return 0;
  const { start, end } = findNearbyRange(path, step, medianRadiusSeconds);
  const speeds = new Float64Array(
    path
      .slice(start, end)
      .map(({ speed }) => speed)
      .filter((speed) => speed > 0),
  ).sort();
  const median = ((speeds[(speeds.length - 1) >> 1] ?? 0) + (speeds[speeds.length >> 1] ?? 0)) / 2;
  const isOutlier = step.speed >= median / 2 && Math.abs(step.speed - median) > roundingTolerance * median;
  return step.seconds * (isOutlier ? median : step.speed);
}

/** Returns the meters walked in each of `steps` from `startIndex` on. The earlier steps are context. */
export function measureSteps([first, ...rest]: OdometerStep[], startIndex: number) {
  if (!first) return [];
  const path: Path = [extendPath(undefined, first)];
  for (const step of rest) path.push(extendPath(path.at(-1), step));
  estimateVelocities(path);
  zeroRestingSpeeds(path);
  return path.slice(startIndex).map((step) => computeMeters(path, step));
}
