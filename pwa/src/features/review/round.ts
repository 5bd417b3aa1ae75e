import { signal } from "@preact/signals";
import { sendRequest } from "../../data/api";
import type { ProgressQuestion, ProgressResponse, RoundOptions, Turn } from "../../data/types";
import { uploadPlayedRanges } from "../../player/listeningLog";
import { navigateTo } from "../../ui/router";

export const roundPath = "/api/round";

export const getChoiceLetter = (choiceIndex: number) => String.fromCharCode("A".charCodeAt(0) + choiceIndex);

/** The server's question about listening progress, which must be answered before a round starts. */
export const progressQuestion = signal<ProgressQuestion>();

/** Starts or resumes a round and returns its current turn, or sets `progressQuestion` and returns null. */
export async function openRound(options: RoundOptions) {
  await uploadPlayedRanges();
  const response = await sendRequest<Turn | ProgressResponse>("POST", roundPath, {
    ...options,
    may_ask: true,
  });
  progressQuestion.value = "how_far" in response ? response.how_far : undefined;
  return "how_far" in response ? null : response;
}

export async function navigateToRound(options: RoundOptions) {
  await openRound(options);
  navigateTo(options.missed ? "#/learn/practice" : "#/learn/quiz");
}
