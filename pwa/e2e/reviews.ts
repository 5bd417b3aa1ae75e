import type { Card } from "../src/data/types";
import type { Server } from "./server";

/** Makes cards 1 and 2 due by recording wrong answers one week ago. */
export async function makeReviewsDue(server: Server, episode_id: string) {
  await server.callApi("/api/round", "POST", { episode_id });
  const at = new Date(Date.now() - 7 * 24 * 3600_000).toISOString();
  for (const card_id of [1, 2]) await server.callApi(`/api/reviews/old-${card_id}`, "PUT", { card_id, at, choice: "" });
  return server.callApi<Card[]>("/api/cards");
}
