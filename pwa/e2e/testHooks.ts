/** Page state that tests can read and control. */
export interface TestHooks {
  vibrations: number[][];
  wakeLocks: WakeLockSentinel[];
  microphoneTracks: MediaStreamTrack[];
  hidden: boolean;
  /** Adds `ms` to Date.now() and to GPS timestamps. The offset persists across reloads. */
  shiftClock: (ms: number) => void;
  /** Returns every record in the IndexedDB object store `store`. */
  readStore: <T>(store: string) => Promise<T[]>;
  openDatabase: () => Promise<IDBDatabase>;
  /** Holds a write lock on the object store `store` until `unlockStore` is called. */
  lockStore: (store: string) => Promise<void>;
  unlockStore: () => void;
}

declare global {
  interface Window {
    testHooks: TestHooks;
  }
}

/**
 * Runs in the page before the app. Geolocation, microphone and wake lock remain Chromium's implementations.
 * The clock and page visibility are faked.
 */
export function installTestHooks() {
  if (location.protocol === "about:") return;
  const getClockOffsetMs = () => Number(localStorage.getItem("test.clockOffsetMs"));
  const awaitRequest = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
  let database: Promise<IDBDatabase> | undefined;
  let isStoreLocked = false;
  const testHooks: TestHooks = {
    vibrations: [],
    wakeLocks: [],
    microphoneTracks: [],
    hidden: false,
    shiftClock: (ms) => localStorage.setItem("test.clockOffsetMs", String(getClockOffsetMs() + ms)),
    openDatabase: () => (database ??= awaitRequest(indexedDB.open("idea-leash"))),
    lockStore: async (name) => {
      const store = (await testHooks.openDatabase()).transaction(name, "readwrite").objectStore(name);
      // A transaction stays open while it has a request.
      const renewRequest = () => isStoreLocked && (store.count().onsuccess = renewRequest);
      isStoreLocked = true;
      await awaitRequest(store.count());
      renewRequest();
    },
    unlockStore: () => (isStoreLocked = false),
    readStore: async <T>(store: string) =>
      awaitRequest((await testHooks.openDatabase()).transaction(store).objectStore(store).getAll() as IDBRequest<T[]>),
  };
  window.testHooks = testHooks;

  const nativeNow = Date.now.bind(Date);
  Date.now = () => nativeNow() + getClockOffsetMs();
  Object.defineProperty(GeolocationPosition.prototype, "timestamp", { get: () => Date.now() });
  Object.defineProperty(document, "hidden", { get: () => testHooks.hidden });

  navigator.vibrate = (pattern) => testHooks.vibrations.push(pattern as number[]) > 0;
  const requestLock = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = async (type) => {
    const lock = await requestLock(type);
    testHooks.wakeLocks.push(lock);
    return lock;
  };
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await getUserMedia(constraints);
    testHooks.microphoneTracks.push(...stream.getTracks());
    return stream;
  };
}
