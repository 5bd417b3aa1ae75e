import { previewUrl, togglePreview } from "../ui/previewPlayer";
import { getAudioPath } from "./episode";

/** A time range of an episode's audio. */
export interface AudioExcerpt {
  episode_id: string;
  start_s: number;
  end_s: number;
}

// Transcript timestamps tend to cut the first and last words.
const marginSeconds = 0.5;
const minWordsPerSecond = 2.2;

/** Estimates the excerpt of `quote` from its word count. The end is more likely late than early. */
export const estimateExcerpt = (episode_id: string, start_s: number, quote: string): AudioExcerpt => ({
  episode_id,
  start_s,
  end_s: start_s + 2 + quote.split(/\s+/).length / minWordsPerSecond,
});

/** Returns the audio URL with a media fragment for the excerpt. */
export function getExcerptUrl({ episode_id, start_s, end_s }: AudioExcerpt) {
  const [from, to] = [Math.max(0, start_s - marginSeconds), end_s + marginSeconds];
  return `${getAudioPath(episode_id)}#t=${from.toFixed(1)},${to.toFixed(1)}`;
}

/** Plays `excerpt` and resolves when it ends or is stopped. Episode playback pauses. */
export function playExcerpt(excerpt: AudioExcerpt) {
  const url = getExcerptUrl(excerpt);
  if (previewUrl.peek() !== url) togglePreview(url);
  return new Promise<void>((resolve) => {
    const unsubscribe = previewUrl.subscribe((currentUrl) => {
      if (currentUrl === url) return;
      unsubscribe();
      resolve();
    });
  });
}

export function stopExcerpt(excerpt: AudioExcerpt) {
  const url = getExcerptUrl(excerpt);
  if (previewUrl.peek() === url) togglePreview(url);
}
