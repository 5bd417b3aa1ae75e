import { locale } from "../data/i18n";
import { suspendPlayback } from "./player";
import { playCachedSound, type SoundRequest } from "./soundCache";

export const buildSpeechRequest = (text: string): SoundRequest => ({ path: "/api/speech", body: { text } });

/** Resolves after `delayMs`, or when `stopSignal` aborts. */
export function waitForTimeout(delayMs: number, stopSignal: AbortSignal) {
  return new Promise<void>((resolve) => {
    if (stopSignal.aborted) resolve();
    setTimeout(resolve, delayMs);
    stopSignal.addEventListener("abort", () => resolve(), { once: true });
  });
}

const maxMsPerCharacter = 150;
const readingMsPerCharacter = 20;

// The browser starts loading voices on the first getVoices call.
if (typeof speechSynthesis !== "undefined") speechSynthesis.getVoices();

/** Speaks `text` with the cached server audio, or else with the Web Speech API. */
export async function speakText(text: string, stopSignal: AbortSignal) {
  if (await playCachedSound(buildSpeechRequest(text), stopSignal)) return;
  // A remote voice would send `text` to a third party, so only local voices are used.
  const localVoices = speechSynthesis.getVoices().filter((candidate) => candidate.localService);
  const voice = localVoices.find((candidate) => candidate.lang.startsWith(locale)) ?? localVoices[0];
  if (!voice) return waitForTimeout(text.length * readingMsPerCharacter, stopSignal);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = locale;
  utterance.voice = voice;
  const ended = new Promise((resolve) => (utterance.onend = utterance.onerror = resolve));
  speechSynthesis.speak(utterance);
  // onend never fires if the device is locked during speech, hence the timeout.
  await Promise.race([ended, waitForTimeout(1000 + text.length * maxMsPerCharacter, stopSignal)]);
  speechSynthesis.cancel();
}

let announcementQueue = Promise.resolve();
let controller = new AbortController();

/** Queues `text` for speech, and suspends episode playback until it has been spoken. */
export function announceText(text: string) {
  const { signal } = controller;
  const releasePlayback = suspendPlayback();
  announcementQueue = announcementQueue
    .then(() => speakText(text, signal))
    .catch(console.warn)
    .finally(releasePlayback);
}

/** Cancels the current and queued announcements. The promise resolves when they have stopped. */
export function cancelAnnouncements() {
  controller.abort();
  controller = new AbortController();
  return announcementQueue;
}
