import { expect, test } from "vitest";
import { buildMonthGrid, getMonthStart } from "./dates";

test.each([
  ["2027-01-31", -2, "2026-11-01", 6, 30],
  ["2028-03-31", -1, "2028-02-01", 1, 29],
  ["2027-03-28", 0, "2027-03-01", 0, 31],
])(
  "buildMonthGrid for %s offset by %i months starts on %s",
  (day, months, expectedFirstDay, expectedOffset, expectedDayCount) => {
    const grid = buildMonthGrid(getMonthStart(day, months));
    expect([grid.days[0], grid.weekdayOffset, grid.days.length]).toEqual([
      expectedFirstDay,
      expectedOffset,
      expectedDayCount,
    ]);
  },
);
