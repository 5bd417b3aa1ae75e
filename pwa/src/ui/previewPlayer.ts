import { signal } from "@preact/signals";
import { messages } from "./messages";
import { showToast } from "./toast";

// All previews share one element, so starting one stops the previous one.
const audio = new Audio();
audio.crossOrigin = "anonymous";

/** The URL of the playing preview: a clip or an excerpt. */
export const previewUrl = signal<string>();

audio.onpause = () => {
  if (audio.paused) previewUrl.value = undefined;
};
audio.onerror = () => {
  previewUrl.value = undefined;
  showToast(messages.previewFailed);
};

export function togglePreview(url: string) {
  if (previewUrl.value === url) {
    audio.pause();
    return;
  }
  previewUrl.value = audio.src = url;
  // onerror reports invalid audio. This handles autoplay being blocked.
  audio.play().catch((error: unknown) => {
    if (error instanceof DOMException && error.name === "NotAllowedError") previewUrl.value = undefined;
  });
}
