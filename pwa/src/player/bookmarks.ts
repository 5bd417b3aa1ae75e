import { createPersistentSignal } from "../data/persistentSignal";
import type { Episode } from "../data/types";

const positions = createPersistentSignal<Record<string, number | undefined>>("player.bookmarks", {});
/** When each position last changed, in Unix milliseconds. */
const savedAt = createPersistentSignal<Record<string, number | undefined>>("player.bookmarkTimes", {});

/** Returns this device's playback position of episode `id`, in seconds. */
export const getBookmark = (id: string) => positions.value[id] ?? 0;

/** Stores the position. Undefined `seconds` resets it to the start. */
export function saveBookmark(id: string, seconds?: number) {
  positions.value = { ...positions.value, [id]: seconds };
  savedAt.value = { ...savedAt.value, [id]: Date.now() };
}

/** Returns the more recent of this device's position and the server's, which includes other devices. */
export function getResumeSeconds({ id, resume_s, resume_at }: Pick<Episode, "id"> & Partial<Episode>) {
  const bookmarkedAt = savedAt.value[id] ?? (positions.value[id] === undefined ? 0 : Infinity);
  return resume_at && Date.parse(resume_at) > bookmarkedAt ? (resume_s ?? 0) : getBookmark(id);
}
