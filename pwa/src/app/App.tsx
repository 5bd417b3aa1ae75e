import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPocketMode, PocketScreen } from "../features/walk/PocketScreen";
import { MiniPlayer } from "../player/MiniPlayer";
import { activeWalk } from "../recording/recorder";
import { Button } from "../ui/Button";
import { EmptyState, IconTile } from "../ui/primitives";
import { formatRoutePath, restoreScroll, route, type Route } from "../ui/router";
import { PaneContext, Screen } from "../ui/Screen";
import { createMediaSignal } from "../ui/theme";
import { showToast } from "../ui/toast";
import { Toaster } from "../ui/Toaster";
import { getArea } from "./areas";
import { messages } from "./messages";
import { assignPanes, findTab, type Panes } from "./panes";
import { ShortcutHelp } from "./ShortcutHelp";
import { handleShortcut } from "./shortcuts";
import { TabBar } from "./TabBar";

/** Must match the media query in desktop.css. The height excludes a phone in landscape. */
const isWideLayout = createMediaSignal("(width >= 900px) and (height >= 480px)");

export function App() {
  return (
    <>
      {activeWalk.value && isPocketMode.value ? <PocketScreen walk={activeWalk.value} /> : <Shell />}
      <Toaster />
    </>
  );
}

/** The screens of the current route, with the navigation and the player around them. */
function Shell() {
  const isWide = isWideLayout.value;
  const listRef = useRef<Route>(undefined);
  const { list, detail }: Panes = isWide ? assignPanes(route.value, listRef.current) : { detail: route.value };
  listRef.current = list;

  useEffect(() => {
    addEventListener("keydown", handleShortcut);
    return () => removeEventListener("keydown", handleShortcut);
  }, []);

  return (
    <>
      {list && <ListPane key={formatRoutePath(list)} list={list} detail={detail} />}
      {detail ? <RouteOutlet route={detail} onRender={restoreScroll} /> : list && <DetailPlaceholder list={list} />}
      <MiniPlayer />
      <TabBar isWide={isWide} />
      <ShortcutHelp />
    </>
  );
}

/** The list scrolls in its own pane, and the detail scrolls the window, as every screen does on a phone. */
function ListPane({ list, detail }: Panes & { list: Route }) {
  const openRowSelector = detail && `.list-pane li:has(a[href="${CSS.escape(`#/${formatRoutePath(detail)}`)}"])`;
  return (
    <div class="list-pane" data-href={`#/${formatRoutePath(list)}`}>
      {openRowSelector && <style>{`${openRowSelector} { background: var(--color-accent-soft); }`}</style>}
      <PaneContext value={detail ? "background list" : "list"}>
        <RouteOutlet route={list} />
      </PaneContext>
    </div>
  );
}

function DetailPlaceholder({ list }: { list: Route }) {
  const tab = findTab(list);
  return (
    <main class="screen">
      <div class="empty-state stack">
        {tab && <IconTile icon={tab.icon} tone="neutral" size={44} />}
        <p class="muted">{tab?.listHint}</p>
      </div>
    </main>
  );
}

/** Renders the screen for `route`. The previous screen stays mounted until the area's module has loaded. */
function RouteOutlet({ route: requestedRoute, onRender }: { route: Route; onRender?: () => void }) {
  const [loaded, setLoaded] = useState<{ View: ComponentType<Route>; route: Route }>();

  // useEffect would start loading only after the next paint.
  useLayoutEffect(() => {
    let isCurrent = true;
    getArea(requestedRoute)
      .loadModule()
      .then(
        (module) => isCurrent && setLoaded({ View: module.default, route: requestedRoute }),
        () => showToast(messages.moduleLoadFailed),
      );
    return () => void (isCurrent = false);
  }, [requestedRoute]);
  useLayoutEffect(() => onRender?.(), [loaded]);

  return loaded ? (
    <ErrorBoundary key={formatRoutePath(loaded.route)}>
      <loaded.View {...loaded.route} />
    </ErrorBoundary>
  ) : null;
}

/** Contains a screen's render error, so that the tab bar and an active walk keep running. */
function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [error, resetError] = useErrorBoundary(console.error) as [unknown, () => void];
  if (!error) return <>{children}</>;
  return (
    <Screen title={messages.appName} backHref="#/">
      <EmptyState
        icon="warning"
        tone="neutral"
        title={messages.renderErrorTitle}
        action={<Button onClick={resetError}>{messages.retry}</Button>}
        body={messages.renderErrorBody}
      />
    </Screen>
  );
}
