import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ApiError, sendRequest, type RequestBody } from "./api";
import { openDatabase } from "./db";
import { messages } from "./messages";
import { applyChanges, pendingChanges } from "./optimistic";
import type { ResourceChange } from "./stored";
import type { HttpMethod, ServerStatus } from "./types";

const maxStoredResponses = 300;
const maxMemoryResponses = 24;

/** The latest responses, readable synchronously so that back navigation renders data in the first frame. */
const memoryCache = new Map<string, unknown>();

const generation = signal(0);
/** False after a GET that failed with kind "unreachable". */
export const serverReachable = signal(true);

/** Refetches every mounted query. */
export function invalidateQueries() {
  generation.value++;
}

/**
 * Sends a write immediately and invalidates the queries. It throws if the server is unreachable, so it is only for a
 * request whose response the user needs now, such as resolving a link. Every other write uses `saveChange`.
 */
export async function sendMutation<T = undefined>(method: HttpMethod, path: string, body?: RequestBody) {
  const response = await sendRequest<T>(method, path, body);
  if (method === "DELETE") await evictResponses(path).catch(console.warn);
  invalidateQueries();
  return response;
}

/** Returns the cached response for `path`, if any. */
export async function readCachedResponse<T>(path: string) {
  return (memoryCache.get(path) ?? (await (await openDatabase()).get("replies", path))?.data) as T | undefined;
}

async function cacheResponse(path: string, data: unknown) {
  memoryCache.delete(path);
  memoryCache.set(path, data);
  for (const stalePath of [...memoryCache.keys()].slice(0, -maxMemoryResponses)) memoryCache.delete(stalePath);
  const { store } = (await openDatabase()).transaction("replies", "readwrite");
  await store.put({ path, data, at: Date.now() });
  const oldestPath = await store.index("at").getKey(IDBKeyRange.lowerBound(0));
  if (oldestPath && (await store.count()) > maxStoredResponses) await store.delete(oldestPath);
}

/** Deletes the cached responses for `path` and its subpaths, so that a deleted resource leaves the device. */
async function evictResponses(path: string) {
  const db = await openDatabase();
  const childPaths = await db.getAllKeys("replies", IDBKeyRange.bound(`${path}/`, `${path}/\uffff`));
  for (const evictedPath of [path, ...childPaths]) {
    memoryCache.delete(evictedPath);
    await db.delete("replies", evictedPath);
  }
}

type ChangeListener = (change: ResourceChange) => void;
const changeListeners = new Set<ChangeListener>();

/** Calls `listener` for each change that the server acknowledges, until the returned function is called. */
export function subscribeToChanges(listener: ChangeListener) {
  changeListeners.add(listener);
  return () => changeListeners.delete(listener);
}

/** Writes an acknowledged change into the cached and mounted responses, so that none reverts before its refetch. */
export async function commitChange(change: ResourceChange) {
  if (!change.effect) return;
  if (change.effect.type === "delete") await evictResponses(change.resource);
  for (const [path, data] of memoryCache) memoryCache.set(path, applyChanges(path, data, [change]));
  for (const listener of [...changeListeners]) listener(change);
  for await (const cursor of (await openDatabase()).transaction("replies", "readwrite").store) {
    const data = applyChanges(cursor.key, cursor.value.data, [change]);
    if (data !== cursor.value.data) await cursor.update({ ...cursor.value, data });
  }
}

/** Fetches `path` and, if `cache` is true, stores the response for offline use. */
export async function fetchAndCache<T>(path: string, cache = true) {
  // The response may predate a change that is acknowledged while it is in flight.
  const concurrentChanges: ResourceChange[] = [];
  const unsubscribe = subscribeToChanges((change) => concurrentChanges.push(change));
  try {
    const response = await sendRequest<T>("GET", path);
    serverReachable.value = true;
    const data = applyChanges(path, response, concurrentChanges);
    // A failed cache write must not discard the response.
    if (cache && data !== undefined) await cacheResponse(path, data).catch(console.warn);
    return applyChanges(path, response, concurrentChanges) ?? response;
  } catch (error) {
    const { kind } = error as ApiError;
    serverReachable.value = kind !== "unreachable";
    if (kind === "not_found") await evictResponses(path).catch(console.warn);
    throw error;
  } finally {
    unsubscribe();
  }
}

export interface Query<T> {
  /** The fetched or cached response. Undefined until either exists. */
  data?: T;
  error?: ApiError;
}

interface QueryOptions<T> {
  /** False disables caching, as for search results. */
  cache?: boolean;
  /** Returns the delay before the next fetch, or false to stop polling. */
  getPollDelayMs?: (data: T) => number | false;
}

/**
 * Returns the cached response for `path`, then the server's, with the outbox's pending changes applied. It refetches
 * after each `invalidateQueries`.
 */
export function useQuery<T>(path: string, { cache = true, getPollDelayMs }: QueryOptions<T> = {}): Query<T> {
  const [state, setState] = useState<Query<T> & { path?: string }>({});
  const currentGeneration = generation.value;

  useEffect(() => {
    let isActive = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const updateState = (update: (previous: Query<T>) => Query<T>) => {
      if (isActive) setState((previous) => ({ ...update(previous.path === path ? previous : {}), path }));
    };
    const cacheRead = readCachedResponse<T>(path).then(
      (data) => updateState((previous) => ({ data, ...previous })),
      console.warn,
    );
    const fetchData = async () => {
      try {
        const data = await fetchAndCache<T>(path, cache);
        updateState(() => ({ data }));
        // Polling stops while the page is hidden; startCacheRefresh invalidates the query when it is visible again.
        const pollDelayMs = !document.hidden && getPollDelayMs?.(data);
        if (pollDelayMs && isActive) timer = setTimeout(() => void fetchData(), pollDelayMs);
      } catch (cause) {
        const error = cause as ApiError;
        await cacheRead;
        updateState((previous) => ({ data: error.kind === "not_found" ? undefined : previous.data, error }));
      }
    };
    void fetchData();
    const unsubscribe = subscribeToChanges((change) =>
      updateState((previous) => ({ ...previous, data: applyChanges(path, previous.data, [change]) })),
    );
    return () => {
      unsubscribe();
      isActive = false;
      clearTimeout(timer);
    };
  }, [path, currentGeneration]);

  const { data, error }: Query<T> = state.path === path ? state : { data: memoryCache.get(path) as T | undefined };
  const changes = pendingChanges.value;
  const changedData = useMemo(() => applyChanges(path, data, changes), [path, data, changes]);
  if (data !== undefined && changedData === undefined)
    return { error: new ApiError("not_found", `GET ${path}: deletion is pending`, messages.resourceDeleted) };
  return { data: changedData, error };
}

export const statusPath = "/api/status";

/** Reports whether the server is `leash demo`. */
export const useIsDemo = () => useQuery<ServerStatus>(statusPath).data?.demo;
