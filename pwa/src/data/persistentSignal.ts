import { effect, signal } from "@preact/signals";

/** Returns the JSON value in localStorage under `key`, or `defaultValue`. */
export function readStoredValue<T>(key: string, defaultValue: T) {
  try {
    const json = localStorage.getItem(key);
    return json === null ? defaultValue : (JSON.parse(json) as T);
  } catch {
    // Blocked storage or invalid JSON must not prevent start-up.
    return defaultValue;
  }
}

/** Stores `value` as JSON in localStorage under `key`. Undefined removes the key. */
export function writeStoredValue(key: string, value: unknown) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // If the write fails, the caller's value stays in memory only.
  }
}

/** Creates a signal that is persisted as JSON in localStorage under `key`. */
export function createPersistentSignal<T>(key: string, defaultValue: T) {
  const state = signal(readStoredValue(key, defaultValue));
  effect(() => writeStoredValue(key, state.value));
  return state;
}
