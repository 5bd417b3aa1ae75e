import L from "leaflet";
import { formatNumber } from "../../data/i18n";
import type { Point } from "../../data/types";
import { iconPaths } from "../../ui/Icon";
import { clusterByDistance } from "./cluster";
import { messages } from "./messages";

export interface Line {
  /** "new-coverage" and "listening" lines overlay "walked" lines. */
  kind: "walked" | "gap" | "vehicle" | "new-coverage" | "listening";
  points: Point[];
  /** The theme colour of a "walked" line. */
  tone?: string;
  onClick?: () => void;
}

export interface Pin {
  id: string;
  location: Point;
  label: string;
  /** Defaults to "bulb". */
  icon?: "bulb" | "camera" | "quote";
}

const pinPixels = 48;
const clusterRadiusPixels = 38;

// The canvas renderer cannot resolve CSS custom properties.
const getThemeColor = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--color-${name}`);

/** Draws one walk with its endpoints or, if `isOverview`, thin translucent lines whose overlaps are darker. */
export function drawLines(lines: Line[], isOverview: boolean) {
  const group = L.layerGroup();
  const styles = {
    walked: isOverview ? { weight: 3, opacity: 0.55 } : { weight: 5 },
    gap: { weight: 4, dashArray: "5 10", color: getThemeColor("text-muted") },
    vehicle: { weight: 3, dashArray: "1 7", color: getThemeColor("text-muted") },
    "new-coverage": { weight: 17, color: getThemeColor("new-coverage") },
    listening: { weight: 5, color: getThemeColor("listening") },
  };
  for (const { kind, points, tone = "accent", onClick } of lines) {
    const options = { className: kind, color: getThemeColor(tone), interactive: !!onClick, ...styles[kind] };
    const line = L.polyline(points, options).addTo(group);
    if (onClick) line.on("click", onClick);
  }
  if (isOverview) return group;
  const drawEndpoint = (location: Point | undefined, fill: string, stroke: string) => {
    const colors = { fillColor: getThemeColor(fill), color: getThemeColor(stroke) };
    const options = { radius: 7, weight: 3, fillOpacity: 1, interactive: false, ...colors };
    if (location) L.circleMarker(location, options).addTo(group);
  };
  const route = lines.filter(({ kind }) => kind !== "new-coverage" && kind !== "listening");
  drawEndpoint(route.at(-1)?.points.at(-1), "text", "surface");
  drawEndpoint(route[0]?.points[0], "surface", "progress");
  return group;
}

const createPinIcon = (name: Pin["icon"] = "bulb") =>
  L.divIcon({
    className: `pin pin-${name}`,
    html: `<span><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${iconPaths[name]}"/></svg></span>`,
    iconSize: [pinPixels, pinPixels],
    iconAnchor: [pinPixels / 2, pinPixels - 2],
  });

const createClusterIcon = (pinCount: number) =>
  L.divIcon({
    className: "pin-cluster",
    html: `<span>${formatNumber(pinCount)}</span>`,
    iconSize: [pinPixels, pinPixels],
  });

/**
 * Draws the pins in the viewport, with one numbered marker for those that would overlap. If `canZoom`, selecting that
 * marker zooms in until they separate. Otherwise, and at the maximum zoom, it selects each of them in turn.
 */
export function drawPins(map: L.Map, pins: Pin[], onSelect: (id: string) => void, canZoom: boolean) {
  const visibleBounds = map.getBounds().pad(0.2);
  const visiblePins = pins.filter(({ location }) => visibleBounds.contains(location));
  const group = L.layerGroup();
  for (const members of clusterByDistance(visiblePins, ({ location }) => map.project(location), clusterRadiusPixels)) {
    const [first] = members;
    const isCluster = members.length > 1;
    let selectionCount = 0;
    const select = () => {
      if (isCluster && canZoom && map.getZoom() < map.getMaxZoom()) zoomToPins(map, members);
      else onSelect((members[selectionCount++ % members.length] ?? first).id);
    };
    L.marker(first.location, {
      icon: isCluster ? createClusterIcon(members.length) : createPinIcon(first.icon),
      title: isCluster ? messages.pinCount(members.length) : first.label,
      autoPanOnFocus: false,
    })
      .on("click", select)
      .on("keydown", ({ originalEvent }) => originalEvent.key === "Enter" && select())
      .addTo(group);
  }
  return group;
}

function zoomToPins(map: L.Map, pins: Pin[]) {
  map.fitBounds(L.latLngBounds(pins.map(({ location }) => location)), { padding: [2 * pinPixels, 2 * pinPixels] });
}

export function createTileLayer(url: string) {
  return L.tileLayer(url, {
    maxZoom: 19,
    className: "tiles",
    attribution: messages.attributionHtml,
    // OpenStreetMap's tile policy requires a Referer, which the page's Referrer-Policy omits.
    referrerPolicy: "origin",
  });
}
