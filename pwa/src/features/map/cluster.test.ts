import { expect, test } from "vitest";
import { clusterByDistance } from "./cluster";

test("clusterByDistance keeps every item and does not chain", () => {
  expect(clusterByDistance([0, 30, 60, 0, 200, 70], (x) => ({ x, y: 0 }), 40)).toEqual([[0, 30, 0], [60, 70], [200]]);
});
