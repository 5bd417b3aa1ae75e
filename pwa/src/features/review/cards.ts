import { getTodayKey } from "../../data/format";
import { enqueuePut, pendingItems } from "../../data/outbox";
import { createPersistentSignal } from "../../data/persistentSignal";
import { useQuery, type Query } from "../../data/query";
import type { OutboxRequest } from "../../data/stored";
import type { Card } from "../../data/types";

export const cardsPath = "/api/cards";

// Hides answered cards that the cached response still lists.
const answeredCards = createPersistentSignal<{ day: string; ids: number[] }>("cards.answered", { day: "", ids: [] });

const listAnsweredToday = () => (answeredCards.value.day === getTodayKey() ? answeredCards.value.ids : []);
const getOrderingKey = (card: Card) => `review:${card.id}`;

/** Returns the cards that have not been answered on this device. */
export const filterUnanswered = (cards: Card[]) =>
  cards.filter(
    (card) =>
      !listAnsweredToday().includes(card.id) && !pendingItems.value.some(({ lane }) => lane === getOrderingKey(card)),
  );

/** Returns today's unanswered cards. */
export function useDueCards(): Query<Card[]> {
  const { data, error } = useQuery<Card[]>(cardsPath);
  return { data: data && filterUnanswered(data), error };
}

/** Stores the answer in the outbox. */
export const answerCard = (card: Card, choiceIndex: number) =>
  enqueueAnswer(card, (id, at) => ({
    path: `/api/reviews/${id}`,
    body: { card_id: card.id, at, choice: card.choices[choiceIndex] },
  }));

/** Stores a recorded answer in the outbox, for the server to transcribe and grade. */
export const answerCardAloud = (card: Card, recording: Blob) =>
  enqueueAnswer(card, (id, at) => {
    const query = new URLSearchParams({ card: String(card.id), at });
    for (const choice of card.choices) query.append("choice", choice);
    return { path: `/api/reviews/${id}/spoken?${query.toString()}`, body: recording };
  });

async function enqueueAnswer(
  card: Card,
  buildRequest: (id: string, at: string) => Pick<OutboxRequest, "path" | "body">,
) {
  const at = Date.now();
  const id = `${card.id}-${at}`;
  const request = buildRequest(id, new Date(at).toISOString());
  await enqueuePut(id, { noun: "answer", lane: getOrderingKey(card), at, ...request });
  answeredCards.value = { day: getTodayKey(), ids: [...listAnsweredToday(), card.id] };
}
