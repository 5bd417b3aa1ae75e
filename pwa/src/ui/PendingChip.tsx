import { hasPendingChange } from "../data/optimistic";
import { Icon } from "./Icon";
import { messages } from "./messages";

/** Marks `resource`, such as "/api/ideas/abc", while a change to it is waiting in the outbox. */
export function PendingChip({ resource }: { resource: string }) {
  return hasPendingChange(resource) ? (
    <span class="chip pending-chip tone-idea">
      <Icon name="cloud-up" size={16} />
      {messages.resourcePending}
    </span>
  ) : null;
}
