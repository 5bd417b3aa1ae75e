/** A continuously played range of an episode. */
export interface PlayedRange {
  episodeId: string;
  from_s: number;
  to_s: number;
  /** Wall-clock times in Unix milliseconds. */
  startedAt: number;
  endedAt: number;
}

// Short ranges limit the loss from a crash, and let the server locate each range on the route.
const maxRangeSeconds = 30;

/** Converts a stream of playback positions into calls of `onRange`. */
export function createRangeTracker(onRange: (range: PlayedRange) => void) {
  let openRange: PlayedRange | undefined;

  /** Reports and ends the open range. Call it before every pause and seek. */
  function closeRange() {
    const closedRange = openRange;
    openRange = undefined;
    if (closedRange && closedRange.to_s > closedRange.from_s) onRange(closedRange);
  }

  /** Reports the open range and starts another at its end. */
  function flushRange() {
    const flushedRange = openRange;
    closeRange();
    openRange = flushedRange && { ...flushedRange, from_s: flushedRange.to_s, startedAt: flushedRange.endedAt };
  }

  function extendRange(episodeId: string, seconds: number, now: number) {
    if (openRange) openRange = { ...openRange, to_s: seconds, endedAt: now };
    if (openRange && openRange.to_s - openRange.from_s >= maxRangeSeconds) closeRange();
    openRange ??= { episodeId, from_s: seconds, to_s: seconds, startedAt: now, endedAt: now };
  }

  return { extend: extendRange, close: closeRange, flush: flushRange };
}
