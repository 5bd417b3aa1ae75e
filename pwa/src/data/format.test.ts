import { expect, test } from "vitest";
import { formatClock, formatDistance, formatDuration, formatPace } from "./format";
import { prefs } from "./prefs";
import type { Prefs } from "./types";

test.each([
  [0, "0 min", "0:00"],
  [40, "40 s", "0:40"],
  [59.7, "1 min", "0:59"],
  [3590, "1 h 00 min", "59:50"],
  [3907, "1 h 05 min", "1:05:07"],
])("formatDuration and formatClock format %d seconds as %s and %s", (seconds, expectedDuration, expectedClock) => {
  expect([formatDuration(seconds), formatClock(seconds)]).toEqual([expectedDuration, expectedClock]);
});

test.each([
  ["km", ["80 m", "161 km", "10:00"]],
  ["mi", ["262 ft", "100 mi", "16:05"]],
] as const)("formatDistance and formatPace use unit %s", (units, expected) => {
  prefs.value = { units } as Prefs;
  expect([formatDistance(80), formatDistance(161_000), formatPace(600)]).toEqual(expected);
});
