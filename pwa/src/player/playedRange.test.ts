import { expect, test } from "vitest";
import { createRangeTracker } from "./playedRange";

function collectRanges(steps: (number | "close")[]) {
  const ranges: string[] = [];
  const tracker = createRangeTracker(({ from_s, to_s }) => ranges.push(`${from_s}-${to_s}`));
  for (const step of steps) {
    if (step === "close") tracker.close();
    else tracker.extend("episode", step, 0);
  }
  return ranges;
}

test("createRangeTracker excludes skipped positions", () => {
  expect(collectRanges([0, 5, "close", 100, 110, "close"])).toEqual(["0-5", "100-110"]);
});

test("createRangeTracker splits long playback into adjacent ranges", () => {
  expect(collectRanges([0, 20, 31, 40, "close"])).toEqual(["0-31", "31-40"]);
});

test("createRangeTracker drops empty ranges", () => {
  expect(collectRanges(["close", 50, "close", "close"])).toEqual([]);
});
