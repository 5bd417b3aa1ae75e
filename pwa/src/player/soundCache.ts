// An offline cache of server-generated speech and excerpts.

/** The POST request that generates a sound. */
export interface SoundRequest {
  path: string;
  body: object;
}

const openCache = () => caches.open("sounds");
const getCacheKey = ({ path, body }: SoundRequest) => {
  const query = new URLSearchParams({ of: JSON.stringify(body) });
  return new URL(`${path}?${query.toString()}`, location.origin).href;
};

const synthesisTimeoutMs = 60_000;

/** Makes the cache contain exactly `sounds`. After one failure, the remaining sounds with that path are skipped. */
export async function syncSoundCache(sounds: SoundRequest[]) {
  const cache = await openCache();
  const missing = new Map(sounds.map((sound) => [getCacheKey(sound), sound]));
  for (const { url } of await cache.keys()) if (!missing.delete(url)) await cache.delete(url);
  const failedPaths = new Set<string>();
  for (const [key, { path, body }] of missing) {
    if (failedPaths.has(path)) continue;
    const request = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(synthesisTimeoutMs) };
    const response = await fetch(path, request).catch(() => undefined);
    if (response?.ok && response.headers.get("Content-Type")?.startsWith("audio/")) await cache.put(key, response);
    else failedPaths.add(path);
  }
}

// A single element, because iOS allows autoplay only on an element that a user gesture has started.
let audio: HTMLAudioElement | undefined;

/** Plays `sound` until it ends or `stopSignal` aborts. Returns false if it is not cached or cannot be played. */
export async function playCachedSound(sound: SoundRequest, stopSignal: AbortSignal) {
  const blob = await (await (await openCache()).match(getCacheKey(sound)))?.blob();
  if (!blob || stopSignal.aborted) return stopSignal.aborted;
  const element = (audio ??= new Audio());
  const src = (element.src = URL.createObjectURL(blob));
  const pauseElement = () => element.pause();
  stopSignal.addEventListener("abort", pauseElement);
  try {
    await element.play();
    if (!element.paused) await new Promise((resolve) => (element.onpause = element.onerror = resolve));
    return true;
  } catch {
    return stopSignal.aborted;
  } finally {
    stopSignal.removeEventListener("abort", pauseElement);
    URL.revokeObjectURL(src);
  }
}
