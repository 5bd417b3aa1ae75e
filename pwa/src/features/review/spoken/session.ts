// Spoken review. A headset has one button, so choices are read in sequence and a press selects the latest one.
import { signal } from "@preact/signals";
import { UserError } from "../../../data/api";
import type { Card } from "../../../data/types";
import { downloadedEpisodes } from "../../../player/downloads";
import { getEpisodePath } from "../../../player/episode";
import { playExcerpt, stopExcerpt } from "../../../player/excerpt";
import { overrideHeadsetButtons } from "../../../player/mediaSession";
import { suspendPlayback } from "../../../player/player";
import { startSilentTrack } from "../../../player/silentTrack";
import { playCachedSound, type SoundRequest } from "../../../player/soundCache";
import { buildSpeechRequest, cancelAnnouncements, speakText, waitForTimeout } from "../../../player/speech";
import { stopClipRecording } from "../../../recording/clipRecorder";
import { playCue } from "../../../recording/cues";
import { captureAudio } from "../../../recording/microphone";
import { answerCard, answerCardAloud } from "../cards";
import { getChoiceLetter } from "../round";
import { messages } from "./messages";

const choicePauseMs = 2000;
const maxReadings = 2;

type Outcome = "correct" | "incorrect" | "spoken";
export type ReviewStep = { phase: "prompt" | "recording" | Outcome } | { phase: "choice"; choice: number };
type ReviewState = { card: Card; number: number; total: number; step: ReviewStep };

/** The state of the running review, if any. */
export const spokenReview = signal<ReviewState>();

const formatPrompt = (card: Card) => card.prompt.replace(/_{2,}/g, messages.blank);
export const formatChoice = (card: Card, choice: number) => `${getChoiceLetter(choice)}: ${card.choices[choice] ?? ""}`;
const buildExcerptRequest = ({ episode_id, start_s, end_s }: Card): SoundRequest => ({
  path: `${getEpisodePath(episode_id)}/excerpt`,
  body: { from_s: start_s, to_s: end_s },
});

/** Returns the time to say the longest choice of `card` at about 12 characters a second, after a pause for thought. */
const getAnswerDurationMs = ({ choices }: Card) => 3000 + 80 * Math.max(12, ...choices.map(({ length }) => length));

/** Lists every sound that a review of `cards` can play. */
export function listReviewSounds(cards: Card[]) {
  const texts = cards.flatMap((card) => [
    formatPrompt(card),
    ...card.choices.map((_, index) => formatChoice(card, index)),
  ]);
  if (cards.length > 0) texts.push(...Object.values(messages.speech));
  return [...texts.map(buildSpeechRequest), ...cards.filter((card) => card.has_audio).map(buildExcerptRequest)];
}

let sessionController: AbortController | undefined;
let inputHandler: ((input: "press" | "aloud") => void) | undefined;

/** Selects the latest choice. During the prompt or the feedback, it skips to the next step. */
export const pressButton = () => inputHandler?.("press");
export const requestSpokenAnswer = () => inputHandler?.("aloud");
export const stopSpokenReview = () => sessionController?.abort();

/** Asks each of `cards` in order, until one is unanswered or the review is stopped. */
export async function runSpokenReview(cards: Card[]) {
  if (sessionController) return;
  const { signal: stopSignal } = (sessionController = new AbortController());
  const releasePlayback = suspendPlayback();
  const silentTrack = startSilentTrack();
  const restoreHeadsetButtons = overrideHeadsetButtons({
    toggle: pressButton,
    next: requestSpokenAnswer,
    previous: stopSpokenReview,
  });
  try {
    await Promise.all([stopClipRecording(), cancelAnnouncements()]);
    for (const [index, card] of cards.entries()) {
      const setStep = (step: ReviewStep) => {
        silentTrack.resume();
        spokenReview.value = { card, number: index + 1, total: cards.length, step };
      };
      const answer = await askCard(card, setStep, stopSignal);
      const outcome = answer === undefined ? undefined : await storeAnswer(card, answer, setStep, stopSignal);
      if (stopSignal.aborted) return;
      if (!outcome) {
        await speakText(messages.speech.unanswered, stopSignal);
        return;
      }
      setStep({ phase: outcome });
      await runUntilInput(stopSignal, (stepSignal) => playFeedback(card, outcome, stepSignal));
    }
    await speakText(messages.speech.done, stopSignal);
  } catch (error) {
    playCue("failed");
    throw error;
  } finally {
    spokenReview.value = sessionController = undefined;
    restoreHeadsetButtons();
    silentTrack.stop();
    releasePlayback();
  }
}

type StepSetter = (step: ReviewStep) => unknown;

/** Runs `run` until it ends or user input aborts it, and returns that input. */
async function runUntilInput(stopSignal: AbortSignal, run: (stepSignal: AbortSignal) => Promise<unknown>) {
  const inputController = new AbortController();
  inputHandler = (input) => inputController.abort(input);
  await run(AbortSignal.any([stopSignal, inputController.signal]));
  inputHandler = undefined;
  return inputController.signal.reason as "press" | "aloud" | undefined;
}

async function askCard(card: Card, setStep: StepSetter, stopSignal: AbortSignal) {
  for (let reading = 0; reading < maxReadings && !stopSignal.aborted; reading++) {
    setStep({ phase: "prompt" });
    if ((await runUntilInput(stopSignal, (stepSignal) => speakText(formatPrompt(card), stepSignal))) === "aloud")
      return "aloud";
    for (const choice of card.choices.keys()) {
      setStep({ phase: "choice", choice });
      const input = await runUntilInput(stopSignal, async (stepSignal) => {
        await speakText(formatChoice(card, choice), stepSignal);
        await waitForTimeout(choicePauseMs, stepSignal);
      });
      if (input) return input === "press" ? choice : input;
    }
  }
  return undefined;
}

/** Stores `answer`, recording it first if it is "aloud". Returns undefined if no audio was captured. */
async function storeAnswer(card: Card, answer: number | "aloud", setStep: StepSetter, stopSignal: AbortSignal) {
  if (answer !== "aloud") {
    await answerCard(card, answer);
    return answer === card.answer ? "correct" : "incorrect";
  }
  setStep({ phase: "recording" });
  const chunks: Blob[] = [];
  const timeoutController = new AbortController();
  await runUntilInput(stopSignal, (stepSignal) =>
    captureAudio(AbortSignal.any([stepSignal, timeoutController.signal]), {
      onStart() {
        playCue("record");
        setTimeout(() => timeoutController.abort(), getAnswerDurationMs(card));
      },
      onChunk: (audio, type) => Promise.resolve(void chunks.push(new Blob([audio], { type }))),
    }),
  ).catch((cause: unknown) => {
    throw new UserError(`record answer to card ${card.id}`, messages.microphoneFailed, { cause });
  });
  if (!chunks[0] || stopSignal.aborted) return undefined;
  await answerCardAloud(card, new Blob(chunks, { type: chunks[0].type }));
  return "spoken";
}

/** Speaks the outcome, then plays the card's excerpt, or speaks its quote if no audio is available. */
async function playFeedback(card: Card, outcome: Outcome, stepSignal: AbortSignal) {
  await speakText(messages.speech[outcome], stepSignal);
  if (outcome !== "correct") await speakText(formatChoice(card, card.answer), stepSignal);
  if (outcome !== "correct" && card.explanation) await speakText(card.explanation, stepSignal);
  if (await playCachedSound(buildExcerptRequest(card), stepSignal)) return;
  if (!downloadedEpisodes.value.has(card.episode_id) || card.end_s === 0) return speakText(card.quote, stepSignal);
  stepSignal.addEventListener("abort", () => stopExcerpt(card));
  await playExcerpt(card);
}
