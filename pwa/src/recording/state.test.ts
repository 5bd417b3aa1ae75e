import { expect, test } from "vitest";
import type { ActiveWalk } from "../data/stored";
import type { Fix } from "../data/types";
import {
  applyFix,
  applyPause,
  applyResume,
  createActiveWalk,
  getAbandonedAt,
  getElapsedMs,
  getMetersUntil,
  getOpenGapMs,
  maxLiveRoutePoints,
} from "./state";
import { createFix, generateArray, startTime } from "./testing";

const newWalk = createActiveWalk("w", "dog", startTime, "UTC");
const applyFixes = (walk: ActiveWalk, ...fixes: Fix[]) =>
  fixes.reduce((state, fix) => applyFix(state, fix, fix.t), walk);

test("applyFix records GPS gap in time, distance and live route", () => {
  const before = applyFixes(newWalk, createFix(0, 0), createFix(20, 28));
  expect(getOpenGapMs(before, startTime + 50_000)).toBe(0);
  expect(getOpenGapMs(before, startTime + 200_000)).toBe(180_000);

  const after = applyFixes(before, createFix(380, 428, { acc: 90 }), createFix(381, 428), createFix(401, 456));
  expect(after.untrackedMs).toBe(360_000);
  expect(after.odometer.meters).toBeCloseTo(455, 0);
  expect(after.trail.map((point) => point.gap)).toEqual([false, false, true, false]);
});

test("applyPause excludes paused time and flags next fix as resumed", () => {
  const paused = applyPause(applyFixes(newWalk, createFix(0, 0)), startTime + 10_000);
  expect(getElapsedMs(paused, startTime + 500_000)).toBe(10_000);
  expect(applyPause(paused, startTime + 90_000)).toBe(paused);

  const walk = applyFixes(applyResume(paused, startTime + 610_000), createFix(615, 300));
  expect(getElapsedMs(walk, startTime + 615_000)).toBe(15_000);
  expect(walk).toMatchObject({ untrackedMs: 0, odometer: { meters: 0 }, lastFix: { resumed: true } });
  expect(applyFixes(walk, createFix(616, 301)).lastFix?.resumed).toBeUndefined();
});

test("applyFix keeps resumed flag after cached position", () => {
  const resumed = applyResume(
    applyPause(applyFixes(newWalk, createFix(0, 0)), startTime + 10_000),
    startTime + 610_000,
  );
  expect(applyFixes(resumed, createFix(9, 0), createFix(612, 300))).toMatchObject({
    odometer: { meters: 0 },
    lastFix: { resumed: true },
  });
});

test("getAbandonedAt reports long gap until recording continues", () => {
  const [abandoned, daySeconds] = [applyFixes(newWalk, createFix(0, 0), createFix(20, 28)), 86_400];
  const reopened = applyFixes(abandoned, createFix(daySeconds, 28), createFix(daySeconds + 1, 28));
  const continued = applyFixes(reopened, createFix(daySeconds + 900, 1200));
  const getEndAt = (walk: ActiveWalk, seconds: number) => getAbandonedAt(walk, startTime + 1000 * seconds);
  expect([
    getEndAt(abandoned, 3600),
    getEndAt(abandoned, daySeconds),
    getEndAt(reopened, daySeconds + 60),
    getEndAt(continued, daySeconds + 900),
  ]).toEqual([undefined, startTime + 20_000, startTime + 20_000, undefined]);
  expect(
    getEndAt(applyFixes(reopened, createFix(2 * daySeconds, 28)), 2 * daySeconds),
    "single fix after long gap",
  ).toBe(startTime + 20_000);
  const displaced = applyFixes(
    abandoned,
    createFix(daySeconds, 928),
    createFix(daySeconds + 20, 956),
    createFix(2 * daySeconds, 1828),
    createFix(2 * daySeconds + 20, 1856),
  );
  expect(getMetersUntil(displaced, startTime + 20_000)).toBeCloseTo(28, 0);
  expect(getMetersUntil(displaced, startTime + 2000 * daySeconds)).toBeCloseTo(3 * 28, 0);
  expect(getEndAt(newWalk, daySeconds), "minimum duration without fixes").toBe(startTime + 1000);
});

test("getAbandonedAt reports long pause, and long gap before pause", () => {
  const walk = applyFixes(newWalk, createFix(0, 0), createFix(20, 28));
  const [paused, pausedNextDay] = [applyPause(walk, startTime + 30_000), applyPause(walk, startTime + 86_400_000)];
  expect(getAbandonedAt(paused, startTime + 3600_000)).toBeUndefined();
  expect(getAbandonedAt(paused, startTime + 3 * 3600_000)).toBe(startTime + 30_000);
  expect(getAbandonedAt(applyResume(paused, startTime + 3 * 3600_000), startTime + 3 * 3600_000)).toBeUndefined();
  expect(getAbandonedAt(pausedNextDay, startTime + 86_401_000)).toBe(startTime + 20_000);
  expect(getElapsedMs(pausedNextDay, startTime + 20_000)).toBe(20_000);
});

test("applyFix bounds live route size and preserves gaps", () => {
  const fixes = generateArray(3 * 3600, (index) => createFix(index, 1.4 * index)).filter(
    (_, index) => index < 600 || index > 900,
  );
  const { trail } = applyFixes(newWalk, ...fixes);
  expect(trail.length).toBeLessThanOrEqual(maxLiveRoutePoints);
  expect(trail.length).toBeGreaterThan(maxLiveRoutePoints / 3);
  expect(trail.filter((point) => point.gap)).toHaveLength(1);
});
