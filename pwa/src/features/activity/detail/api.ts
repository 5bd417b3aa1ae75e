import { updateResource } from "../../../data/changes";
import type { Walk, WalkPatch } from "../../../data/types";
import { messages } from "./messages";

export const getWalkPath = (id: string) => `/api/walks/${id}`;

export const patchWalk = (walk: Walk, changes: WalkPatch) =>
  updateResource(getWalkPath(walk.id), changes, messages.walkEdited);
