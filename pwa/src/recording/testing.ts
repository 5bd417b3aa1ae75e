import { metersPerDegree } from "../data/geo";
import type { Fix } from "../data/types";

export const startTime = Date.parse("2027-01-04T08:00:00Z");

/** Creates an accurate fix `seconds` after `startTime`, offset from latitude and longitude 0. */
export const createFix = (seconds: number, northMeters: number, overrides: Partial<Fix> = {}, eastMeters = 0): Fix => ({
  t: startTime + seconds * 1000,
  lat: northMeters / metersPerDegree,
  lon: eastMeters / metersPerDegree,
  acc: 5,
  ...overrides,
});

export const generateArray = <T>(length: number, createItem: (index: number) => T) =>
  Array.from({ length: length }, (_, index) => createItem(index));
