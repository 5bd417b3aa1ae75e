// Each check uses the same code or browser API as the feature that it stands for.
import { openDatabase } from "../../../data/db";
import { formatShortDistance } from "../../../data/format";
import { overrideHeadsetButtons } from "../../../player/mediaSession";
import { suspendPlayback } from "../../../player/player";
import { startSilentTrack } from "../../../player/silentTrack";
import { waitForTimeout } from "../../../player/speech";
import { watchFixes } from "../../../recording/gps";
import { captureAudio } from "../../../recording/microphone";
import { maxAccuracyMeters } from "../../../recording/odometer";
import type { IconName } from "../../../ui/Icon";
import { isInstalled, isStoragePersistent } from "../../../ui/installation";
import { messages } from "./messages";

/** `text` is the finding if `ok`, and otherwise the advice. */
export interface CheckResult {
  ok: boolean;
  text: string;
}

export interface Check {
  icon: IconName;
  labels: { title: string; hint: string; running: string };
  /** Must be called in a user gesture. It releases its sensor when `stopSignal` aborts. */
  run: (stopSignal: AbortSignal) => Promise<CheckResult>;
}

const gpsTimeoutMs = 30_000;
const recordingMs = 3000;
/** About -46 dBFS: below quiet speech, and above a muted microphone's noise. */
const minPeakAmplitude = 0.005;
const headsetTimeoutMs = 15_000;
/** Room for one episode and a long walk's clips and photos. */
const minFreeMegabytes = 200;

const pass = (text: string) => ({ ok: true, text });
const fail = (text: string) => ({ ok: false, text });

async function checkGps(stopSignal: AbortSignal) {
  let result: CheckResult = fail(messages.gps.unavailable);
  const controller = new AbortController();
  const watchSignal = AbortSignal.any([stopSignal, controller.signal]);
  watchFixes(
    watchSignal,
    ({ acc: accuracyMeters = 0 }) => {
      const accuracy = formatShortDistance(accuracyMeters);
      const isAccurate = accuracyMeters <= maxAccuracyMeters;
      result = isAccurate ? pass(messages.gps.passed(accuracy)) : fail(messages.gps.imprecise(accuracy));
      // The first fixes come from the network, so a coarse one is not final.
      if (isAccurate) controller.abort();
    },
    () => {
      result = fail(messages.gps.denied);
      controller.abort();
    },
  );
  await waitForTimeout(gpsTimeoutMs, watchSignal);
  controller.abort();
  return result;
}

async function checkMicrophone(stopSignal: AbortSignal) {
  const chunks: ArrayBuffer[] = [];
  const controller = new AbortController();
  const releasePlayback = suspendPlayback();
  try {
    await captureAudio(AbortSignal.any([stopSignal, controller.signal]), {
      onStart: () => setTimeout(() => controller.abort(), recordingMs),
      onChunk: (audio) => Promise.resolve(void chunks.push(audio)),
    });
  } catch (error) {
    const isDenied = error instanceof DOMException && error.name === "NotAllowedError";
    return fail(isDenied ? messages.microphone.denied : messages.microphone.unavailable);
  } finally {
    releasePlayback();
  }
  if (chunks.length === 0) return fail(messages.microphone.unavailable);
  const audio = await new OfflineAudioContext(1, 1, 16_000).decodeAudioData(await new Blob(chunks).arrayBuffer());
  const isAudible = audio.getChannelData(0).some((sample) => Math.abs(sample) >= minPeakAmplitude);
  return isAudible ? pass(messages.microphone.passed) : fail(messages.microphone.silent);
}

async function checkWakeLock() {
  try {
    await (await navigator.wakeLock.request("screen")).release();
    return pass(messages.wakeLock.passed);
  } catch {
    return fail(messages.wakeLock.refused);
  }
}

async function checkHeadset(stopSignal: AbortSignal) {
  const pressController = new AbortController();
  const handlePress = () => pressController.abort();
  const releasePlayback = suspendPlayback();
  const silentTrack = startSilentTrack();
  const restoreButtons = overrideHeadsetButtons({ toggle: handlePress, next: handlePress, previous: handlePress });
  await waitForTimeout(headsetTimeoutMs, AbortSignal.any([stopSignal, pressController.signal]));
  restoreButtons();
  silentTrack.stop();
  releasePlayback();
  return pressController.signal.aborted ? pass(messages.headset.passed) : fail(messages.headset.silent);
}

async function checkStorage() {
  try {
    await openDatabase();
  } catch {
    return fail(messages.storage.blocked);
  }
  if (!isInstalled.value) return fail(messages.storage.notInstalled);
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  const freeMegabytes = Math.floor((quota - usage) / 2 ** 20);
  if (freeMegabytes < minFreeMegabytes) return fail(messages.storage.low(freeMegabytes));
  isStoragePersistent.value = await navigator.storage.persist();
  return isStoragePersistent.value
    ? pass(messages.storage.passed(freeMegabytes))
    : fail(messages.storage.notPersistent);
}

async function checkNotifications() {
  if (!("Notification" in window)) return fail(messages.notifications.unsupported);
  if ((await Notification.requestPermission()) !== "granted") return fail(messages.notifications.denied);
  if (!isInstalled.value) return fail(messages.storage.notInstalled);
  const registration = await navigator.serviceWorker.ready;
  await registration.showNotification(messages.notifications.text, { icon: "/icon-192.png", tag: "check" });
  return pass(messages.notifications.passed);
}

export const checks: Check[] = [
  { icon: "pin", labels: messages.gps, run: checkGps },
  { icon: "mic", labels: messages.microphone, run: checkMicrophone },
  { icon: "lock", labels: messages.wakeLock, run: checkWakeLock },
  { icon: "headphones", labels: messages.headset, run: checkHeadset },
  { icon: "download", labels: messages.storage, run: checkStorage },
  { icon: "bell", labels: messages.notifications, run: checkNotifications },
];
