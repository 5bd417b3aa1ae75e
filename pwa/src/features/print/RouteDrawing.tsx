import "./drawing.css";
import { formatDistance, getMetersPerUnit } from "../../data/format";
import { metersPerDegree } from "../../data/geo";
import type { Point, WalkPrintout } from "../../data/types";
import { createProjection } from "../map/projection";
import { walkKinds } from "../walk/kinds";
import { messages } from "./messages";

export interface Marker {
  name: string;
  kind: "idea" | "photo";
  location: Point;
}

interface Props {
  walk: WalkPrintout;
  markers?: Marker[];
  /** The viewBox size, in units of about one stroke width. */
  width: number;
  height: number;
  margin: number;
  showScale?: boolean;
}

const markerRadius = 3;

/** Returns the largest round distance in the preferred unit that is at most `meters`. */
function selectScaleDistance(meters: number) {
  const steps = [100, 50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1].map((units) => units * getMetersPerUnit());
  return steps.find((step) => step <= meters);
}

/** It uses the route's viewBox, for the same scale, but aligns to the container's bottom right corner. */
function ScaleBar({ unitsPerMeter, width, height }: { unitsPerMeter: number; width: number; height: number }) {
  const meters = selectScaleDistance(36 / unitsPerMeter);
  if (!meters) return null;
  return (
    <svg class="route-drawing" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMaxYMax" aria-hidden="true">
      <g class="scale-bar" transform={`translate(${width - 5} ${height - 4})`}>
        <path d={`M0-1V0H${-meters * unitsPerMeter}V-1`} />
        <text x={(-meters * unitsPerMeter) / 2} y={-2}>
          {formatDistance(meters)}
        </text>
      </g>
    </svg>
  );
}

/** An SVG of the route, drawn over its new coverage. */
export function RouteDrawing({ walk, markers = [], width, height, margin, showScale }: Props) {
  const allPoints = [...walk.legs.flatMap((leg) => leg.points), ...markers.map(({ location }) => location)];
  const projectPoint = createProjection(allPoints, width, height, margin);
  const buildPath = (points: Point[]) => `M${points.map(projectPoint).join("L")}`;
  const markerPixels: [number, number][] = [];
  // Shifts a marker towards the centre until it overlaps no earlier marker.
  const avoidOverlap = ([x, y]: [number, number]): [number, number] => {
    const step = x < width / 2 ? 0.5 : -0.5;
    while (markerPixels.some((other) => Math.hypot(other[0] - x, other[1] - y) < 2 * markerRadius)) x += step;
    return [x, y];
  };
  const unitsPerMeter = (projectPoint([0, 0])[1] - projectPoint([1, 0])[1]) / metersPerDegree;
  return (
    <>
      <svg
        class={`route-drawing tone-${walkKinds[walk.kind].tone}`}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={messages.routeLabel}
      >
        <path class="new-coverage" d={walk.new_ground.map(buildPath).join("")} />
        {walk.legs.map(({ kind, points }, index) => (
          <path key={index} class={kind} d={buildPath(points)} />
        ))}
        {markers.map(({ name, kind, location }) => {
          const pixel = avoidOverlap(projectPoint(location));
          markerPixels.push(pixel);
          return (
            <g key={name} class={`marker ${kind}-marker`} transform={`translate(${pixel.join(" ")})`}>
              <circle r={markerRadius} />
              <text>{name}</text>
            </g>
          );
        })}
      </svg>
      {showScale && <ScaleBar unitsPerMeter={unitsPerMeter} width={width} height={height} />}
    </>
  );
}
