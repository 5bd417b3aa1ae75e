import { signal } from "@preact/signals";
import type { Fix } from "../data/types";

export const locationDenied = signal(false);

const toFiniteNumber = (value: number | null) => (value !== null && Number.isFinite(value) ? value : undefined);

function toFix({ timestamp, coords }: GeolocationPosition): Fix {
  const speed = toFiniteNumber(coords.speed);
  return {
    t: Math.round(timestamp),
    lat: coords.latitude,
    lon: coords.longitude,
    acc: toFiniteNumber(coords.accuracy),
    speed: speed !== undefined && speed >= 0 ? speed : undefined,
    ele: toFiniteNumber(coords.altitude),
  };
}

/**
 * Calls `onFix` until `stopSignal` aborts. A permission error ends a watch, so it restarts when the page is visible.
 */
export function watchFixes(stopSignal: AbortSignal, onFix: (fix: Fix) => void, onDenied: () => void) {
  let wasDenied = false;
  const startWatch = () =>
    navigator.geolocation.watchPosition(
      (position) => {
        locationDenied.value = wasDenied = false;
        onFix(toFix(position));
      },
      (error) => {
        if (error.code !== error.PERMISSION_DENIED) return;
        if (!wasDenied) onDenied();
        locationDenied.value = wasDenied = true;
      },
      { enableHighAccuracy: true, maximumAge: 0 },
    );
  let watchId = startWatch();
  const restartWatch = () => {
    if (document.hidden) return;
    navigator.geolocation.clearWatch(watchId);
    watchId = startWatch();
  };
  document.addEventListener("visibilitychange", restartWatch, { signal: stopSignal });
  stopSignal.addEventListener("abort", () => navigator.geolocation.clearWatch(watchId));
}
