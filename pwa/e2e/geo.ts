export type Point = [lat: number, lon: number];

const metersPerDegree = (6_371_008.8 * Math.PI) / 180;

/** The start of every test walk, in a public park. */
export const origin: Point = [51.5608, -0.1631];

export const offsetPoint = ([lat, lon]: Point, east: number, north: number): Point => [
  lat + north / metersPerDegree,
  lon + east / (metersPerDegree * Math.cos((lat * Math.PI) / 180)),
];

/** Returns `stepCount` evenly spaced points after `from`, up to and including `to`. */
export const interpolatePoints = (from: Point, to: Point, stepCount: number) =>
  Array.from({ length: stepCount }, (_, i): Point => {
    const fraction = (i + 1) / stepCount;
    return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
  });
