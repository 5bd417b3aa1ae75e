import type { WalkRoute } from "../../data/types";

/** A route may outlast the episode by this factor, and still fit it. */
const maxOverrun = 1.15;

/** Returns the nearby, repeated route whose usual duration is closest to `secondsLeft` and not much longer. */
export function suggestRoute(routes: WalkRoute[], secondsLeft: number): WalkRoute | undefined {
  const getMismatch = (route: WalkRoute) => Math.abs(route.usual_s - secondsLeft);
  return routes
    .filter((route) => route.nearby && route.walks > 1 && route.usual_s <= maxOverrun * secondsLeft)
    .sort((a, b) => getMismatch(a) - getMismatch(b))[0];
}
