import { computed, signal } from "@preact/signals";
import { getUserMessage } from "../data/api";
import { fetchAndCache, serverReachable, subscribeToChanges } from "../data/query";
import type { EpisodeDetail } from "../data/types";
import { storageLimitMegabytes, syncDownloads } from "./autoDownload";
import { downloadedEpisodes, reloadDownloads, updateDownload } from "./downloads";
import { getEpisodePath, getEpisodePollDelayMs, type EpisodeInput } from "./episode";
import { currentEpisode, onEpisodeEnded, playEpisode, updateLoadedEpisode } from "./player";
import { queue, refreshQueue, setPlayed } from "./queue";

const pollIntervalMs = 5000;

/** Why the latest automatic download failed, if it did. */
export const downloadError = signal<string>();

/** Passes newer metadata, such as chapters written after transcription, to the player and the download. */
export async function propagateEpisode(episode: EpisodeDetail) {
  updateLoadedEpisode(episode);
  await updateDownload(episode);
}

const refreshEpisode = async (id: string) => propagateEpisode(await fetchAndCache<EpisodeDetail>(getEpisodePath(id)));

/** Returns the first queued episode, other than `excludedId`, whose audio is within reach. */
export function findNextPlayable(excludedId?: string): EpisodeInput | undefined {
  const entry = queue.value.find(
    ({ id, has_audio }) =>
      id !== excludedId && (downloadedEpisodes.value.has(id) || (has_audio && serverReachable.value)),
  );
  return entry && { ...downloadedEpisodes.value.get(entry.id), ...entry };
}

/** Starts the next episode without awaiting anything, because a hidden page may be frozen once it is silent. */
function playNextEpisode(endedId: string) {
  const next = findNextPlayable(endedId);
  if (next) playEpisode(next);
  setPlayed(endedId, true).catch(console.warn);
}

async function updateDownloads() {
  try {
    await syncDownloads(queue.value, currentEpisode.value?.id);
    downloadError.value = undefined;
  } catch (error) {
    downloadError.value = getUserMessage(error);
  }
  const unfinished = [...downloadedEpisodes.value.values()].filter(({ stage }) => stage !== "ready");
  await Promise.allSettled(unfinished.map(({ id }) => refreshEpisode(id)));
}

/** Keeps the queue and its downloads current, and plays it on when an episode ends. */
export function startQueueSync() {
  onEpisodeEnded(playNextEpisode);

  const refresh = () => void refreshQueue().catch(console.warn);
  subscribeToChanges((change) => void refreshQueue(change).catch(console.warn));
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
  setInterval(() => {
    if (!document.hidden && serverReachable.value && getEpisodePollDelayMs(queue.value)) refresh();
  }, pollIntervalMs);
  refresh();

  const loadedId = computed(() => currentEpisode.value?.id);
  loadedId.subscribe((id) => {
    if (id) refreshEpisode(id).catch(console.warn);
  });

  // Updates run one at a time, and only after the existing downloads are known.
  let lastUpdate = reloadDownloads().catch(console.warn);
  const scheduleUpdate = () => void (lastUpdate = lastUpdate.then(updateDownloads));
  for (const input of [queue, storageLimitMegabytes, loadedId]) input.subscribe(scheduleUpdate);
}
