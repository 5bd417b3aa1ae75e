import type { ComponentType } from "preact";
import WalkScreen from "../features/walk";
import type { IconName } from "../ui/Icon";
import type { Route } from "../ui/router";
import { messages } from "./messages";

export interface Tab {
  area: string;
  label: string;
  icon: IconName;
  listHint?: string;
}

/** On a wide screen, a tab with a `listHint` shows its list beside its other screens, or else beside that hint. */
export const tabs: Tab[] = [
  { area: "", label: messages.walkTab, icon: "route" },
  { area: "activity", label: messages.activityTab, icon: "chart", listHint: messages.activityListHint },
  { area: "learn", label: messages.learnTab, icon: "book", listHint: messages.learnListHint },
  { area: "ideas", label: messages.ideasTab, icon: "bulb", listHint: messages.ideasListHint },
];

/** The paths, besides each tab's own, that are lists: what they link to opens beside them. */
export const listPaths = ["activity/walks"];

export interface Area {
  /** The `area` of the tab to highlight. */
  tab?: string;
  /** Hides the tab's list on a wide screen. */
  isFullWidth?: boolean;
  loadModule: () => Promise<{ default: ComponentType<Route> }>;
}

/** The only area in the start-up bundle. */
export const homeArea: Area = { tab: "", loadModule: () => Promise.resolve({ default: WalkScreen }) };

/** Lazy-loaded areas by first path segment. Each routes the remaining segments itself. */
export const areas = new Map<string, Area>([
  ["outbox", { tab: "", loadModule: () => import("../features/outbox") }],
  ["activity", { tab: "activity", loadModule: () => import("../features/activity") }],
  ["walks", { tab: "activity", loadModule: () => import("../features/activity/detail") }],
  ["dogs", { tab: "activity", loadModule: () => import("../features/dogs") }],
  ["routes", { tab: "activity", loadModule: () => import("../features/routes") }],
  ["years", { tab: "activity", loadModule: () => import("../features/activity/year") }],
  ["badges", { tab: "activity", loadModule: () => import("../features/badges") }],
  ["map", { tab: "activity", isFullWidth: true, loadModule: () => import("../features/map") }],
  ["photos", { tab: "activity", loadModule: () => import("../features/photos") }],
  ["print", { tab: "activity", isFullWidth: true, loadModule: () => import("../features/print") }],
  ["import", { tab: "activity", loadModule: () => import("../features/activity/import") }],
  ["learn", { tab: "learn", loadModule: () => import("./LearnArea") }],
  ["ideas", { tab: "ideas", loadModule: () => import("../features/ideas") }],
  ["trash", { tab: "settings", loadModule: () => import("../features/trash") }],
  ["settings", { tab: "settings", loadModule: () => import("../features/settings") }],
]);

export const getArea = ({ area }: Route) => areas.get(area) ?? homeArea;
