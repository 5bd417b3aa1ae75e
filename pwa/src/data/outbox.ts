import { batch, computed, effect, signal } from "@preact/signals";
import { ApiError, getUserMessage, sendRequest, type ErrorKind } from "./api";
import { openDatabase } from "./db";
import { messages } from "./messages";
import { pendingChanges } from "./optimistic";
import { commitChange, invalidateQueries } from "./query";
import type { OutboxRequest, ResourceChange } from "./stored";
import { upgradeRequest } from "./typedIdea";

/** The pending requests, or the rejected requests, that share one ordering key. */
export interface OutboxItem extends Pick<OutboxRequest, "noun" | "lane" | "at" | "refused" | "change"> {
  keys: number[];
}

const items = signal<OutboxItem[]>([]);
export const pendingItems = computed(() => items.value.filter((item) => !item.refused));
export const rejectedItems = computed(() => items.value.filter((item) => item.refused));
/** The user message of the last retryable failure in the latest flush. */
export const lastFlushError = signal<string>();

/** Error kinds that reject the request itself. Every other failure is retried. */
const permanentErrorKinds: ErrorKind[] = ["invalid", "too_large", "conflict", "not_found"];
const initialRetryDelayMs = 1000;
const maxRetryDelayMs = 30_000;
const baseTimeoutMs = 20_000;
const minBytesPerMs = 10;

/** Stores `request` and starts a flush. The request is durable once the promise resolves. */
export async function enqueueRequest(request: OutboxRequest) {
  await (await openDatabase()).add("outbox", request);
  await reloadOutbox();
  void flushOutbox();
}

/** Callbacks of `submitRequest` calls that await an outcome, by outbox key. `error` is unset for an acknowledgement. */
const outcomeCallbacks = new Map<number, (error?: ApiError) => void>();

/**
 * Stores `request` and waits up to `timeoutMs` for one attempt to send it. Resolves to whether it was acknowledged. If
 * the server rejects it in that time, it is withdrawn and the ApiError is thrown.
 */
export async function submitRequest(request: OutboxRequest, timeoutMs: number) {
  const key = await (await openDatabase()).add("outbox", request);
  const outcome: { isFinal?: boolean; error?: ApiError } = {};
  outcomeCallbacks.set(key, (error) => Object.assign(outcome, { isFinal: true, error }));
  await reloadOutbox();
  await Promise.race([flushOutbox().catch(console.warn), new Promise((resolve) => setTimeout(resolve, timeoutMs))]);
  outcomeCallbacks.delete(key);
  if (outcome.error) throw outcome.error;
  return outcome.isFinal ?? false;
}

/** Enqueues a PUT request whose response must echo `id`. */
export const enqueuePut = (id: string, request: Omit<OutboxRequest, "method" | "receipt">) =>
  enqueueRequest({ ...request, method: "PUT", receipt: { id } });

/** Reloads `pendingItems`, `rejectedItems` and `pendingChanges` from IndexedDB. */
export async function reloadOutbox() {
  const itemsByGroup = new Map<string, OutboxItem>();
  const changes: ResourceChange[] = [];
  const store = (await openDatabase()).transaction("outbox").store;
  for await (const { key, value } of store) {
    const { noun, lane, at, refused, change } = upgradeRequest(value);
    const group = `${refused ? "refused" : "waiting"} ${lane}`;
    const keys = [...(itemsByGroup.get(group)?.keys ?? []), key];
    itemsByGroup.set(group, { noun, lane, at, refused, change, keys });
    if (change && !refused) changes.push(change);
  }
  batch(() => {
    items.value = [...itemsByGroup.values()];
    // An empty list keeps its identity, so that a walk's uploads do not render every query again.
    if (changes.length + pendingChanges.peek().length > 0) pendingChanges.value = changes;
  });
}

let currentFlush: Promise<void> = Promise.resolve();
let queuedFlush: Promise<void> | undefined;

/** Attempts every pending request once. Calls made during a flush share one subsequent flush. */
export function flushOutbox() {
  const startFlush = () => {
    queuedFlush = undefined;
    return sendPendingItems();
  };
  queuedFlush ??= currentFlush = currentFlush.then(startFlush, startFlush);
  return queuedFlush;
}

async function sendPendingItems() {
  await reloadOutbox();
  let errorMessage: string | undefined;
  let delivered = false;
  for (const { keys } of pendingItems.value) {
    try {
      for (const key of keys) await sendStoredRequest(key);
      delivered = true;
    } catch (error) {
      errorMessage = getUserMessage(error);
    }
  }
  lastFlushError.value = errorMessage;
  await reloadOutbox();
  if (delivered) invalidateQueries();
}

/** Deletes the request at `key` if acknowledged, marks it if rejected, and throws on a retryable failure. */
async function sendStoredRequest(key: number) {
  const db = await openDatabase();
  const request = await db.get("outbox", key);
  if (!request) return;
  const rejection = await deliverRequest(request);
  if (!rejection && request.change) await commitChange(request.change).catch(console.warn);
  const reportOutcome = outcomeCallbacks.get(key);
  reportOutcome?.(rejection);
  if (rejection && !reportOutcome) await db.put("outbox", { ...request, refused: rejection.userMessage }, key);
  else await db.delete("outbox", key);
}

/** Returns the server's rejection of the request, or undefined if it is acknowledged. Throws on a retryable failure. */
async function deliverRequest({ method, path, body, receipt: expectedAck }: OutboxRequest) {
  const bodyBytes = body instanceof Blob ? body.size : JSON.stringify(body ?? "").length;
  const timeoutMs = Math.ceil(baseTimeoutMs + bodyBytes / minBytesPerMs);
  try {
    const response = await sendRequest<Record<string, unknown> | undefined>(method, path, body, timeoutMs);
    if (Object.entries(expectedAck).every(([field, value]) => response?.[field] === value)) return undefined;
  } catch (error) {
    if (!(error instanceof ApiError && permanentErrorKinds.includes(error.kind))) throw error;
    return method === "DELETE" && error.kind === "not_found" ? undefined : error;
  }
  const message = `${method} ${path}: response does not contain ${JSON.stringify(expectedAck)}`;
  throw new ApiError("unreachable", message, messages.unexpectedResponse);
}

export async function loadItemRequests(item: OutboxItem) {
  const db = await openDatabase();
  const requests = await Promise.all(item.keys.map((key) => db.get("outbox", key)));
  return requests.filter((request) => request !== undefined);
}

/** Clears the rejection of `item` and flushes the outbox. */
export async function retryItem(item: OutboxItem) {
  const tx = (await openDatabase()).transaction("outbox", "readwrite");
  for (const key of item.keys) {
    const request = await tx.store.get(key);
    if (request) await tx.store.put({ ...request, refused: undefined }, key);
  }
  await tx.done;
  await flushOutbox();
}

/** Deletes `item` without sending it. This loses data, so call it only after the user confirms. */
export async function discardItem(item: OutboxItem) {
  const db = await openDatabase();
  await Promise.all(item.keys.map((key) => db.delete("outbox", key)));
  await reloadOutbox();
}

/**
 * Flushes at launch and on `online` and `visibilitychange`. Neither event reports that the server is reachable, so
 * pending items are also retried with exponential backoff.
 */
export function startOutboxSync() {
  const triggerCount = signal(0);
  const triggerFlush = () => {
    triggerCount.value++;
    void flushOutbox();
  };
  addEventListener("online", triggerFlush);
  document.addEventListener("visibilitychange", triggerFlush);

  // Each trigger resets the backoff.
  const backoffKey = computed(() => (pendingItems.value.length > 0 ? triggerCount.value : undefined));
  effect(() => {
    if (backoffKey.value === undefined) return;
    let timer: ReturnType<typeof setTimeout>;
    const scheduleRetry = (delayMs: number) => {
      timer = setTimeout(() => {
        void flushOutbox();
        scheduleRetry(Math.min(2 * delayMs, maxRetryDelayMs));
      }, delayMs);
    };
    scheduleRetry(initialRetryDelayMs);
    return () => clearTimeout(timer);
  });
  triggerFlush();
}
