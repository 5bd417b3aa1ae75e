// The values stored in IndexedDB. Renaming a property requires a database version upgrade. Times are Unix milliseconds.

import type { Fix, HttpMethod, Point, WalkKind } from "./types";

/** The kind of data that a request carries. */
export type OutboxNoun =
  | "walk"
  | "voice idea"
  | "typed idea"
  | "photo"
  | "mission"
  | "mark"
  | "listening record"
  | "answer"
  | "ticked reminder"
  | "change";

/**
 * What a write will do to its resource. It applies to the resource's own response, and to the element with its `id` in
 * each list of its collection: for "/api/ideas/abc", the response to any path that ends in "/ideas", and any response's
 * `ideas` property.
 */
export type ChangeEffect =
  | { type: "update"; fields: object }
  /** Replaces the resource. If the collection's unfiltered list lacks it, it is inserted first. */
  | { type: "put"; value: unknown }
  | { type: "delete" }
  /** Cancels a pending "delete". */
  | { type: "restore" };

/** A write to one resource, as the user sees it while it is pending. */
export interface ResourceChange {
  /** Describes the change in the outbox: "Idea edited". */
  title: string;
  /** The resource's path, such as "/api/ideas/abc" or "/api/prefs". Changes to one resource are sent in order. */
  resource: string;
  effect?: ChangeEffect;
}

/** A write stored in the outbox. It may be sent more than once, so its route must be idempotent. */
export interface OutboxRequest {
  noun: OutboxNoun;
  /** The ordering key. Requests with the same key are sent in order and listed as one item. */
  lane: string;
  /** The creation time. */
  at: number;
  method: HttpMethod;
  path: string;
  /** A Blob is sent unchanged; any other object is encoded as JSON. */
  body?: Blob | object;
  /** The expected acknowledgement: fields that the JSON response must echo, such as `{ id }`. */
  receipt: Record<string, string | number>;
  /** The server's rejection message. A rejected request is retained, and resent only by `retryItem`. */
  refused?: string;
  /** Set if `noun` is "change". */
  change?: ResourceChange;
}

export interface LiveRoutePoint {
  at: Point;
  /** True if the segment that ends at this point was not tracked. */
  gap: boolean;
}

/** The walk being recorded. Its size is bounded regardless of duration. */
export interface ActiveWalk {
  id: string;
  kind: WalkKind;
  dogIds?: string[];
  startedAt: number;
  zone: string;
  clips: number;
  marks: number;
  /** The distance remaining to the weekly goal at `startedAt`. */
  toGoalMeters: number;
  pausedAt?: number;
  pausedMs: number;
  untrackedMs: number;
  /** The time of the last GPS event, start or resume. */
  heardAt: number;
  /** The resume time, cleared by the first fix taken after it. The GPS may first repeat a cached position. */
  resumedAt?: number;
  /** The latest gap longer than `abandonedThresholdMs`, and the distance at its start. */
  absence?: { from: number; until: number; meters: number };
  lastFix?: Fix;
  odometer: Odometer;
  /** The decimated live route, with points at least `trailStepMeters` apart. */
  trail: LiveRoutePoint[];
  trailStepMeters: number;
}

/** A clip being recorded. */
export interface OpenClip {
  id: string;
  walkId: string;
  at: number;
  /** The location at `at`, if there was a recent fix. */
  place?: Point;
  /** The episode position at `at`, if one was played recently. */
  moment?: { episodeId: string; seconds: number };
  /** The MIME type, set with the first chunk. */
  type?: string;
}

/** The movement between two accurate fixes. */
export interface OdometerStep {
  seconds: number;
  displacement: [eastMeters: number, northMeters: number];
  accuracyMeters: number;
  isReportedStill: boolean;
}

/** The latest result of the distance estimator. */
export interface DistanceEstimate {
  meters: number;
  isWalking: boolean;
  /** The latest steps. The lengths of the first `finalStepCount`, and of all earlier ones, are in `finalMeters`. */
  steps: OdometerStep[];
  finalStepCount: number;
  finalMeters: number;
}

export interface Odometer {
  meters: number;
  /** The last accurate fix, unless a pause has followed it. */
  anchor?: Fix;
  /** The timestamp of the last accurate fix. */
  t?: number;
  estimate?: DistanceEstimate;
  /** The steps since `estimate`. */
  pendingSteps?: OdometerStep[];
  /** The number of fixes with each accuracy, in whole meters. */
  accuracyCounts?: number[];
}
