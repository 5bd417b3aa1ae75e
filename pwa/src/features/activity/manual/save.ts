import { generateId } from "../../../data/api";
import { saveChange } from "../../../data/changes";
import { getDeviceTimeZone } from "../../../data/prefs";
import type { ManualWalkEntry, Walk, WalkDetail } from "../../../data/types";
import { getWalkPath } from "../detail/api";
import { messages } from "./messages";

export type ManualFields = Pick<Walk, "kind" | "dog_ids" | "distance_m" | "elapsed_s" | "ended_at">;

/** Formats `date` in the device's time zone as "2027-01-04T09:05". */
export const formatLocalTime = (date: Date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** The fields of a hand-logged walk that do not depend on its entry. */
const constantFields = {
  source: "manual",
  state: "done",
  counts: true,
  short: false,
  approximate: false,
  clips: 0,
  method: 0,
  fixes: 0,
  moving_s: 0,
  untracked_s: 0,
  bridged_m: 0,
  left_out_m: 0,
  climb_m: 0,
  new_ground_m: 0,
  trim: null,
  suggested_trim: null,
  legs: [],
  profile: [],
  new_ground: [],
  ideas: [],
  missions: [],
  photos: [],
} satisfies Partial<WalkDetail>;

/** Logs a walk, or replaces the figures of the walk `existingId`. */
export function saveManualWalk(fields: ManualFields, existingId?: string) {
  const { kind, dog_ids, distance_m, elapsed_s } = fields;
  const [id, zone] = [existingId ?? generateId(), getDeviceTimeZone()];
  const start = new Date(Date.parse(fields.ended_at) - 1000 * elapsed_s);
  const started_at = start.toISOString();
  const body: ManualWalkEntry = { kind, dog_ids, distance_m, duration_s: elapsed_s, started_at, zone };
  const changedFields = { ...fields, started_at, day: formatLocalTime(start).slice(0, 10), outside_s: elapsed_s };
  const value: WalkDetail = { ...constantFields, ...changedFields, id, zone, full_s: elapsed_s };
  return saveChange({
    title: messages.walkLogged,
    resource: getWalkPath(id),
    path: `${getWalkPath(id)}/manual`,
    method: "PUT",
    body,
    expectedAck: { id },
    effect: existingId ? { type: "update", fields: changedFields } : { type: "put", value },
  });
}
