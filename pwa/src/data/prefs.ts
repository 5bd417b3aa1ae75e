import { effect, signal } from "@preact/signals";
import { saveChange } from "./changes";
import { cacheLanguagePreference } from "./i18n";
import { messages } from "./messages";
import { applyChanges, pendingChanges } from "./optimistic";
import { fetchAndCache, readCachedResponse, subscribeToChanges } from "./query";
import type { Prefs, PrefsPatch } from "./types";

const prefsPath = "/api/prefs";

const serverPrefs = signal<Prefs>();
const fetchPrefs = async () => (serverPrefs.value = await fetchAndCache<Prefs>(prefsPath));
subscribeToChanges((change) => {
  if (change.resource !== prefsPath) return;
  serverPrefs.value = applyChanges(prefsPath, serverPrefs.value, [change]);
  fetchPrefs().catch(console.warn);
});

/** The user's preferences, with pending changes. Undefined until they have been fetched once on this device. */
export const prefs = signal<Prefs>();
effect(() => {
  prefs.value = applyChanges(prefsPath, serverPrefs.value, pendingChanges.value);
});
effect(() => {
  if (prefs.value) cacheLanguagePreference(prefs.value.language);
});

/** Loads `prefs`, and reports the device's time zone if the server's should follow it. */
export async function loadPrefs() {
  serverPrefs.value ??= await readCachedResponse<Prefs>(prefsPath);
  try {
    await fetchPrefs();
  } finally {
    // Offline, the report is queued ahead of the reminders that will be recorded in the new zone.
    await reportDeviceZone();
  }
}

async function reportDeviceZone() {
  const zone = getDeviceTimeZone();
  if (prefs.value && !prefs.value.zone_pinned && prefs.value.zone !== zone)
    await savePrefs({ device_zone: zone }, { zone });
}

/** Saves `changes` through the outbox. `fields` is their expected effect on `prefs`. */
export const savePrefs = (changes: PrefsPatch, fields: Partial<Prefs> = changes) =>
  saveChange({
    title: messages.prefsChanged,
    resource: prefsPath,
    method: "PUT",
    body: changes,
    effect: { type: "update", fields },
  });

export const getDeviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
