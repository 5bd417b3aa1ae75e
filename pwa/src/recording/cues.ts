// Tone sequences and vibration patterns; 0 Hz is a rest. iOS has no Vibration API, so the tones must differ.
const cues = {
  start: { frequenciesHz: [523, 659, 784], vibrationMs: [80, 60, 80] },
  pause: { frequenciesHz: [587, 440], vibrationMs: [60] },
  finish: { frequenciesHz: [784, 659, 523, 1047], vibrationMs: [80, 60, 80, 60, 240] },
  record: { frequenciesHz: [880], vibrationMs: [120] },
  saved: { frequenciesHz: [880, 1319], vibrationMs: [50, 70, 50] },
  marked: { frequenciesHz: [1319, 0, 1319], vibrationMs: [40, 60, 40] },
  failed: { frequenciesHz: [233, 0, 220, 0, 175], vibrationMs: [400, 120, 400] },
};

const noteSeconds = 0.13;
let audioContext: AudioContext | undefined;

/** Audio can start only in a user gesture, so each click handler that leads to a cue calls this first. */
export function resumeAudioContext() {
  audioContext ??= new AudioContext();
  void audioContext.resume();
  return audioContext;
}

export function playCue(name: keyof typeof cues) {
  const { frequenciesHz, vibrationMs } = cues[name];
  if ("vibrate" in navigator) navigator.vibrate(vibrationMs);
  const context = resumeAudioContext();
  frequenciesHz.forEach((frequency, index) => {
    if (frequency === 0) return;
    const startTime = context.currentTime + index * noteSeconds;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    const gainNode = new GainNode(context, { gain: 0 });
    gainNode.gain.setValueAtTime(0, startTime).linearRampToValueAtTime(0.6, startTime + 0.01);
    gainNode.gain.exponentialRampToValueAtTime(0.001, startTime + 2 * noteSeconds);
    oscillator.connect(gainNode).connect(context.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 2 * noteSeconds);
  });
}
