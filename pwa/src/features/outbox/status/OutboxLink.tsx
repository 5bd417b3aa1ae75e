import { pendingItems, rejectedItems, type OutboxItem } from "../../../data/outbox";
import { Icon, type IconName } from "../../../ui/Icon";
import { isInstalled } from "../../../ui/installation";
import type { Tone } from "../../../ui/primitives";
import { messages } from "./messages";

/** "2 walks and 1 voice idea", or "" if `items` is empty. */
function formatItemCounts(items: OutboxItem[]) {
  const groups = [...Map.groupBy(items, (item) => item.noun)];
  return groups.length > 0 ? messages.list(groups.map(([noun, group]) => messages.itemCount(noun, group.length))) : "";
}

function getStatus(): [Tone, IconName, string] {
  const [pending, rejected] = [formatItemCounts(pendingItems.value), formatItemCounts(rejectedItems.value)];
  if (rejected)
    return [
      "danger",
      "warning",
      pending ? messages.rejectedAndPending(rejected, pending) : messages.rejected(rejected),
    ];
  if (pending) return ["idea", "cloud-up", messages.pending(pending)];
  return isInstalled.value
    ? ["progress", "cloud-check", messages.offlineReady]
    : ["neutral", "cloud-off", messages.notOfflineReady];
}

/** A link to the outbox, labelled with its contents or with offline readiness. */
export function OutboxLink() {
  const [tone, icon, text] = getStatus();
  return (
    <a class={`status-link cluster tone-${tone}`} href="#/outbox">
      <Icon name={icon} size={20} />
      {text}
      <Icon name="forward" size={14} />
    </a>
  );
}
