import { useEffect, useState } from "preact/hooks";
import { useQuery } from "../../data/query";
import type { AnswerResult, ProgressQuestion, RoundOptions, Score, Turn } from "../../data/types";
import { Button } from "../../ui/Button";
import { EmptyState, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { showError } from "../../ui/toast";
import { messages } from "./messages";
import { ScoreView } from "./Question";
import { navigateToRound, openRound, progressQuestion, roundPath } from "./round";
import { TurnView } from "./TurnView";

export function RoundScreen({ practice }: { practice: boolean }) {
  return (
    <Screen title={practice ? messages.practiceTitle : messages.quizTitle} backHref="#/learn">
      {progressQuestion.value ? (
        <ProgressPrompt question={progressQuestion.value} />
      ) : (
        <CurrentRound practice={practice} />
      )}
    </Screen>
  );
}

function CurrentRound({ practice }: { practice: boolean }) {
  const query = useQuery<Turn | null>(roundPath, { cache: false });
  return <QueryView query={query}>{(turn) => <ResumedRound openTurn={turn} practice={practice} />}</QueryView>;
}

/** Resumes the round before showing it, so that the server can replace questions about unplayed ranges. */
function ResumedRound({ openTurn, practice }: { openTurn: Turn | null; practice: boolean }) {
  const [turn, setTurn] = useState<Turn | null | undefined>(openTurn ? undefined : null);
  useEffect(() => {
    if (!openTurn) return;
    openRound({ episode_id: openTurn.episode_id }).then(setTurn, (error: unknown) => {
      showError(error);
      setTurn(null);
    });
  }, []);
  return turn === undefined ? null : <RoundView initialTurn={turn} practice={practice} />;
}

/** Only the first `initialTurn` is used, so that a refetch does not replace a displayed result. */
function RoundView({ initialTurn, practice }: { initialTurn: Turn | null; practice: boolean }) {
  const [turn, setTurn] = useState(initialTurn);
  const [score, setScore] = useState<Score>();
  const advanceRound = ({ next, result }: AnswerResult) => (next ? setTurn(next) : setScore(result));
  const startRound = async (options: RoundOptions) => {
    setTurn(await openRound(options));
    setScore(undefined);
  };

  if (!turn) {
    const action = (
      <Button variant="primary" onClick={() => startRound({ missed: practice })}>
        {practice ? messages.practiseMissed : messages.startQuiz}
      </Button>
    );
    return <EmptyState icon="question" title={messages.noRoundTitle} body={messages.noRoundBody} action={action} />;
  }
  if (!score) return <TurnView key={turn.id} turn={turn} onDone={advanceRound} />;
  return (
    <ScoreView {...score}>
      {!practice && score.out_of > 0 && (
        <Button icon="refresh" onClick={() => startRound({ episode_id: turn.episode_id, retake: true })}>
          {messages.retakeQuiz}
        </Button>
      )}
    </ScoreView>
  );
}

/** Asks how much of an episode was played in another app, and starts a round limited to that range. */
function ProgressPrompt({ question: { episode_id, text, reaches: options } }: { question: ProgressQuestion }) {
  useEffect(() => () => void (progressQuestion.value = undefined), []);
  return (
    <>
      <EmptyState icon="headphones" tone="listening" title={messages.progressPromptTitle} body={text} />
      <div class="stack">
        {options.map(({ label, heard_s }) => (
          <Button key={label} class="large" onClick={() => navigateToRound({ episode_id, heard_s })}>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
