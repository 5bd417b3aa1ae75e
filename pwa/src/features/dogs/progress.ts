import { sumBy } from "../../data/math";
import type { DogProgress, Walk } from "../../data/types";
import { includesDog } from "./selection";

export type UnsentWalk = Pick<Walk, "kind" | "dog_ids" | "started_at" | "outside_s">;

const dayMs = 86_400_000;

/** Returns `dog` with its time outside on the day of `now`: the server's total unless it has expired, plus `walks`. */
export function addUnsentWalks(dog: DogProgress, walks: UnsentWalk[], now: number): DogProgress {
  const dayEnd = Date.parse(dog.day_ends_at);
  const dayStart = dayEnd + Math.floor((now - dayEnd) / dayMs) * dayMs;
  const todaysWalks = walks.filter((walk) => includesDog(walk, dog.id) && Date.parse(walk.started_at) >= dayStart);
  return { ...dog, outside_s: (now < dayEnd ? dog.outside_s : 0) + sumBy(todaysWalks, (walk) => walk.outside_s) };
}
