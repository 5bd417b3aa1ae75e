import { expect, test } from "vitest";
import { computeFixDistance } from "./geo";

test("computeFixDistance takes shortest path across antimeridian", () => {
  expect(computeFixDistance({ lat: 0, lon: 179.9995 }, { lat: 0, lon: -179.9995 })).toBeCloseTo(111.2, 1);
});
