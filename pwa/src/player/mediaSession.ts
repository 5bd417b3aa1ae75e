import { effect } from "@preact/signals";
import { findArtworkPath } from "./episode";
import {
  currentEpisode,
  durationSeconds,
  isPlaying,
  pausePlayback,
  playbackRate,
  positionSeconds,
  resumePlayback,
  seekBy,
  seekTo,
  skipBackSeconds,
  skipForwardSeconds,
} from "./player";

/** On most headsets a single press is `toggle`, a double press `next` and a triple press `previous`. */
type HeadsetHandlers = Partial<Record<"toggle" | "next" | "previous", () => void>>;

const handlerStack: HeadsetHandlers[] = [];

/** Overrides the buttons in `handlers`; the latest override wins. Returns a function that removes the override. */
export function overrideHeadsetButtons(handlers: HeadsetHandlers) {
  handlerStack.push(handlers);
  return () => {
    if (handlerStack.includes(handlers)) handlerStack.splice(handlerStack.indexOf(handlers), 1);
  };
}

const withOverride = (button: keyof HeadsetHandlers, defaultHandler: () => void) => () =>
  (handlerStack.findLast((handlers) => handlers[button])?.[button] ?? defaultHandler)();

const actionHandlers: [MediaSessionAction, MediaSessionActionHandler][] = [
  ["play", withOverride("toggle", resumePlayback)],
  ["pause", withOverride("toggle", pausePlayback)],
  ["seekbackward", ({ seekOffset }) => seekBy(-(seekOffset ?? skipBackSeconds))],
  ["seekforward", ({ seekOffset }) => seekBy(seekOffset ?? skipForwardSeconds)],
  ["seekto", ({ seekTime }) => seekTo(seekTime ?? positionSeconds.value)],
  ["nexttrack", withOverride("next", () => seekBy(skipForwardSeconds))],
  ["previoustrack", withOverride("previous", () => seekBy(-skipBackSeconds))],
];

/** Connects the player to the Media Session API, for the lock screen and headset buttons. */
export function bindMediaSession() {
  // Android's WebView, in which Telegram opens links, lacks the API.
  const { mediaSession: session } = navigator as Partial<Navigator>;
  if (!session) return;
  for (const [action, handler] of actionHandlers) {
    try {
      session.setActionHandler(action, handler);
    } catch {
      // setActionHandler throws for an unsupported action.
    }
  }
  effect(() => {
    const episode = currentEpisode.value;
    const artwork = [{ src: (episode && findArtworkPath(episode)) ?? "/icon-512.png", sizes: "512x512" }];
    session.metadata = episode ? new MediaMetadata({ title: episode.title, artist: episode.show, artwork }) : null;
  });
  effect(() => {
    const duration = durationSeconds.value;
    session.playbackState = isPlaying.value ? "playing" : currentEpisode.value ? "paused" : "none";
    session.setPositionState({
      duration,
      playbackRate: playbackRate.value,
      position: Math.min(positionSeconds.value, duration),
    });
  });
}
