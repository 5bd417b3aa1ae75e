import type { Fix, Point } from "./types";

const earthRadiusMeters = 6_371_008.8;
export const metersPerDegree = (earthRadiusMeters * Math.PI) / 180;

export function computeFixDistance(a: Pick<Fix, "lat" | "lon">, b: Pick<Fix, "lat" | "lon">) {
  const radiansPerDegree = Math.PI / 180;
  const haversine =
    Math.sin(((b.lat - a.lat) * radiansPerDegree) / 2) ** 2 +
    Math.cos(a.lat * radiansPerDegree) *
      Math.cos(b.lat * radiansPerDegree) *
      Math.sin(((b.lon - a.lon) * radiansPerDegree) / 2) ** 2;
  return 2 * earthRadiusMeters * Math.asin(Math.sqrt(Math.min(1, haversine)));
}

export const computePointDistance = (a: Point, b: Point) =>
  computeFixDistance({ lat: a[0], lon: a[1] }, { lat: b[0], lon: b[1] });
