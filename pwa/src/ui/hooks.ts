import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Returns a ref whose heading is focused on mount, without scrolling, so that a screen reader announces it. */
export function useFocusOnMount(isEnabled = true) {
  const headingRef = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isEnabled) headingRef.current?.focus({ preventScroll: true });
  }, []);
  return headingRef;
}

/** Returns Date.now(), and renders the component again every second. */
export function useNow() {
  const [, setTickCount] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTickCount((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
