import { createPersistentSignal } from "../data/persistentSignal";
import type { TimeRange } from "../data/types";

export const skipsAdverts = createPersistentSignal("player.skipAdverts", false);

/** Longer than the interval of timeupdate events at any speed. */
const entryWindowSeconds = 3;

/** Returns the advert that playback has just entered at `seconds`. A seek into the middle of one finds none. */
export const findEnteredAdvert = (adverts: TimeRange[], seconds: number) =>
  adverts.find(
    ({ start_s, end_s }) => seconds >= start_s && seconds < Math.min(end_s - 1, start_s + entryWindowSeconds),
  );
