import { useState } from "preact/hooks";
import { serverReachable } from "../../data/query";
import type { Card } from "../../data/types";
import { downloadedEpisodes } from "../../player/downloads";
import { Button } from "../../ui/Button";
import { EmptyState, QueryView } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { showError } from "../../ui/toast";
import { answerCard, useDueCards } from "./cards";
import { messages } from "./messages";
import { AnswerFeedback, ChoiceList, QuestionPrompt, ScoreView } from "./Question";

export function ReviewScreen() {
  return (
    <Screen title={messages.review} backHref="#/learn">
      <QueryView query={useDueCards()}>{(dueCards) => <ReviewSession dueCards={dueCards} />}</QueryView>
    </Screen>
  );
}

function ReviewSession({ dueCards }: { dueCards: Card[] }) {
  // The list is frozen at the first answer, so that a refetch cannot reorder it.
  const [frozenCards, setFrozenCards] = useState<Card[]>();
  const [selections, setSelections] = useState<number[]>([]);
  const [cardIndex, setCardIndex] = useState(0);
  const cards = frozenCards ?? dueCards;
  const card = cards[cardIndex];
  const selectedIndex = selections[cardIndex];

  if (cards.length === 0) {
    return <EmptyState icon="check" tone="progress" title={messages.noCardsTitle} body={messages.noCardsBody} />;
  }
  const score = cards.filter(({ answer }, index) => answer === selections[index]).length;
  if (!card) return <ScoreView score={score} out_of={cards.length} />;

  const selectChoice = (choice: number) => {
    setFrozenCards(cards);
    setSelections([...selections, choice]);
    answerCard(card, choice).catch((error: unknown) => {
      setSelections(selections);
      showError(error);
    });
  };
  const isCorrect = selectedIndex === card.answer;
  const has_audio = downloadedEpisodes.value.has(card.episode_id) || (card.has_audio && serverReachable.value);
  return (
    <>
      <QuestionPrompt key={card.id} {...card} number={cardIndex + 1} of={cards.length} />
      <ChoiceList
        choices={card.choices}
        selectedIndex={selectedIndex}
        correctIndex={selectedIndex === undefined ? undefined : card.answer}
        onSelect={selectChoice}
      />
      {selectedIndex !== undefined && (
        <>
          <AnswerFeedback
            headline={isCorrect ? messages.correct : messages.incorrect}
            autoplay={!isCorrect}
            evidence={{ ...card, has_audio }}
          >
            {!isCorrect && card.explanation && <p>{card.explanation}</p>}
          </AnswerFeedback>
          <div class="action-bar button-row">
            <Button variant="primary" onClick={() => setCardIndex(cardIndex + 1)}>
              {cardIndex + 1 < cards.length ? messages.nextQuestion : messages.showScore}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
