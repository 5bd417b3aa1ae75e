import { expect, test } from "vitest";
import type { WalkRoute } from "../../data/types";
import { suggestRoute } from "./suggest";

const createRoute = (name: string, minutes: number, fields?: Partial<WalkRoute>) =>
  ({ name, usual_s: 60 * minutes, nearby: true, walks: 5, ...fields }) as WalkRoute;

const routes = [
  createRoute("block", 15),
  createRoute("park", 35),
  createRoute("holiday", 50, { nearby: false }),
  createRoute("once", 55, { walks: 1 }),
];

test.each([
  [10, undefined],
  [26, "block"],
  [32, "park"],
  [55, "park"],
])("suggestRoute with %i minutes left is %s", (minutesLeft, expectedName) => {
  expect(suggestRoute(routes, 60 * minutesLeft)?.name).toBe(expectedName);
});
