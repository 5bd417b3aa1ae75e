import { signal } from "@preact/signals";
import { generateId } from "../data/api";
import { flushOutbox } from "../data/outbox";
import type { ActiveWalk, OpenClip } from "../data/stored";
import { getRecentEpisodePosition } from "../player/player";
import { cancelAnnouncements } from "../player/speech";
import { playCue } from "./cues";
import { messages } from "./messages";
import { captureAudio } from "./microphone";
import { getLocation } from "./state";
import { addChunk, finalizeClip, recoverClips } from "./store";

type ClipRecorderState =
  | { phase: "idle"; outcome?: { ok: boolean; text: string } }
  | { phase: "opening" | "saving" }
  | { phase: "recording"; startedAt: number };

export const clipRecorderState = signal<ClipRecorderState>({ phase: "idle" });

/** A Web Lock held during recording, so that another tab does not recover the open clip. */
const clipLockName = "clip";

let activeRecording: { controller: AbortController; done: Promise<string | undefined> } | undefined;

/** Finalizes clips left by a crash, and resolves to their count. */
export const recoverInterruptedClips = () => navigator.locks.request(clipLockName, recoverClips);

/** Records one clip, on `walk` if given. Resolves to its ID once it is stored, or to undefined if nothing was stored. */
export function startClipRecording(walk?: ActiveWalk) {
  if (!activeRecording) {
    const controller = new AbortController();
    activeRecording = {
      controller,
      done: recordClip(walk, controller.signal).finally(() => (activeRecording = undefined)),
    };
  }
  return activeRecording.done;
}

/** Stops the current recording, if any, and resolves once it is stored. */
export async function stopClipRecording() {
  activeRecording?.controller.abort();
  await activeRecording?.done;
}

async function recordClip(walk: ActiveWalk | undefined, stopSignal: AbortSignal) {
  const clip = createClip(walk);
  clipRecorderState.value = { phase: "opening" };
  void cancelAnnouncements();
  const outcome = await navigator.locks
    .request(clipLockName, () => captureClip(clip, stopSignal))
    .catch((error: unknown) =>
      error instanceof DOMException && error.name === "NotAllowedError" ? "denied" : "failed",
    );
  playCue(outcome === "saved" ? "saved" : "failed");
  clipRecorderState.value = {
    phase: "idle",
    outcome: { ok: outcome === "saved", text: messages.clipOutcomes[outcome] },
  };
  void flushOutbox();
  return outcome === "saved" || outcome === "interrupted" ? clip.id : undefined;
}

function createClip(walk?: ActiveWalk): OpenClip {
  const at = Date.now();
  return {
    id: generateId(),
    walkId: walk?.id ?? "",
    at,
    place: walk && getLocation(walk, at),
    moment: getRecentEpisodePosition(),
  };
}

async function captureClip(clip: OpenClip, stopSignal: AbortSignal): Promise<keyof typeof messages.clipOutcomes> {
  const isComplete = await captureAudio(stopSignal, {
    onStart() {
      clipRecorderState.value = { phase: "recording", startedAt: Date.now() };
      playCue("record");
    },
    onChunk: (audio, type) => addChunk({ ...clip, type }, audio),
  });
  clipRecorderState.value = { phase: "saving" };
  if (!(await finalizeClip(clip.id))) return "empty";
  return isComplete ? "saved" : "interrupted";
}
