import { formatRoutePath, parseRoute, type Route } from "../ui/router";
import { getArea, listPaths, tabs } from "./areas";

/** The routes to render. If there is a `list` but no `detail`, the detail pane shows the tab's hint. */
export interface Panes {
  list?: Route;
  detail?: Route;
}

export const findTab = (route: Route) => tabs.find(({ area }) => area === getArea(route).tab);

/** Assigns `route` to a pane of the wide layout. A detail keeps `previousList` beside it if they share a tab. */
export function assignPanes(route: Route, previousList?: Route): Panes {
  const tab = findTab(route);
  if (!tab?.listHint || getArea(route).isFullWidth) return { detail: route };
  if ([tab.area, ...listPaths].includes(formatRoutePath(route))) return { list: route };
  const list = previousList && findTab(previousList) === tab ? previousList : parseRoute(`#/${tab.area}`);
  return { list, detail: route };
}
