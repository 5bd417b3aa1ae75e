import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Odometer } from "../data/stored";
import type { Fix } from "../data/types";
import { advanceOdometer } from "./odometer";
import { createFix, generateArray } from "./testing";

const applyFixes = (fixes: Fix[], initial: Odometer = { meters: 0 }) => fixes.reduce(advanceOdometer, initial);

const computeDrift = (index: number) => 10 * Math.sin(index / 9);

test.each<[string, Fix[], number]>([
  ["constant speed", generateArray(1001, (index) => createFix(index, 1.4 * index, { speed: 1.4 })), 1400],
  ["slow walk without reported speed", generateArray(1441, (index) => createFix(index, 0.64 * index)), 921],
  [
    "stationary drift",
    generateArray(600, (index) => createFix(index, computeDrift(index), { speed: 0 }, computeDrift(index + 40))),
    0,
  ],
  ["vehicle speed", generateArray(600, (index) => createFix(index, 14 * index, { speed: 14 })), 0],
  ["inaccurate outlier", [createFix(0, 0), createFix(10, 2000, { acc: 600 }), createFix(20, 28)], 28],
  ["outlier with good accuracy", [createFix(0, 0), createFix(1, 900), createFix(2, 3), createFix(22, 31)], 28],
  ["movement during pause", [createFix(0, 0), createFix(300, 400, { resumed: true }), createFix(320, 428)], 28],
  [
    "inaccurate fix after pause",
    [createFix(0, 0), createFix(300, 400, { resumed: true, acc: 80 }), createFix(301, 400)],
    0,
  ],
  ["decreasing timestamps", [createFix(3600, 0), createFix(0, 0), createFix(20, 28)], 28],
])("advanceOdometer handles %s", (_, fixes, expectedMeters) => {
  expect(Math.abs(applyFixes(fixes).meters - expectedMeters)).toBeLessThanOrEqual(0.01 * expectedMeters);
});

test("advanceOdometer continues a walk that was stored without steps, in bounded memory", () => {
  const stored = { meters: 500, anchor: createFix(0, 0), t: createFix(0, 0).t };
  const odometer = applyFixes(
    generateArray(600, (index) => createFix(index + 1, index + 1)),
    stored,
  );
  expect(odometer.meters).toBeCloseTo(1100, 0);
  expect(odometer.estimate?.steps.length).toBeLessThan(300);
});

/** A simulated recording and the server's distance for it. server/core/track/live_test.go defines the format. */
interface ReferenceTrack {
  name: string;
  meters: number;
  steps: [number, number, number, number, number][];
}

const referenceUrl = new URL("../../../server/core/track/testdata/reference_distances.json", import.meta.url);

test.for(JSON.parse(readFileSync(referenceUrl, "utf8")) as ReferenceTrack[])(
  "advanceOdometer is within 3% of the final distance: $name",
  ({ meters, steps }) => {
    let [t, lat, lon] = [0, 0, 0];
    const fixes = steps.map(([seconds, north, east, acc, speed]) => ({
      t: (t += 1000 * seconds),
      lat: (lat += north / 1e6),
      lon: (lon += east / 1e6),
      acc,
      speed: speed < 0 ? undefined : speed / 100,
    }));
    expect(Math.abs(applyFixes(fixes).meters / meters - 1)).toBeLessThan(0.03);
  },
);
