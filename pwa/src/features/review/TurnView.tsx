import { useState } from "preact/hooks";
import { sendRequest } from "../../data/api";
import type { AnswerResult, HintResponse, Turn } from "../../data/types";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Callout } from "../../ui/primitives";
import { TextForm } from "../../ui/TextForm";
import { showError, showToast } from "../../ui/toast";
import { messages } from "./messages";
import { AnswerFeedback, ChoiceList, QuestionPrompt } from "./Question";
import { getChoiceLetter } from "./round";

function getHeadline({ kind }: Turn, { skipped, retired, correct, points, max_points }: AnswerResult) {
  if (retired) return messages.retiredHeadline;
  if (skipped) return messages.skippedHeadline;
  if (kind === "field") return messages.pointsHeadline(points, max_points);
  return correct ? messages.correct : messages.incorrect;
}

/** One question of a round, and its result. */
export function TurnView({ turn, onDone }: { turn: Turn; onDone: (result: AnswerResult) => void }) {
  const [selectedIndex, setSelectedIndex] = useState<number>();
  const [hint, setHint] = useState<string>();
  const [result, setResult] = useState<AnswerResult>();
  const postTurnAction = <T = AnswerResult,>(action: string, body?: object) =>
    sendRequest<T>("POST", `/api/turns/${turn.id}/${action}`, body);

  const submitAnswer = async (text: string) => {
    const response = await postTurnAction("answer", { text });
    // The server kept an earlier answer, which may differ from this selection.
    if (response.repeated) setSelectedIndex(undefined);
    setResult(response);
  };
  const selectChoice = (index: number) => {
    setSelectedIndex(index);
    // The letter is sent because a choice's text may itself be a number.
    submitAnswer(getChoiceLetter(index)).catch((error: unknown) => {
      setSelectedIndex(undefined);
      showError(error);
    });
  };
  const requestHint = async () => setHint((await postTurnAction<HintResponse>("hint")).hint);
  const retireQuestion = async () => {
    onDone(await postTurnAction("retire"));
    showToast(messages.questionRetired);
  };
  const retireButton = <ConfirmButton icon="flag" variant="text" {...messages.retire} onConfirm={retireQuestion} />;

  return (
    <>
      <QuestionPrompt {...turn} />
      {hint && !result && (
        <div role="status">
          <Callout icon="bulb">{hint}</Callout>
        </div>
      )}
      {turn.kind === "choice" && (
        <ChoiceList
          choices={turn.choices}
          selectedIndex={selectedIndex}
          correctIndex={result?.answer}
          onSelect={selectChoice}
        />
      )}
      {turn.kind === "field" && !result && (
        <TextForm
          label={messages.answerLabel}
          placeholder={messages.answerPlaceholder}
          draftKey={`/api/turns/${turn.id}`}
          rows={4}
          submitLabel={messages.submitAnswer}
          busyLabel={messages.grading}
          onSubmit={submitAnswer}
        />
      )}
      {result ? (
        <>
          <AnswerFeedback
            headline={getHeadline(turn, result)}
            autoplay={turn.kind === "choice" && !result.correct}
            evidence={result}
          >
            {result.repeated && <p class="muted">{messages.alreadyAnswered}</p>}
            {turn.kind === "choice" && !result.correct && result.explanation && <p>{result.explanation}</p>}
            {result.feedback && <p>{result.feedback}</p>}
            {result.graded_by && result.graded_by !== "code" && (
              <p class="muted small">{messages.gradedBy(result.graded_by)}</p>
            )}
          </AnswerFeedback>
          <div class="action-bar">
            {retireButton}
            <Button variant="primary" class="grow" onClick={() => onDone(result)}>
              {result.next ? messages.nextQuestion : messages.showScore}
            </Button>
          </div>
        </>
      ) : (
        <div class="button-row">
          <Button variant="text" icon="bulb" disabled={hint !== undefined} onClick={requestHint}>
            {messages.hint}
          </Button>
          <Button variant="text" icon="skip" onClick={() => postTurnAction("skip").then(setResult)}>
            {messages.skip}
          </Button>
          {retireButton}
        </div>
      )}
    </>
  );
}
