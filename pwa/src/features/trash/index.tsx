import "./trash.css";
import { saveChange } from "../../data/changes";
import { formatDateTime, joinDetails } from "../../data/format";
import { sendMutation, useQuery } from "../../data/query";
import type { components } from "../../data/schema";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Caption } from "../../ui/lists";
import { EmptyState, IconTile, QueryView, type IconProps } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { showToast } from "../../ui/toast";
import { messages } from "./messages";

type TrashItem = components["schemas"]["TrashItem"];

const trashPath = "/api/trash";
const msPerHour = 3_600_000;

const kindIcons: Record<Exclude<TrashItem["kind"], "photo">, IconProps> = {
  walk: { icon: "route", tone: "accent" },
  idea: { icon: "bulb", tone: "idea" },
  mark: { icon: "quote", tone: "listening" },
  dog: { icon: "paw", tone: "accent" },
  episode: { icon: "headphones", tone: "listening" },
};

/** Sends a request that takes the item `id` out of the trash, and hides the item meanwhile. */
async function removeFromTrash(id: string, title: string, method: "POST" | "DELETE", path: string) {
  if (await saveChange({ title, method, path, resource: `${trashPath}/${id}`, effect: { type: "delete" } }))
    showToast(title);
}

const restoreItem = ({ kind, id }: TrashItem) =>
  removeFromTrash(id, messages.restored, "POST", `/api/${kind}s/${id}/restore`);

const eraseItem = ({ kind, id }: TrashItem) =>
  removeFromTrash(id, messages.erased, "DELETE", `${trashPath}/${kind}/${id}`);

// This bypasses the outbox: sent later, it would also erase the items deleted in between.
const eraseAllItems = () => sendMutation("DELETE", trashPath);

function formatTimeLeft(expiresAt: string) {
  const hourCount = Math.max(1, Math.round((Date.parse(expiresAt) - Date.now()) / msPerHour));
  return hourCount > 24 ? messages.daysLeft(Math.round(hourCount / 24)) : messages.hoursLeft(hourCount);
}

/** The deleted items that can still be restored. */
export default function TrashScreen() {
  return (
    <Screen title={messages.title} backHref="#/settings">
      <QueryView query={useQuery<TrashItem[]>(trashPath)}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState icon="trash" tone="neutral" title={messages.emptyTitle} body={messages.emptyBody} />
          ) : (
            <>
              <p class="footnote">{messages.retention}</p>
              <ul class="list">
                {items.map((item) => (
                  <TrashRow key={`${item.kind}/${item.id}`} item={item} />
                ))}
              </ul>
              <ConfirmButton variant="danger" icon="trash" {...messages.eraseAll} onConfirm={eraseAllItems} />
            </>
          )
        }
      </QueryView>
    </Screen>
  );
}

function TrashRow({ item }: { item: TrashItem }) {
  return (
    <li class="trash-item">
      <div class="row">
        {item.kind === "photo" ? (
          <img class="icon-tile" src={`${trashPath}/photo/${item.id}/picture`} alt="" loading="lazy" />
        ) : (
          <IconTile {...kindIcons[item.kind]} />
        )}
        <Caption title={item.title}>{joinDetails(messages.kinds[item.kind], formatDateTime(item.at))}</Caption>
      </div>
      <div class="cluster">
        <span class="grow muted small">{formatTimeLeft(item.expires_at)}</span>
        <ConfirmButton variant="text" {...messages.erase(item.title)} onConfirm={() => eraseItem(item)} />
        <Button variant="text" onClick={() => restoreItem(item)}>
          {messages.restore}
        </Button>
      </div>
    </li>
  );
}
