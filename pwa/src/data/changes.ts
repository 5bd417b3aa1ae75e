import { discardDraft } from "./drafts";
import { submitRequest } from "./outbox";
import { serverReachable } from "./query";
import type { OutboxRequest, ResourceChange } from "./stored";

/** How long `saveChange` waits for the server's verdict. */
const responseTimeoutMs = 2500;

export interface Change extends ResourceChange, Pick<OutboxRequest, "method" | "body"> {
  /** The request path. The default is `resource`. */
  path?: string;
  /** Fields that the response must echo, such as `{ id }`. By default any successful response is accepted. */
  expectedAck?: OutboxRequest["receipt"];
}

/**
 * Saves an edit, creation, deletion or restoration through the outbox, so that it works offline and survives a reload.
 * The route must be idempotent: give a new resource an ID from `generateId`.
 *
 *     await saveChange({
 *       title: messages.ideaEdited,
 *       resource: `/api/ideas/${id}`,
 *       method: "PATCH",
 *       body: { text },
 *       effect: { type: "update", fields: { text } },
 *     });
 *
 * Until the server acknowledges the request, `useQuery` applies `effect` to every response that holds the resource,
 * each screen's header counts the change as waiting, and `<PendingChip resource>` marks it.
 *
 * Resolves to true if the server has acknowledged the request, and to false if it is still waiting. A rejection within
 * `responseTimeoutMs` withdraws the request and throws its ApiError. A later one sets it aside in the outbox.
 */
export async function saveChange({ method, path, body, expectedAck = {}, ...change }: Change) {
  const { resource, effect } = change;
  const isAcknowledged = await submitRequest(
    {
      noun: "change",
      lane: resource,
      at: Date.now(),
      method,
      path: path ?? resource,
      body,
      receipt: expectedAck,
      change,
    },
    serverReachable.value ? responseTimeoutMs : 0,
  );
  if (effect?.type === "delete") discardDraft(resource);
  return isAcknowledged;
}

/** Saves `fields` with PATCH `resource`. They are shown as they are sent, so they must have the response's names. */
export const updateResource = (resource: string, fields: object, title: string) =>
  saveChange({ title, resource, method: "PATCH", body: fields, effect: { type: "update", fields } });

export const deleteResource = (resource: string, title: string) =>
  saveChange({ title, resource, method: "DELETE", effect: { type: "delete" } });

/** Undoes `deleteResource` with POST `resource`/restore. */
export const restoreResource = (resource: string, title: string) =>
  saveChange({ title, resource, method: "POST", path: `${resource}/restore`, effect: { type: "restore" } });
