// Applies writes that the server has not yet acknowledged to the responses that the screens read.
import { signal } from "@preact/signals";
import type { ResourceChange } from "./stored";

/** The changes of the outbox's pending requests, oldest first. */
export const pendingChanges = signal<ResourceChange[]>([]);

/** Reports whether a write to `resource`, such as "/api/ideas/abc", is waiting in the outbox. */
export const hasPendingChange = (resource: string) =>
  pendingChanges.value.some((change) => change.resource === resource);

/** Applies `changes` to `data`, the response to GET `path`. Returns `data` itself if none concerns it. */
export function applyChanges<T>(path: string, data: T | undefined, changes: ResourceChange[]) {
  const isUndone = ({ resource, effect }: ResourceChange, index: number) =>
    effect?.type === "delete" &&
    changes.slice(index).some((later) => later.resource === resource && later.effect?.type === "restore");
  return changes
    .filter((change, index) => !isUndone(change, index))
    .reduce<unknown>((result, change) => applyChange(path, result, change), data) as T | undefined;
}

function applyChange(path: string, data: unknown, { resource, effect }: ResourceChange) {
  if (!effect || effect.type === "restore") return data;
  const applyToItem = (item: unknown) => {
    if (effect.type === "delete") return undefined;
    return effect.type === "put" ? effect.value : isRecord(item) ? { ...item, ...effect.fields } : item;
  };
  if (path === resource) return applyToItem(data);

  const [collectionName = "", id] = resource.split("/").slice(-2);
  const isInsertion = effect.type === "put" && resource === `${path}/${id}`;
  // A list that was never fetched still shows what was created on this device.
  if (data === undefined) return isInsertion ? [effect.value] : data;
  const applyToList = (list: unknown[]): unknown[] => {
    const index = list.findIndex((item) => isRecord(item) && String(item.id) === id);
    if (index < 0) return isInsertion ? [effect.value, ...list] : list;
    return effect.type === "delete" ? list.toSpliced(index, 1) : list.with(index, applyToItem(list[index]));
  };
  if (isList(data)) return path.split("?")[0]?.endsWith(`/${collectionName}`) ? applyToList(data) : data;
  if (!isRecord(data) || !isList(data[collectionName])) return data;
  const list = applyToList(data[collectionName]);
  return list === data[collectionName] ? data : { ...data, [collectionName]: list };
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isList = (value: unknown): value is unknown[] => Array.isArray(value);
