import { createPersistentSignal } from "../data/persistentSignal";

/**
 * Chrome on Android enters call mode for a stream with any voice processing. Only call mode opens a Bluetooth headset's
 * microphone, but it drops the headset to telephone quality, so it is opt-in.
 */
export const prefersHeadsetMicrophone = createPersistentSignal("microphone.headset", false);

/** The time that a Bluetooth headset takes to leave call mode. Audio played earlier is lost. */
const callModeExitMs = 1000;
const chunkMs = 1000;
/** Limits a recording that was started by accident. */
const maxRecordingMs = 5 * 60_000;

/** Prefers MP4 in Safari, whose WebM plays back badly, and WebM in Chrome, which does not stream MP4. */
function selectMimeType() {
  const mimeTypes = ["audio/webm;codecs=opus", "audio/mp4"];
  if ("audioSession" in navigator) mimeTypes.reverse();
  return mimeTypes.find((type) => MediaRecorder.isTypeSupported(type));
}

function setAudioSession(type: "play-and-record" | "auto") {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

async function openMicrophone(useCallMode: boolean) {
  setAudioSession("play-and-record");
  return navigator.mediaDevices.getUserMedia({
    audio: {
      channelCount: 1,
      echoCancellation: useCallMode,
      noiseSuppression: useCallMode,
      autoGainControl: useCallMode,
    },
  });
}

function closeMicrophone(stream?: MediaStream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
  setAudioSession("auto");
}

/** Shows the permission prompt now, while the user is looking at the screen. */
export async function requestMicrophonePermission() {
  const { state } = await navigator.permissions.query({ name: "microphone" });
  if (state !== "prompt") return;
  let stream: MediaStream | undefined;
  try {
    stream = await openMicrophone(false);
  } finally {
    closeMicrophone(stream);
  }
}

interface CaptureHandlers {
  onStart: () => void;
  /** Called sequentially, in order. A rejection ends the recording. */
  onChunk: (audio: ArrayBuffer, type: string) => Promise<void>;
}

/**
 * Records until `stopSignal` aborts, and resolves after the last `onChunk`, once playback can resume. Returns false if
 * the recording was interrupted or a chunk failed.
 */
export async function captureAudio(stopSignal: AbortSignal, { onStart, onChunk }: CaptureHandlers) {
  let stream: MediaStream | undefined;
  const useCallMode = prefersHeadsetMicrophone.peek();
  const cleanup = new AbortController();
  try {
    stream = await openMicrophone(useCallMode);
    if (stopSignal.aborted) return true;
    const recorder = new MediaRecorder(stream, { mimeType: selectMimeType(), audioBitsPerSecond: 48_000 });
    const stopped = new Promise((resolve) => (recorder.onstop = resolve));
    const outcome = { requested: false, stored: true };
    const stopRecorder = () => recorder.stop();
    let writes = Promise.resolve();

    recorder.ondataavailable = ({ data }) => {
      if (data.size === 0) return;
      writes = writes
        .then(async () => {
          // Chunks after a missing one cannot be decoded.
          if (outcome.stored) await onChunk(await data.arrayBuffer(), data.type);
        })
        .catch(() => {
          outcome.stored = false;
          stopRecorder();
        });
    };
    const listenerOptions = { signal: cleanup.signal };
    // A phone call or a headset disconnection mutes or ends the track, and a muted track records silence.
    for (const track of stream.getTracks()) track.onmute = track.onended = stopRecorder;
    AbortSignal.timeout(maxRecordingMs).addEventListener("abort", stopRecorder, listenerOptions);
    stopSignal.addEventListener(
      "abort",
      () => {
        outcome.requested = recorder.state === "recording";
        stopRecorder();
      },
      listenerOptions,
    );

    recorder.start(chunkMs);
    onStart();
    await stopped;
    await writes;
    return outcome.requested && outcome.stored;
  } finally {
    cleanup.abort();
    closeMicrophone(stream);
    if (stream && useCallMode) await new Promise((resolve) => setTimeout(resolve, callModeExitMs));
  }
}
