import { expect, test } from "vitest";
import type { Point } from "../../data/types";
import { isDaylight } from "./daylight";

const [madrid, oslo, sydney]: Point[] = [
  [40.4, -3.7],
  [59.9, 10.8],
  [-33.9, 151.2],
];

test.each([
  ["2026-06-21T20:30+02:00", madrid, true],
  ["2026-06-21T22:30+02:00", madrid, false],
  ["2026-12-21T08:05+01:00", madrid, false],
  ["2026-12-21T12:00+01:00", oslo, true],
  ["2026-12-21T16:00+01:00", oslo, false],
  ["2026-12-21T19:00+11:00", sydney, true],
  ["2026-06-21T18:00+10:00", sydney, false],
  ["2026-06-21T12:00", undefined, true],
  ["2026-06-21T18:00", undefined, false],
])("isDaylight at %s in %j is %s", (time, location, expected) =>
  expect(isDaylight(Date.parse(time), location)).toBe(expected),
);
