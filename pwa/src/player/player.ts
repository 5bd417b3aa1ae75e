import { batch, computed, effect, signal } from "@preact/signals";
import { createPersistentSignal } from "../data/persistentSignal";
import { previewUrl, togglePreview } from "../ui/previewPlayer";
import { showToast } from "../ui/toast";
import { findEnteredAdvert, skipsAdverts } from "./adverts";
import { getBookmark, getResumeSeconds, saveBookmark } from "./bookmarks";
import { getAudioPath, toPlayableEpisode, type EpisodeInput, type PlayableEpisode } from "./episode";
import { rangeTracker } from "./listeningLog";
import { messages } from "./messages";

export const skipBackSeconds = 15;
export const skipForwardSeconds = 30;
export const speeds = [0.75, 1, 1.25, 1.5, 1.75, 2];
const bookmarkIntervalSeconds = 5;
const recentPlaybackMs = 2 * 60_000;

const loadedEpisode = createPersistentSignal<PlayableEpisode | null>("player.episode", null);

const currentSeconds = signal(loadedEpisode.value ? getBookmark(loadedEpisode.value.id) : 0);
const audioDurationSeconds = signal(0);
const audioPlaying = signal(false);

/** The loaded episode, playing or paused. */
export const currentEpisode = computed(() => loadedEpisode.value ?? undefined);
export const positionSeconds = computed(() => currentSeconds.value);
/** The audio element's duration, or `duration_s` until that is known. */
export const durationSeconds = computed(() => audioDurationSeconds.value || (loadedEpisode.value?.duration_s ?? 0));
export const isPlaying = computed(() => audioPlaying.value);

const defaultRate = createPersistentSignal("player.speed", 1);
const ratesByShow = createPersistentSignal<[show: string, rate: number][]>("player.showSpeeds", []);

/** Returns the speed chosen for `show`, or else the default. */
export const getShowRate = (show: string) => new Map(ratesByShow.value).get(show) ?? defaultRate.value;

/** The speed of the loaded episode. */
export const playbackRate = computed(() => getShowRate(loadedEpisode.value?.show ?? ""));

/** Sets the speed of the loaded episode's show, or the default if it has none. */
export function setPlaybackRate(rate: number) {
  const show = loadedEpisode.value?.show;
  if (show) ratesByShow.value = [...new Map(ratesByShow.value).set(show, rate)];
  else defaultRate.value = rate;
}

const audio = new Audio();
// Without CORS mode, a browser may bypass the service worker for range requests.
audio.crossOrigin = "anonymous";

let lastPlayedAt = 0;

/** Returns the playback position if the episode is playing or was paused within `recentPlaybackMs`. */
export function getRecentEpisodePosition() {
  const isRecent = audioPlaying.value || Date.now() - lastPlayedAt < recentPlaybackMs;
  return loadedEpisode.value && isRecent
    ? { episodeId: loadedEpisode.value.id, seconds: currentSeconds.value }
    : undefined;
}

/** Plays an episode from `fromSeconds`, or from where it was left. */
export function playEpisode(episode: EpisodeInput, fromSeconds?: number) {
  const isLoaded = episode.id === loadedEpisode.value?.id;
  if (!isLoaded) pausePlayback();
  const startSeconds = fromSeconds ?? (audioPlaying.value ? undefined : getResumeSeconds(episode));
  // The element keeps a source throughout, because a hidden page that has none loses its media session.
  batch(() => {
    loadedEpisode.value = toPlayableEpisode(episode);
    if (!isLoaded) {
      audio.src = getAudioPath(episode.id);
      audioDurationSeconds.value = 0;
    }
    if (startSeconds !== undefined) seekTo(startSeconds);
  });
  resumePlayback();
}

/** Replaces the metadata of `episode` in the player, if it is loaded. */
export function updateLoadedEpisode(episode: EpisodeInput) {
  if (episode.id === loadedEpisode.peek()?.id) loadedEpisode.value = toPlayableEpisode(episode);
}

/** Calls `listener` synchronously when playback reaches the end of an episode. */
export function onEpisodeEnded(listener: (id: string) => void) {
  audio.addEventListener("ended", () => {
    if (loadedEpisode.value) listener(loadedEpisode.value.id);
  });
}

export function resumePlayback() {
  if (!loadedEpisode.value) return;
  if (previewUrl.value) togglePreview(previewUrl.value);
  if (!audio.src || audio.error) {
    audio.src = getAudioPath(loadedEpisode.value.id);
    audio.currentTime = currentSeconds.value;
  }
  // onerror reports real failures. play() also rejects when it is interrupted by pause().
  audio.play().catch(() => undefined);
  audioPlaying.value = !audio.paused;
  updatePosition();
}

export function pausePlayback() {
  updatePosition();
  audio.pause();
  handlePause();
}

export const togglePlayback = () => (audioPlaying.value ? pausePlayback() : resumePlayback());

export function seekTo(seconds: number) {
  rangeTracker.close();
  audio.currentTime = currentSeconds.value = Math.max(0, Math.min(seconds, durationSeconds.value || seconds));
  savePosition();
}

export const seekBy = (offsetSeconds: number) => seekTo(currentSeconds.value + offsetSeconds);

/** Unloads the episode and saves its bookmark. */
export function closePlayer() {
  pausePlayback();
  audio.removeAttribute("src");
  audio.load();
  loadedEpisode.value = null;
  audioDurationSeconds.value = 0;
}

function savePosition() {
  if (!loadedEpisode.value) return;
  const { id } = loadedEpisode.value;
  const isFinished = durationSeconds.value > 0 && currentSeconds.value >= durationSeconds.value - 1;
  if (isFinished) saveBookmark(id);
  else if (currentSeconds.value !== getBookmark(id)) saveBookmark(id, currentSeconds.value);
}

/** The start of the advert whose skip the user last undid. */
let restoredAdvertSeconds: number | undefined;

function skipEnteredAdvert({ id, adverts = [] }: PlayableEpisode) {
  const advert = findEnteredAdvert(adverts, currentSeconds.value);
  if (!advert || advert.start_s === restoredAdvertSeconds) return;
  seekTo(advert.end_s);
  const undoSkip = () => {
    restoredAdvertSeconds = advert.start_s;
    if (loadedEpisode.value?.id === id) seekTo(advert.start_s);
  };
  showToast(messages.advertSkipped, { label: messages.undo, run: undoSkip });
}

function handlePause() {
  if (audioPlaying.value) lastPlayedAt = Date.now();
  audioPlaying.value = false;
  rangeTracker.close();
  savePosition();
}

function updatePosition() {
  if (!loadedEpisode.value || audio.seeking || audio.readyState === HTMLMediaElement.HAVE_NOTHING) return;
  currentSeconds.value = audio.currentTime;
  if (audioPlaying.value) rangeTracker.extend(loadedEpisode.value.id, audio.currentTime, Date.now());
  if (Math.abs(currentSeconds.value - getBookmark(loadedEpisode.value.id)) >= bookmarkIntervalSeconds) savePosition();
  if (audioPlaying.value && skipsAdverts.value) skipEnteredAdvert(loadedEpisode.value);
}

audio.onplay = () => (audioPlaying.value = !audio.paused);
audio.onplaying = audio.ontimeupdate = updatePosition;
audio.onpause = () => {
  if (audio.paused) handlePause();
};
audio.ondurationchange = () => (audioDurationSeconds.value = Number.isFinite(audio.duration) ? audio.duration : 0);
audio.onerror = () => {
  pausePlayback();
  showToast(messages.playbackFailed);
};

effect(() => {
  audio.playbackRate = audio.defaultPlaybackRate = playbackRate.value;
});
previewUrl.subscribe((src) => {
  if (src && audioPlaying.value) pausePlayback();
});

let suspensionCount = 0;
let wasPlaying = false;

/** Pauses playback and returns a release function. Playback resumes when every suspension is released. */
export function suspendPlayback() {
  suspensionCount++;
  wasPlaying ||= isPlaying.peek();
  pausePlayback();
  return () => {
    if (--suspensionCount > 0 || !wasPlaying) return;
    wasPlaying = false;
    resumePlayback();
  };
}
