import "leaflet/dist/leaflet.css";
import "./map.css";
import L from "leaflet";
import { useEffect, useRef, useState } from "preact/hooks";
import { getDistanceUnit } from "../../data/format";
import { prefs, savePrefs } from "../../data/prefs";
import type { Point } from "../../data/types";
import { Button } from "../../ui/Button";
import { showToast } from "../../ui/toast";
import { isDarkTheme } from "../../ui/theme";
import { createTileLayer, drawLines, drawPins, type Line, type Pin } from "./layers";
import { messages } from "./messages";

interface Props {
  lines: Line[];
  pins?: Pin[];
  /** The points that the initial viewport must contain. */
  focusPoints: Point[];
  /** Selects the full-screen overview. If false, one-finger drags scroll the page instead of the map. */
  fullScreen?: boolean;
  onPin?: (id: string) => void;
}

async function toggleBaseMap() {
  const enabled = !prefs.value?.base_map;
  // Tiles reveal the location, so they load only once the server has confirmed the current tile address.
  await savePrefs({ base_map: enabled }, enabled ? {} : { base_map: false });
  if (enabled) showToast(messages.baseMapEnabled);
}

/** A Leaflet map of `lines` and `pins`. It requests no tiles unless the `base_map` preference is on. */
export function MapView({ lines, pins, focusPoints, fullScreen = false, onPin }: Props) {
  const containerRef = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<L.Map>();
  const tileUrl = prefs.value?.base_map ? prefs.value.tile_url : undefined;
  const bounds = L.latLngBounds(focusPoints);
  // The padding keeps pins clear of the top edge and the base map button.
  const fitView = (target: L.Map) =>
    target.fitBounds(bounds, { paddingTopLeft: [36, 52], paddingBottomRight: [36, 70], maxZoom: 18, animate: false });

  useEffect(() => {
    if (!containerRef.current) return;
    const options = {
      dragging: fullScreen || !L.Browser.mobile,
      scrollWheelZoom: fullScreen,
      zoomSnap: 0.25,
      maxZoom: 19,
    };
    const renderer = fullScreen ? L.canvas({ tolerance: 12 }) : L.svg();
    const createdMap = fitView(L.map(containerRef.current, { ...options, renderer, zoomControl: false }));
    createdMap.attributionControl.setPrefix(false);
    setMap(createdMap);
    return () => createdMap.remove();
  }, []);

  useEffect(() => {
    if (map) fitView(map);
  }, [bounds.toBBoxString()]);
  useMapLayer(map, () => drawLines(lines, fullScreen), [lines, isDarkTheme.value]);
  useMapLayer(map, () => (tileUrl ? createTileLayer(tileUrl) : L.layerGroup()), [tileUrl]);
  const unit = getDistanceUnit();
  useMapLayer(map, () => L.control.scale({ metric: unit === "km", imperial: unit === "mi" }), [unit]);

  useEffect(() => {
    if (!map || !pins || !onPin) return;
    let layer = drawPins(map, pins, onPin, fullScreen).addTo(map);
    const redrawPins = () => {
      layer.remove();
      layer = drawPins(map, pins, onPin, fullScreen).addTo(map);
    };
    map.on("moveend", redrawPins);
    return () => {
      map.off("moveend", redrawPins);
      layer.remove();
    };
  }, [map, pins]);

  return (
    <div class={fullScreen ? "map full-screen" : "map"}>
      <div ref={containerRef} class="dot-grid" role="group" aria-label={messages.title} />
      <div class="map-controls">
        {fullScreen && <Button repeatable icon="plus" label={messages.zoomIn} onClick={() => map?.zoomIn(1)} />}
        {fullScreen && <Button repeatable icon="minus" label={messages.zoomOut} onClick={() => map?.zoomOut(1)} />}
        <Button
          variant={tileUrl ? "primary" : undefined}
          icon="layers"
          label={tileUrl ? messages.disableBaseMap : messages.enableBaseMap}
          onClick={toggleBaseMap}
        />
      </div>
    </div>
  );
}

/** Adds the result of `createLayer` to `map`, and replaces it when `dependencies` change. */
function useMapLayer(map: L.Map | undefined, createLayer: () => L.Layer | L.Control, dependencies: unknown[]) {
  useEffect(() => {
    const layer = map && createLayer().addTo(map);
    return () => layer?.remove();
  }, [map, ...dependencies]);
}
