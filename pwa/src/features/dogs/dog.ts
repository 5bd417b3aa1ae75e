import { pendingChanges } from "../../data/optimistic";
import { pendingItems } from "../../data/outbox";
import { useQuery } from "../../data/query";
import type { DogProgress, Walk } from "../../data/types";
import { finishedWalk } from "../../recording/recorder";
import { getElapsedMs } from "../../recording/state";
import { getWalkOrderingKey } from "../../recording/store";
import { addUnsentWalks, type UnsentWalk } from "./progress";

export const dogsPath = "/api/dogs";
export const getDogPath = (id: string) => `${dogsPath}/${id}`;

/** Returns the walks that the server's totals cannot include yet. */
function listUnsentWalks(): UnsentWalk[] {
  const logged = pendingChanges.value.flatMap(({ resource, effect }) =>
    resource.startsWith("/api/walks/") && effect?.type === "put" ? [effect.value as Walk] : [],
  );
  if (!finishedWalk.value) return logged;
  const { walk, at } = finishedWalk.value;
  if (!pendingItems.value.some(({ lane }) => lane === getWalkOrderingKey(walk.id))) return logged;
  const started_at = new Date(walk.startedAt).toISOString();
  return [...logged, { kind: walk.kind, dog_ids: walk.dogIds, started_at, outside_s: getElapsedMs(walk, at) / 1000 }];
}

/** Returns the dogs with today's totals, which stay current offline. */
export function useDogs() {
  const query = useQuery<DogProgress[]>(dogsPath);
  return { ...query, data: query.data?.map((dog) => addUnsentWalks(dog, listUnsentWalks(), Date.now())) };
}
