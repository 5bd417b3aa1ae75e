import { signal } from "@preact/signals";

const retryIntervalMs = 5000;

/** Undefined until the first request settles. */
export const isWakeLockHeld = signal<boolean>();

/**
 * Holds a screen wake lock until `stopSignal` aborts. The browser releases it on hide or low battery, so it is retried.
 */
export function holdWakeLock(stopSignal: AbortSignal) {
  let lock: WakeLockSentinel | undefined;
  let isRequesting = false;

  async function acquireLock() {
    if (isRequesting || document.hidden || lock?.released === false) return;
    isRequesting = true;
    try {
      lock = await navigator.wakeLock.request("screen");
      lock.onrelease = () => (isWakeLockHeld.value = stopSignal.aborted ? undefined : false);
      isWakeLockHeld.value = true;
      if (stopSignal.aborted) await lock.release();
    } catch {
      isWakeLockHeld.value = false;
    }
    isRequesting = false;
  }

  const retryLock = () => void acquireLock();
  const timer = setInterval(retryLock, retryIntervalMs);
  document.addEventListener("visibilitychange", retryLock, { signal: stopSignal });
  stopSignal.addEventListener("abort", () => {
    clearInterval(timer);
    void lock?.release();
  });
  retryLock();
}
