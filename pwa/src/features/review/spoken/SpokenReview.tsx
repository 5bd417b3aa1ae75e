import "./spoken-review.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { formatQuotation, joinDetails } from "../../../data/format";
import { useQuery } from "../../../data/query";
import type { Card } from "../../../data/types";
import { syncSoundCache } from "../../../player/soundCache";
import { resumeAudioContext } from "../../../recording/cues";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { showError } from "../../../ui/toast";
import { cardsPath, filterUnanswered } from "../cards";
import { getChoiceLetter } from "../round";
import { messages } from "./messages";
import {
  formatChoice,
  listReviewSounds,
  pressButton,
  requestSpokenAnswer,
  runSpokenReview,
  spokenReview,
  stopSpokenReview,
  type ReviewStep,
} from "./session";

let cacheSync: Promise<unknown> = Promise.resolve();

/** Returns today's unanswered cards, and caches their audio for offline use. */
export function useSpokenCards() {
  const { data } = useQuery<Card[]>(cardsPath);
  useEffect(() => {
    // Skipped during a review: an answered card leaves `data` before its excerpt has played.
    if (data)
      cacheSync = cacheSync
        .then(() => (spokenReview.value ? undefined : syncSoundCache(listReviewSounds(data))))
        .catch(console.warn);
  }, [data]);
  return filterUnanswered(data ?? []);
}

export function SpokenReviewButton() {
  const cards = useSpokenCards();
  if (cards.length === 0) return null;
  const handleStart = () => {
    resumeAudioContext();
    runSpokenReview(cards).catch(showError);
  };
  return (
    <Button icon="question" onClick={handleStart}>
      {messages.start}
    </Button>
  );
}

/** A full-screen dialog for the spoken review, with one large button that works without looking. */
export function SpokenReview() {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const isOpen = spokenReview.value !== undefined;
  useLayoutEffect(() => dialogRef.current?.showModal(), [isOpen]);
  useEffect(() => stopSpokenReview, []);
  if (!spokenReview.value) return null;
  const { card, number, total, step } = spokenReview.value;
  const { symbol, label, hint } = getButtonContent(card, step);
  const isAnswered = step.phase === "correct" || step.phase === "incorrect" || step.phase === "spoken";
  return (
    <dialog ref={dialogRef} class="spoken-review" aria-label={messages.dialogLabel} onClose={stopSpokenReview}>
      <header class="cluster">
        <p class="grow truncate small">{joinDetails(messages.cardNumber(number, total), card.episode)}</p>
        <Button variant="text" icon="close" label={messages.stop} onClick={stopSpokenReview} />
      </header>
      <p class="prompt-text">{isAnswered ? formatQuotation(card.quote) : card.prompt}</p>
      <button type="button" class={`answer-button ${step.phase}`} onClick={pressButton}>
        <span class="numeric">{symbol}</span>
        <strong>{label}</strong>
        <span class="small">{hint}</span>
      </button>
      <Button
        class="large"
        icon="mic"
        disabled={isAnswered || step.phase === "recording"}
        onClick={requestSpokenAnswer}
      >
        {messages.answerAloud}
      </Button>
      <p class="small">{messages.headsetHint}</p>
    </dialog>
  );
}

function getButtonContent(card: Card, step: ReviewStep) {
  const correctChoice = formatChoice(card, card.answer);
  switch (step.phase) {
    case "prompt":
      return { symbol: <Icon name="headphones" size={64} />, label: messages.promptLabel, hint: messages.promptHint };
    case "choice":
      return { symbol: getChoiceLetter(step.choice), label: card.choices[step.choice], hint: messages.choiceHint };
    case "recording":
      return { symbol: <Icon name="mic" size={64} />, label: messages.recordingLabel, hint: messages.recordingHint };
    case "correct":
      return { symbol: messages.correct, label: correctChoice, hint: messages.continueHint };
    case "incorrect":
      return { symbol: messages.incorrect, label: messages.correctAnswer(correctChoice), hint: messages.continueHint };
    case "spoken":
      return { symbol: messages.saved, label: messages.correctAnswer(correctChoice), hint: messages.savedHint };
  }
}
