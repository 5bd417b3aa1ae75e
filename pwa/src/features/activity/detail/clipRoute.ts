import { computePointDistance } from "../../../data/geo";
import type { Point, WalkDetail } from "../../../data/types";

/** Returns the fraction of the walk's distance covered at `timestamp`, interpolated from `profile`. */
function getDistanceFraction({ started_at, profile }: Pick<WalkDetail, "started_at" | "profile">, timestamp: string) {
  const seconds = (Date.parse(timestamp) - Date.parse(started_at)) / 1000;
  const nextIndex = profile.findIndex(({ at_s }) => at_s >= seconds);
  const [a, b, last] = [profile[nextIndex - 1], profile[nextIndex], profile.at(-1)];
  if (!a || !b || !last?.distance_m) return b ? 0 : 1;
  return (a.distance_m + ((b.distance_m - a.distance_m) * (seconds - a.at_s)) / (b.at_s - a.at_s)) / last.distance_m;
}

/** Returns the polylines of the walked legs between the ISO timestamps `from` and `until`. */
export function clipRouteByTime(
  walk: Pick<WalkDetail, "started_at" | "profile" | "legs">,
  from: string,
  until: string,
) {
  let totalMeters = 0;
  const legs = walk.legs
    .filter(({ kind }) => kind !== "vehicle")
    .map(({ kind, points }) => ({
      kind,
      vertices: points.map((point, index) => ({
        point,
        meters: (totalMeters += computePointDistance(points[index - 1] ?? point, point)),
      })),
    }));
  const [startMeters, endMeters] = [
    totalMeters * getDistanceFraction(walk, from),
    totalMeters * getDistanceFraction(walk, until),
  ];
  return legs
    .filter(({ kind }) => kind === "walked")
    .map(({ vertices }) =>
      vertices.flatMap((b, index) => {
        const a = vertices[index - 1];
        if (!a || b.meters <= Math.max(startMeters, a.meters) || a.meters >= endMeters) return [];
        return [Math.max(startMeters, a.meters), Math.min(endMeters, b.meters)].map((meters): Point => {
          const fraction = (meters - a.meters) / (b.meters - a.meters);
          return [a.point[0] + fraction * (b.point[0] - a.point[0]), a.point[1] + fraction * (b.point[1] - a.point[1])];
        });
      }),
    )
    .filter((points) => points.length > 0);
}
