import { signal } from "@preact/signals";
import { ApiError, sendRequest, UserError } from "../data/api";
import type { EpisodeDetail } from "../data/types";
import { getArtworkPath, getAudioPath, getEpisodePath, getTranscriptPath } from "./episode";
import { messages } from "./messages";

// worker/sw.ts serves audio and artwork from this cache.
const openCache = () => caches.open("episodes");

/** The downloaded episodes, by ID. */
export const downloadedEpisodes = signal<ReadonlyMap<string, EpisodeDetail>>(new Map());
/** The downloads in progress, by episode ID. `progress` is from 0 to 1. */
export const activeDownloads = signal<Record<string, { progress: number; controller: AbortController } | undefined>>(
  {},
);

/** Returns the JSON stored for `path` by `downloadEpisode`. */
export async function readDownloadedJson<T>(path: string) {
  return (await (await (await openCache()).match(path))?.json()) as T | undefined;
}

export async function reloadDownloads() {
  const paths = (await (await openCache()).keys()).map(({ url }) => new URL(url).pathname);
  const episodePaths = paths.filter((path) => /^\/api\/episodes\/[^/]+$/.test(path));
  const episodes = await Promise.all(episodePaths.map(readDownloadedJson<EpisodeDetail>));
  downloadedEpisodes.value = new Map(episodes.flatMap((episode) => (episode ? [[episode.id, episode]] : [])));
}

/** Downloads an episode's audio, artwork, transcript and metadata. A failure deletes them all. */
export async function downloadEpisode(id: string) {
  const controller = new AbortController();
  const reportProgress = (progress?: number) =>
    (activeDownloads.value = {
      ...activeDownloads.value,
      [id]: progress === undefined ? undefined : { progress, controller },
    });
  reportProgress(0);
  try {
    const [episode, transcript] = await Promise.all([
      sendRequest<EpisodeDetail>("GET", getEpisodePath(id)),
      sendRequest("GET", getTranscriptPath(id)),
    ]);
    const cache = await openCache();
    await cache.put(getAudioPath(id), await fetchWithProgress(getAudioPath(id), controller.signal, reportProgress));
    // Artwork is optional.
    if (episode.has_artwork) await cache.add(getArtworkPath(id)).catch(console.warn);
    await cache.put(getTranscriptPath(id), Response.json(transcript));
    // The metadata is written last, because reloadDownloads treats it as the completion marker.
    await cache.put(getEpisodePath(id), Response.json(episode));
    await reloadDownloads();
  } catch (cause) {
    await deleteDownload(id);
    if (!controller.signal.aborted) throw toUserError(id, cause);
  } finally {
    reportProgress();
  }
}

/** Replaces the metadata of a downloaded episode, and its transcript if that may have grown. */
export async function updateDownload(episode: EpisodeDetail) {
  const stored = downloadedEpisodes.peek().get(episode.id);
  if (!stored || JSON.stringify(stored) === JSON.stringify(episode)) return;
  const transcript = !stored.quiz_ready && (await sendRequest("GET", getTranscriptPath(episode.id)));
  const cache = await openCache();
  // The download may have been deleted during the request.
  if (!(await cache.match(getAudioPath(episode.id)))) return;
  if (transcript) await cache.put(getTranscriptPath(episode.id), Response.json(transcript));
  await cache.put(getEpisodePath(episode.id), Response.json(episode));
  await reloadDownloads();
}

export async function deleteDownload(id: string) {
  const cache = await openCache();
  for (const getPath of [getEpisodePath, getTranscriptPath, getArtworkPath, getAudioPath])
    await cache.delete(getPath(id));
  await reloadDownloads();
}

/** Returns a streaming response that calls `onProgress`, so that the audio is never held in memory. */
async function fetchWithProgress(path: string, signal: AbortSignal, onProgress: (progress: number) => void) {
  const { ok, status, body, headers } = await fetch(path, { signal, cache: "no-store" });
  if (!ok || !body) throw new ApiError("not_found", `GET ${path}: status ${status}`, messages.audioMissing);
  const totalBytes = Number(headers.get("Content-Length")) || Infinity;
  let receivedBytes = 0;
  const progressStream = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onProgress((receivedBytes += chunk.length) / totalBytes);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(progressStream), { headers });
}

function toUserError(id: string, cause: unknown) {
  if (cause instanceof ApiError) return cause;
  const isQuotaError = cause instanceof DOMException && cause.name === "QuotaExceededError";
  return new UserError(`download episode ${id}`, isQuotaError ? messages.quotaExceeded : messages.downloadInterrupted, {
    cause,
  });
}
