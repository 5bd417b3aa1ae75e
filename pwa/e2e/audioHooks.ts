import { vi } from "vitest";
import type { AppDriver } from "./driver";
import { waitTimeoutMs } from "./timeout";

interface AudioHooks {
  /** The app's Media Session handlers, which headphone buttons invoke. */
  handlers: Partial<Record<MediaSessionAction, MediaSessionActionHandler | null>>;
  elements: HTMLAudioElement[];
  cachedAudioPlayCount: number;
}

declare global {
  interface Window {
    audioHooks: AudioHooks;
  }
}

/** Runs in the page before the app. */
export function installAudioHooks() {
  const hooks: AudioHooks = (window.audioHooks = { handlers: {}, elements: [], cachedAudioPlayCount: 0 });
  navigator.mediaSession.setActionHandler = (action, handler) => void (hooks.handlers[action] = handler);
  const NativeAudio = Audio;
  window.Audio = class extends NativeAudio {
    constructor() {
      super();
      hooks.elements.push(this);
      this.addEventListener(
        "playing",
        () => this.src.startsWith("blob:") && !this.loop && hooks.cachedAudioPlayCount++,
      );
    }
  };
  // Accelerated playback shortens the test.
  if (location.protocol !== "about:") localStorage.setItem("player.speed", "2");
}

/** Reports whether Chrome on Android would hold a media session: an element longer than five seconds has started. */
export const hasMediaSession = (app: AppDriver) =>
  app.page.evaluate(() => window.audioHooks.elements.some(({ duration, played }) => duration > 5 && played.length > 0));

/** Presses a headphone button, which reaches the app only while it has a media session. */
export async function sendMediaAction(app: AppDriver, action: MediaSessionAction) {
  await vi.waitUntil(() => hasMediaSession(app), waitTimeoutMs);
  await app.page.evaluate((action) => window.audioHooks.handlers[action]?.({ action }), action);
}
