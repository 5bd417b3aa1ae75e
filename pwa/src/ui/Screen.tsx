import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { pendingItems, rejectedItems, type OutboxItem } from "../data/outbox";
import { serverReachable, useIsDemo } from "../data/query";
import { Button } from "./Button";
import { useFocusOnMount } from "./hooks";
import { Icon } from "./Icon";
import { messages } from "./messages";
import { navigateBack, navigateTo } from "./router";

interface Props {
  title: string;
  /** The back button's target when there is no history. If undefined, a settings button is shown instead. */
  backHref?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/**
 * Where a screen is rendered. "main" is the only pane of the narrow layout, or the wide layout's detail pane. A
 * "background list" has a detail open beside it, which then owns the focus, the document's title and the status.
 */
export const PaneContext = createContext<"main" | "list" | "background list">("main");

/** The layout of every screen: a header and a content column. */
export function Screen({ title, backHref, actions, children }: Props) {
  const pane = useContext(PaneContext);
  const isForeground = pane !== "background list";
  const headingRef = useFocusOnMount(isForeground);
  useEffect(() => {
    if (isForeground) document.title = messages.documentTitle(title);
  }, [title, isForeground]);
  const isDemo = useIsDemo();
  const Content = pane === "main" ? "main" : "section";
  const goBack = pane === "main" ? navigateBack : navigateTo;

  return (
    <div class="screen">
      <header class={backHref && "nested"}>
        {backHref && <Button variant="text" icon="back" label={messages.back} onClick={() => goBack(backHref)} />}
        <h1 class="grow truncate" ref={headingRef} tabIndex={-1}>
          {title}
        </h1>
        {isForeground && isDemo && (
          <span class="chip" title={messages.demoHint}>
            {messages.demo}
          </span>
        )}
        {isForeground && <SyncStatus />}
        {actions}
        {!backHref && (
          <Button variant="text" class="settings-link" icon="settings" label={messages.settings} href="#/settings" />
        )}
      </header>
      <Content class="stack" aria-label={pane === "main" ? undefined : title}>
        {children}
      </Content>
    </div>
  );
}

const countChanges = (items: OutboxItem[]) => items.filter((item) => item.change).length;

/** The number of changes that the server has rejected or not yet received, or else whether it is unreachable. */
function SyncStatus() {
  const [rejectedCount, pendingCount] = [countChanges(rejectedItems.value), countChanges(pendingItems.value)];
  if (rejectedCount + pendingCount > 0) {
    return (
      <a class="sync-status" href="#/outbox">
        <span class={`chip pending-chip ${rejectedCount > 0 ? "tone-danger" : "tone-idea"}`}>
          <Icon name={rejectedCount > 0 ? "warning" : "cloud-up"} size={16} />
          {rejectedCount > 0 ? messages.rejectedChangeCount(rejectedCount) : messages.pendingChangeCount(pendingCount)}
        </span>
      </a>
    );
  }
  return serverReachable.value ? null : (
    <span class="chip tone-neutral">
      <Icon name="cloud-off" size={16} />
      {messages.offline}
    </span>
  );
}
