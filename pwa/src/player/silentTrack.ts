// Chrome on Android gives a media session, and so the headset's buttons, only to media longer than five seconds.

const durationSeconds = 30;
const sampleRate = 8000;
const headerBytes = 44;
/** The zero level of unsigned 8-bit PCM. */
const silentSample = 128;

/** Encodes `durationSeconds` of silence as a mono 8-bit WAV file. */
function encodeSilence() {
  const sampleCount = durationSeconds * sampleRate;
  const bytes = new Uint8Array(headerBytes + sampleCount).fill(silentSample, headerBytes);
  const view = new DataView(bytes.buffer);
  const writeText = (offset: number, text: string) => bytes.set(new TextEncoder().encode(text), offset);
  writeText(0, "RIFF");
  view.setUint32(4, bytes.length - 8, true);
  writeText(8, "WAVEfmt ");
  view.setUint32(16, 16, true); // Size of the format chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate, true); // Bytes per second
  view.setUint16(32, 1, true); // Bytes per frame
  view.setUint16(34, 8, true); // Bits per sample
  writeText(36, "data");
  view.setUint32(40, sampleCount, true);
  return new Blob([bytes], { type: "audio/wav" });
}

/** Loops silence, which holds the media session while no episode plays. Call it in a user gesture. */
export function startSilentTrack() {
  const url = URL.createObjectURL(encodeSilence());
  const audio = Object.assign(new Audio(), { src: url, loop: true });
  // play() rejects if stop() interrupts it.
  const resume = () => void audio.play().catch(() => undefined);
  resume();
  return {
    /** Restarts the loop if the system paused it, as it may for the microphone or a call. */
    resume,
    stop() {
      audio.removeAttribute("src");
      audio.load();
      URL.revokeObjectURL(url);
    },
  };
}
