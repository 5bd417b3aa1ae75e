import { expect, test } from "vitest";
import { clipRouteByTime } from "./clipRoute";

const createSample = (at_s: number, distance_m: number) => ({ at_s, distance_m, pace_s_per_km: null, ele_m: null });

// Ten minutes north, a ten-minute stop, then ten more minutes north.
const walk: Parameters<typeof clipRouteByTime>[0] = {
  started_at: "2026-06-10T12:00:00Z",
  profile: [createSample(0, 0), createSample(600, 1000), createSample(1200, 1000), createSample(1800, 2000)],
  legs: [
    {
      kind: "walked",
      points: [
        [0, 0],
        [0.02, 0],
      ],
    },
  ],
};

test.each([
  ["12:05", "12:25", [0.005, 0.015]],
  ["11:00", "13:00", [0, 0.02]],
  ["13:00", "14:00", []],
])("clipRouteByTime clips from %s to %s", (from, until, expectedLatitudes) => {
  const points = clipRouteByTime(walk, `2026-06-10T${from}:00Z`, `2026-06-10T${until}:00Z`).flat();
  expect(points.map(([lat]) => Number(lat.toFixed(6)))).toEqual(expectedLatitudes);
});
