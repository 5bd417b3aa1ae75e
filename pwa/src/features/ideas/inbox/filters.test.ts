import { expect, test } from "vitest";
import { buildFilterParams } from "./filters";

const sunday = new Date(2027, 0, 10, 15);
const buildParams = (query: string) => buildFilterParams(new URLSearchParams(query), sunday);
const formatMidnight = (year: number, month: number, day: number) => new Date(year, month - 1, day).toISOString();

test("buildFilterParams converts a period to local midnights", () => {
  expect(buildParams("period=week&tag=bees&view=todo")).toEqual({ tag: "bees", since: formatMidnight(2027, 1, 4) });
  expect(buildParams("period=lastMonth")).toEqual({
    since: formatMidnight(2026, 12, 1),
    before: formatMidnight(2027, 1, 1),
  });
  expect(buildParams("period=2026-03-31")).toEqual({
    since: formatMidnight(2026, 3, 31),
    before: formatMidnight(2026, 4, 1),
  });
  expect(buildParams("period=nonsense")).toEqual({});
});
