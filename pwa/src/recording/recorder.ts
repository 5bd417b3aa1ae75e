// Connects geolocation, the wake lock and the microphone to the walk store.
import { computed, effect, signal } from "@preact/signals";
import { generateId, UserError } from "../data/api";
import { flushOutbox, reloadOutbox } from "../data/outbox";
import { getDeviceTimeZone } from "../data/prefs";
import { readCachedResponse } from "../data/query";
import type { ActiveWalk } from "../data/stored";
import type { Activity, Fix, WalkKind } from "../data/types";
import { rangeTracker } from "../player/listeningLog";
import { showToast } from "../ui/toast";
import { clipRecorderState, recoverInterruptedClips, startClipRecording, stopClipRecording } from "./clipRecorder";
import { playCue, resumeAudioContext } from "./cues";
import { watchFixes } from "./gps";
import { messages } from "./messages";
import { requestMicrophonePermission } from "./microphone";
import { getMetersToGoal } from "./milestones";
import * as walkState from "./state";
import * as store from "./store";
import { holdWakeLock } from "./wakeLock";

const uploadIntervalMs = 30_000;

/** The active walk, as last committed to IndexedDB. */
export const activeWalk = signal<ActiveWalk>();
export const isWalking = computed(() => activeWalk.value !== undefined);
/** The last finished walk, until the next one starts or the page unloads. */
export const finishedWalk = signal<{ walk: ActiveWalk; at: number; savedAt: number }>();
/** True while writes fail and fixes accumulate in `fixBuffer`. */
export const isStorageFailing = signal(false);

const fixBuffer: store.ReceivedFix[] = [];

/** Restores the active walk and interrupted clips, then starts and stops the sensors as `activeWalk` changes. */
export async function startRecorder() {
  activeWalk.value = await store.loadWalk();
  recoverRecordings().catch(console.warn);

  const isTracking = computed(() => activeWalk.value !== undefined && !walkState.isPaused(activeWalk.value));
  runWhile(isWalking, (stopSignal) => {
    holdWakeLock(stopSignal);
    const timer = setInterval(uploadFixes, uploadIntervalMs);
    stopSignal.addEventListener("abort", () => clearInterval(timer));
    for (const event of ["online", "visibilitychange"]) addEventListener(event, uploadFixes, { signal: stopSignal });
  });
  runWhile(isTracking, (stopSignal) => watchFixes(stopSignal, handleFix, () => playCue("failed")));
}

async function recoverRecordings() {
  if ((await recoverInterruptedClips()) === 0) return;
  activeWalk.value = await store.loadWalk();
  showToast(messages.clipRecovered);
  await flushOutbox();
}

function runWhile(condition: { value: boolean }, run: (stopSignal: AbortSignal) => void) {
  effect(() => {
    if (!condition.value) return;
    const controller = new AbortController();
    run(controller.signal);
    return () => controller.abort();
  });
}

function uploadFixes() {
  store.enqueueFixes().then(flushOutbox).catch(console.warn);
}

function handleFix(fix: Fix) {
  fixBuffer.push({ fix, receivedAt: Date.now() });
  flushFixBuffer().catch(() => {
    if (!isStorageFailing.value) playCue("failed");
    isStorageFailing.value = true;
  });
}

async function flushFixBuffer() {
  const receivedFixes = fixBuffer.splice(0);
  try {
    activeWalk.value = await store.addFixes(receivedFixes);
    isStorageFailing.value = false;
  } catch (error) {
    fixBuffer.unshift(...receivedFixes);
    throw error;
  }
}

/** Runs `update`, then plays the cue `name`, or the "failed" cue if it throws. */
async function updateWithCue(name: Parameters<typeof playCue>[0], update: () => Promise<ActiveWalk | undefined>) {
  resumeAudioContext();
  try {
    activeWalk.value = await update();
  } catch (cause) {
    playCue("failed");
    throw new UserError(`store walk ${name}`, messages.storageFailed, { cause });
  }
  playCue(name);
}

export async function startWalk(kind: WalkKind, dogIds: string[]) {
  clipRecorderState.value = { phase: "idle" };
  await updateWithCue("start", async () => {
    const metersToGoal = getMetersToGoal(await readCachedResponse<Activity>("/api/activity"), Date.now());
    const walk = walkState.createActiveWalk(generateId(), kind, Date.now(), getDeviceTimeZone(), metersToGoal);
    return store.insertWalk(dogIds.length > 0 ? { ...walk, dogIds } : walk);
  });
  finishedWalk.value = undefined;
  // The walk does not need the microphone; a denial is reported when a recording starts.
  requestMicrophonePermission().catch(console.warn);
}

export const pauseWalk = () =>
  updateWithCue("pause", () => store.updateWalk((walk) => walkState.applyPause(walk, Date.now())));

export const resumeWalk = () =>
  updateWithCue("start", () => store.updateWalk((walk) => walkState.applyResume(walk, Date.now())));

export async function incrementMarkCount() {
  activeWalk.value = await store.updateWalk((walk) => ({ ...walk, marks: walk.marks + 1 }));
}

/** Ends the walk at `endedAt`, which defaults to now. The server stores later fixes but does not measure them. */
export async function finishWalk(endedAt?: number) {
  rangeTracker.flush();
  await stopClipRecording();
  await updateWithCue("finish", async () => {
    await flushFixBuffer();
    const at = endedAt ?? Date.now();
    const walk = await store.finalizeWalk(at);
    await reloadOutbox();
    void flushOutbox();
    finishedWalk.value = walk && { walk, at, savedAt: Date.now() };
    return undefined;
  });
}

/** Starts or stops a clip recording. The call that starts one resolves to the clip's ID once it is stored. */
export async function toggleClipRecording() {
  if (clipRecorderState.value.phase === "recording") await stopClipRecording();
  else if (activeWalk.value && clipRecorderState.value.phase === "idle") {
    resumeAudioContext();
    const id = await startClipRecording(activeWalk.value);
    activeWalk.value = await store.loadWalk();
    return id;
  }
  return undefined;
}
