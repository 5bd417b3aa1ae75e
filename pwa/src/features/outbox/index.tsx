import { formatDateTime } from "../../data/format";
import {
  discardItem,
  flushOutbox,
  lastFlushError,
  loadItemRequests,
  pendingItems,
  rejectedItems,
  retryItem,
  type OutboxItem,
} from "../../data/outbox";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { saveFile } from "../../ui/download";
import { isInstalled, isStoragePersistent } from "../../ui/installation";
import { Caption } from "../../ui/lists";
import { Callout, IconTile, Section } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { exportRequests } from "./export";
import { messages } from "./messages";

async function exportItem(item: OutboxItem) {
  const [first, ...rest] = await loadItemRequests(item);
  if (first) saveFile(exportRequests([first, ...rest]));
}

/** The outbox's pending and rejected items, and the app's offline readiness. */
export default function OutboxScreen() {
  const isEmpty = pendingItems.value.length + rejectedItems.value.length === 0;
  const isPersistent = isStoragePersistent.value;
  return (
    <Screen title={messages.title} backHref="#/">
      {rejectedItems.value.length > 0 && (
        <Section title={messages.rejectedTitle}>
          <ul class="stack">
            {rejectedItems.value.map((item) => (
              <RejectedItem key={item.lane} item={item} />
            ))}
          </ul>
        </Section>
      )}
      {pendingItems.value.length > 0 && <PendingSection />}
      <Section title={messages.readinessTitle}>
        <ul class="list">
          {isEmpty && <ReadinessRow ok {...messages.synced} />}
          <ReadinessRow ok={isInstalled.value} {...(isInstalled.value ? messages.installed : messages.notInstalled)} />
          <ReadinessRow ok={isPersistent} {...(isPersistent ? messages.persistent : messages.notPersistent)} />
        </ul>
      </Section>
    </Screen>
  );
}

function PendingSection() {
  return (
    <Section title={messages.pendingTitle} action={{ label: messages.flush, onClick: flushOutbox }}>
      <div class="stack">
        {lastFlushError.value && (
          <Callout icon="cloud-off">
            {lastFlushError.value} {messages.pendingHint}
          </Callout>
        )}
        <ul class="list">
          {pendingItems.value.map((item) => (
            <li key={item.lane} class="row">
              <IconTile icon={item.noun === "walk" ? "route" : "cloud-up"} tone="idea" />
              <ItemCaption item={item} />
              <Button
                variant="text"
                icon="download"
                label={messages.exportItem(item.noun)}
                onClick={() => exportItem(item)}
              />
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

const ItemCaption = ({ item }: { item: OutboxItem }) => (
  <Caption title={item.change?.title ?? messages.itemTitle(item.noun)}>{formatDateTime(item.at)}</Caption>
);

function RejectedItem({ item }: { item: OutboxItem }) {
  return (
    <li class="list">
      <div class="row">
        <IconTile icon="warning" tone="danger" />
        <ItemCaption item={item} />
        <ConfirmButton variant="text" {...messages.deleteItem(item.noun)} onConfirm={() => discardItem(item)} />
      </div>
      <div class="card stack">
        <p>{item.refused}</p>
        <div class="cluster">
          <Button class="grow" icon="download" onClick={() => exportItem(item)}>
            {messages.export}
          </Button>
          <Button class="grow" icon="refresh" onClick={() => retryItem(item)}>
            {messages.retry}
          </Button>
        </div>
      </div>
    </li>
  );
}

function ReadinessRow({ ok, title, detail }: { ok: boolean; title: string; detail: string }) {
  return (
    <li class="row">
      <IconTile icon={ok ? "check" : "info"} tone={ok ? "progress" : "idea"} />
      <Caption title={title}>{detail}</Caption>
    </li>
  );
}
