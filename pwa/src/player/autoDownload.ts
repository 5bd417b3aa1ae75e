import { createPersistentSignal } from "../data/persistentSignal";
import type { QueueEntry } from "../data/types";
import { activeDownloads, deleteDownload, downloadedEpisodes, downloadEpisode } from "./downloads";

export const bytesPerMegabyte = 2 ** 20;

/** The space for automatic downloads. It does not count or remove those that the user started. */
export const storageLimitMegabytes = createPersistentSignal("player.storageLimit", 500);

/** The episodes downloaded automatically. One that the user has since removed stays listed, so it is not fetched again. */
const automaticIds = createPersistentSignal<string[]>("player.automaticDownloads", []);

/** Returns, in order, the IDs of the entries whose audio is stored and fits in what earlier ones leave of `limitBytes`. */
export function planDownloads(entries: Pick<QueueEntry, "id" | "audio_bytes">[], limitBytes: number) {
  const ids: string[] = [];
  let freeBytes = limitBytes;
  for (const { id, audio_bytes } of entries) {
    if (audio_bytes === 0 || audio_bytes > freeBytes) continue;
    ids.push(id);
    freeBytes -= audio_bytes;
  }
  return ids;
}

function isConnectionMetered() {
  const { connection } = navigator as { connection?: { type?: string; saveData?: boolean } };
  return connection?.type === "cellular" || connection?.saveData;
}

/** Makes the automatic downloads match `entries`. It never removes the episode `loadedId`, which is in the player. */
export async function syncDownloads(entries: QueueEntry[], loadedId?: string) {
  const isManual = (id: string) => downloadedEpisodes.value.has(id) && !automaticIds.value.includes(id);
  const plannedIds = planDownloads(
    entries.filter(({ id }) => !isManual(id)),
    storageLimitMegabytes.value * bytesPerMegabyte,
  );
  for (const id of automaticIds.value.filter((id) => id !== loadedId && !plannedIds.includes(id))) {
    await deleteDownload(id);
    automaticIds.value = automaticIds.value.filter((other) => other !== id);
  }
  for (const id of plannedIds) {
    if (isConnectionMetered() || automaticIds.value.includes(id) || activeDownloads.value[id]) continue;
    await downloadEpisode(id);
    automaticIds.value = [...automaticIds.value, id];
  }
}
