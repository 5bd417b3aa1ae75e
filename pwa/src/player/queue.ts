// The Up next queue. It is held outside useQuery, because playback and downloads read it while no screen does.
import { computed } from "@preact/signals";
import { sendRequest } from "../data/api";
import { deleteResource, saveChange, updateResource } from "../data/changes";
import { applyChanges, pendingChanges } from "../data/optimistic";
import { createPersistentSignal } from "../data/persistentSignal";
import type { ResourceChange } from "../data/stored";
import type { Episode, QueueEntry } from "../data/types";
import { saveBookmark } from "./bookmarks";
import { episodesPath, getEpisodePath } from "./episode";
import { messages } from "./messages";

const queuePath = "/api/queue";
const storedEntries = createPersistentSignal<QueueEntry[]>("player.queue", []);

/** An entry is also an episode, so it is renamed and deleted with it. */
const applyQueueChanges = (entries: QueueEntry[], changes: ResourceChange[]) =>
  applyChanges(episodesPath, applyChanges(queuePath, entries, changes), changes) ?? [];

/** The entries in play order, with the outbox's pending changes applied. */
export const queue = computed(() =>
  applyQueueChanges(storedEntries.value, pendingChanges.value).toSorted(
    (a, b) => a.rank - b.rank || a.id.localeCompare(b.id),
  ),
);

export const isQueued = (id: string) => queue.value.some((entry) => entry.id === id);

let latestRequestNumber = 0;

/** Fetches the queue. `acknowledgedChange` is applied first, so that it does not revert in the meantime. */
export async function refreshQueue(acknowledgedChange?: ResourceChange) {
  if (acknowledgedChange) storedEntries.value = applyQueueChanges(storedEntries.value, [acknowledgedChange]);
  const requestNumber = ++latestRequestNumber;
  const entries = await sendRequest<QueueEntry[]>("GET", queuePath);
  if (requestNumber === latestRequestNumber) storedEntries.value = entries;
}

const saveEntry = (entry: QueueEntry, title: string) =>
  saveChange({
    title,
    resource: `${queuePath}/${entry.id}`,
    method: "PUT",
    body: { rank: entry.rank },
    effect: { type: "put", value: entry },
  });

export const enqueueEpisode = (episode: Episode) =>
  saveEntry({ audio_bytes: 0, ...episode, rank: (queue.value.at(-1)?.rank ?? 0) + 1 }, messages.episodeQueued);

export const dequeueEpisode = (id: string) => deleteResource(`${queuePath}/${id}`, messages.episodeDequeued);

/** Returns the rank that puts an entry at `index` among `otherEntries`, which are in play order. */
export function computeRank(otherEntries: Pick<QueueEntry, "rank">[], index: number) {
  const [previous, next] = [otherEntries[index - 1]?.rank, otherEntries[index]?.rank];
  if (previous === undefined) return (next ?? 2) - 1;
  return next === undefined ? previous + 1 : (previous + next) / 2;
}

export function moveEntry(entry: QueueEntry, index: number) {
  const otherEntries = queue.value.filter(({ id }) => id !== entry.id);
  return saveEntry({ ...entry, rank: computeRank(otherEntries, index) }, messages.queueReordered);
}

/** Sets the played state and resets the position. A played episode leaves the queue. */
export async function setPlayed(id: string, played: boolean) {
  saveBookmark(id);
  await Promise.all([
    played && isQueued(id) && dequeueEpisode(id),
    updateResource(getEpisodePath(id), { played }, played ? messages.markedPlayed : messages.markedUnplayed),
  ]);
}
