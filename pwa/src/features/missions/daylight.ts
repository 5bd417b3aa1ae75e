import type { Point } from "../../data/types";

const radiansPerDegree = Math.PI / 180;
const dayMs = 86_400_000;
const axialTiltDegrees = 23.44;
/** A March equinox, from which the sun's declination is counted. */
const equinoxMs = Date.UTC(2024, 2, 20, 3);
const yearMs = 365.2422 * dayMs;

/** Approximates the sun's elevation above the horizon, in degrees. The error is less than 4 degrees. */
function estimateSunElevation([lat, lon]: Point, unixMs: number) {
  const declination = axialTiltDegrees * radiansPerDegree * Math.sin((2 * Math.PI * (unixMs - equinoxMs)) / yearMs);
  const hourAngle = 2 * Math.PI * ((unixMs % dayMs) / dayMs - 0.5) + lon * radiansPerDegree;
  const latitude = lat * radiansPerDegree;
  const sine =
    Math.sin(latitude) * Math.sin(declination) + Math.cos(latitude) * Math.cos(declination) * Math.cos(hourAngle);
  return Math.asin(sine) / radiansPerDegree;
}

/** Reports whether the sun is up at `location`. Without one, it assumes daylight from 08:00 to 17:00. */
export function isDaylight(unixMs: number, location?: Point) {
  const hour = new Date(unixMs).getHours();
  return location ? estimateSunElevation(location, unixMs) > 0 : hour >= 8 && hour < 17;
}
