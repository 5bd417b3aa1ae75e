import type { Point } from "../../data/types";

/** About 60 m. It limits the zoom, so that GPS drift does not fill the viewport. */
const minSpanDegrees = 0.00055;

/** Returns an equirectangular projection that fits `points` in `width` by `height`. It handles the antimeridian. */
export function createProjection(points: Point[], width: number, height: number, margin: number) {
  const [originLat = 0, originLon = 0] = points[0] ?? [];
  const longitudeScale = Math.cos((originLat * Math.PI) / 180);
  const getX = ([, lon]: Point) => (((lon - originLon + 540) % 360) - 180) * longitudeScale;
  const getY = ([lat]: Point) => -lat;
  const getExtent = (values: number[]) => {
    const [min, max] = [Math.min(...values), Math.max(...values)];
    return { center: (min + max) / 2, span: Math.max(max - min, minSpanDegrees) };
  };
  const [x, y] = [getExtent(points.map(getX)), getExtent(points.map(getY))];
  const scale = Math.min((width - 2 * margin) / x.span, (height - 2 * margin) / y.span);
  return (point: Point): [x: number, y: number] => [
    width / 2 + (getX(point) - x.center) * scale,
    height / 2 + (getY(point) - y.center) * scale,
  ];
}

/** Projects `points` to fit in `width` by `height`. */
export const projectPoints = (points: Point[], width: number, height: number, margin: number) =>
  points.map(createProjection(points, width, height, margin));
