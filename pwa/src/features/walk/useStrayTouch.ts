import { useLayoutEffect, useState } from "preact/hooks";

/** A contact with a larger radius is a palm or a leg, not a finger. */
const maxFingerRadiusPixels = 48;

const isStray = (touches: Touch[]) =>
  touches.length > 1 || touches.some(({ radiusX, radiusY }) => Math.max(radiusX, radiusY) > maxFingerRadiusPixels);

/**
 * Returns true from the moment that the screen has several contacts, or one too large for a finger, until every contact
 * has lifted. Such a gesture produces no click.
 */
export function useStrayTouch() {
  const [isStrayGesture, setStrayGesture] = useState(false);
  useLayoutEffect(() => {
    let wasStray = false;
    const handleTouch = (event: TouchEvent) => {
      if (wasStray && event.cancelable) event.preventDefault();
      wasStray = event.touches.length > 0 && (wasStray || isStray([...event.touches]));
      setStrayGesture(wasStray);
    };
    const controller = new AbortController();
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const)
      addEventListener(type, handleTouch, { passive: false, signal: controller.signal });
    return () => controller.abort();
  }, []);
  return isStrayGesture;
}
