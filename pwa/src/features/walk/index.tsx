import { useLayoutEffect } from "preact/hooks";
import { activeWalk } from "../../recording/recorder";
import { HomeScreen } from "./HomeScreen";
import { LiveScreen } from "./LiveScreen";

export default function WalkScreen() {
  // Both screens have the same URL, so the router does not reset the scroll position between them.
  useLayoutEffect(() => scrollTo(0, 0), [activeWalk.value?.id]);
  return activeWalk.value ? <LiveScreen walk={activeWalk.value} /> : <HomeScreen />;
}
