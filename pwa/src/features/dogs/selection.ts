// The kind of a walk and its dogs, which constrain each other.
import type { Dog, Walk, WalkKind } from "../../data/types";

export type WalkSelection = Pick<Walk, "kind" | "dog_ids">;

/** A dog walk that names no dog includes every dog, as on the server. */
export const includesDog = ({ kind, dog_ids = [] }: WalkSelection, id: string) =>
  dog_ids.includes(id) || (kind === "dog" && dog_ids.length === 0);

/** Returns the IDs of those `dogs` that are on the walk. */
export const listDogIds = (selection: WalkSelection, dogs: Dog[]) =>
  dogs.map(({ id }) => id).filter((id) => includesDog(selection, id));

/** Changes the kind. A podcast walk keeps its dogs, and a plain walk has none. */
export const selectKind = (selection: WalkSelection, kind: WalkKind, dogs: Dog[]): WalkSelection => ({
  kind,
  dog_ids: kind === "plain" ? [] : listDogIds(selection, dogs),
});

/** Adds or removes the dog `id`. Unless it is a podcast walk, its kind then says whether it has a dog. */
export function toggleDog(selection: WalkSelection, id: string, dogs: Dog[]): WalkSelection {
  const ids = listDogIds(selection, dogs);
  const dog_ids = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  const kindByDogs = dog_ids.length > 0 ? "dog" : "plain";
  return { kind: selection.kind === "podcast" ? "podcast" : kindByDogs, dog_ids };
}
