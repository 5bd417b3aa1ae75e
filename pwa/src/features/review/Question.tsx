import "./review.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { joinDetails } from "../../data/format";
import type { Score, Turn } from "../../data/types";
import { playExcerpt, stopExcerpt, type AudioExcerpt } from "../../player/excerpt";
import { Quote } from "../../player/Quote";
import { Button } from "../../ui/Button";
import { useFocusOnMount } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ProgressBar } from "../../ui/primitives";
import { navigateBack } from "../../ui/router";
import { formatCredit } from "../episodes/episode";
import { messages } from "./messages";
import { getChoiceLetter } from "./round";

type PromptProps = Pick<Turn, "number" | "of" | "episode" | "prompt" | "made_by">;

/** A question's header. It takes focus, so that a screen reader announces each question. */
export function QuestionPrompt({ number, of, episode, prompt, made_by }: PromptProps) {
  const headingRef = useFocusOnMount();
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <div class="question-prompt stack">
      <ProgressBar value={number / of} label={messages.progressLabel} tone="accent" />
      <p class="muted small truncate">{joinDetails(messages.questionNumber(number, of), episode)}</p>
      <h2 ref={headingRef} tabIndex={-1}>
        {prompt}
      </h2>
      <p class="muted small">{formatCredit(made_by)}</p>
    </div>
  );
}

interface ChoiceListProps {
  choices: string[];
  selectedIndex?: number;
  /** Undefined until the answer is graded. */
  correctIndex?: number;
  onSelect: (index: number) => void;
}

/** After grading, only the correct and the selected choices are rendered, to leave space for the quote. */
export function ChoiceList({ choices, selectedIndex, correctIndex, onSelect }: ChoiceListProps) {
  const isGraded = correctIndex !== undefined;
  return (
    <div class="choice-list" role="group" aria-label={messages.choicesLabel}>
      {choices.map((choice, index) => {
        if (isGraded && index !== correctIndex && index !== selectedIndex) return null;
        const isCorrect = index === correctIndex;
        const tone = isGraded ? (isCorrect ? "progress" : "danger") : index === selectedIndex && "listening";
        return (
          <button
            key={index}
            class={tone ? `highlighted tone-${tone}` : undefined}
            disabled={isGraded || selectedIndex !== undefined}
            onClick={() => onSelect(index)}
          >
            <span class="letter">
              {isGraded ? <Icon name={isCorrect ? "check" : "close"} size={20} /> : getChoiceLetter(index)}
            </span>
            {isGraded && (
              <span class="visually-hidden">
                {isCorrect ? messages.correctChoiceLabel : messages.selectedChoiceLabel}
              </span>
            )}
            <span class="grow">{choice}</span>
          </button>
        );
      })}
    </div>
  );
}

interface AnswerFeedbackProps {
  headline: string;
  /** Plays `evidence` on mount, if it has audio. */
  autoplay: boolean;
  evidence: AudioExcerpt & { quote: string; has_audio: boolean };
  children?: ComponentChildren;
}

/** The result of an answer, with the supporting quote. */
export function AnswerFeedback({ headline, autoplay, evidence, children }: AnswerFeedbackProps) {
  const headingRef = useFocusOnMount();
  useEffect(() => {
    scrollTo(0, document.body.scrollHeight);
    if (autoplay && evidence.has_audio) void playExcerpt(evidence);
    return () => stopExcerpt(evidence);
  }, []);
  return (
    <section class="card stack answer-feedback" aria-label={messages.resultLabel}>
      <h3 ref={headingRef} tabIndex={-1}>
        {headline}
      </h3>
      {children}
      {evidence.quote && <Quote text={evidence.quote} excerpt={evidence} hasAudio={evidence.has_audio} />}
    </section>
  );
}

function getScoreComment({ score, out_of }: Score) {
  if (out_of === 0) return messages.scoreEmpty;
  if (score === out_of) return messages.scorePerfect;
  return messages.scorePartial;
}

/** The final score of a round or review. `children` are extra buttons for the action bar. */
export function ScoreView({ score, out_of, children }: Score & { children?: ComponentChildren }) {
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => headingRef.current?.focus(), []);
  return (
    <>
      <div class="empty-state stack">
        <p class="score numeric" style={{ "--fraction": String(score / Math.max(1, out_of)) }} aria-hidden="true">
          {score}/{out_of}
        </p>
        <h2 ref={headingRef} tabIndex={-1}>
          {messages.scoreHeadline(score, out_of)}
        </h2>
        <p class="muted">{getScoreComment({ score, out_of })}</p>
      </div>
      <div class="action-bar button-row">
        {children}
        <Button variant="primary" onClick={() => navigateBack("#/learn")}>
          {messages.done}
        </Button>
      </div>
    </>
  );
}
