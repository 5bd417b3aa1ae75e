// Persistence of the active walk. Each operation is one transaction, so a crash neither loses nor duplicates data.
import type { IDBPTransaction } from "idb";
import { openDatabase, type DatabaseSchema } from "../data/db";
import type { ActiveWalk, OpenClip, OutboxRequest } from "../data/stored";
import type { Fix, Point, WalkUpload } from "../data/types";
import { applyFix, isPaused } from "./state";

const fixesPerUpload = 2000;

export const getWalkOrderingKey = (walkId: string) => `walk:${walkId}`;

const storeNames = ["walk", "fixes", "clips", "chunks", "outbox"] as const;
type Transaction = IDBPTransaction<DatabaseSchema, typeof storeNames, "readwrite">;

async function runTransaction<T>(operation: (tx: Transaction, walk: ActiveWalk | undefined) => Promise<T>) {
  const tx = (await openDatabase()).transaction(storeNames, "readwrite");
  const runOperation = async () => operation(tx, await tx.objectStore("walk").get("active"));
  // Without an abort, IndexedDB commits the writes made before `operation` threw.
  const abortTransaction = (error: unknown) => {
    if (!tx.error) tx.abort();
    throw error;
  };
  const [result] = await Promise.all([runOperation().catch(abortTransaction), tx.done]);
  return result;
}

async function putWalk(tx: Transaction, walk: ActiveWalk) {
  await tx.objectStore("walk").put(walk, "active");
  return walk;
}

export const loadWalk = async () => (await openDatabase()).get("walk", "active");

/** Stores `newWalk` unless a walk is already active, and returns the active walk. */
export const insertWalk = (newWalk: ActiveWalk) => runTransaction((tx, walk) => putWalk(tx, walk ?? newWalk));

export const updateWalk = (update: (walk: ActiveWalk) => ActiveWalk) =>
  runTransaction(async (tx, walk) => walk && putWalk(tx, update(walk)));

export interface ReceivedFix {
  fix: Fix;
  receivedAt: number;
}

export const addFixes = (receivedFixes: ReceivedFix[]) =>
  runTransaction(async (tx, walk) => {
    if (!walk || isPaused(walk)) return walk;
    for (const { fix, receivedAt } of receivedFixes) {
      if (fix.t === walk.lastFix?.t) continue;
      const updated = applyFix(walk, fix, receivedAt);
      await tx.objectStore("fixes").put(updated.lastFix);
      walk = updated;
    }
    return putWalk(tx, walk);
  });

/** Moves stored fixes to the outbox, unless it already has a batch for this walk, so that offline batches are large. */
export const enqueueFixes = () =>
  runTransaction(async (tx, walk) => {
    if (!walk || (await tx.objectStore("fixes").count()) === 0) return;
    if ((await tx.objectStore("outbox").index("lane").count(getWalkOrderingKey(walk.id))) === 0)
      await enqueueUploads(tx, walk, {});
  });

/** Ends the walk at `endedAt`, or at an earlier pause, and moves its remaining fixes to the outbox. */
export const finalizeWalk = (endedAt: number) =>
  runTransaction(async (tx, walk) => {
    if (!walk) return undefined;
    await enqueueUploads(tx, walk, {
      ended_at: new Date(Math.min(walk.pausedAt ?? endedAt, endedAt)).toISOString(),
      clips: walk.clips,
    });
    await tx.objectStore("walk").delete("active");
    return walk;
  });

async function enqueueUploads(tx: Transaction, walk: ActiveWalk, finalFields: Pick<WalkUpload, "ended_at" | "clips">) {
  const { id, kind, zone, startedAt, dogIds } = walk;
  const unsent = await tx.objectStore("fixes").getAll();
  await tx.objectStore("fixes").clear();
  do {
    const fixes = unsent.splice(0, fixesPerUpload);
    const batch = {
      kind,
      started_at: new Date(startedAt).toISOString(),
      zone,
      fixes,
      ...(dogIds && { dog_ids: dogIds }),
    };
    const body: WalkUpload = unsent.length === 0 ? { ...batch, ...finalFields } : batch;
    const path = `/api/walks/${id}`;
    await tx
      .objectStore("outbox")
      .add({ noun: "walk", lane: getWalkOrderingKey(id), at: startedAt, method: "PUT", path, body, receipt: { id } });
  } while (unsent.length > 0);
}

export const addChunk = (clip: OpenClip, audio: ArrayBuffer) =>
  runTransaction(async (tx) => {
    await tx.objectStore("clips").put(clip);
    await tx.objectStore("chunks").add({ clip: clip.id, audio });
  });

/** Concatenates the chunks of clip `id` and moves it to the outbox. Returns false if it has no chunks. */
export const finalizeClip = (id: string) =>
  runTransaction(async (tx, walk) => {
    const clip = await tx.objectStore("clips").get(id);
    if (!clip) return false;
    const buffers: ArrayBuffer[] = [];
    for await (const chunk of tx.objectStore("chunks").index("clip").iterate(id)) {
      buffers.push(chunk.value.audio);
      await chunk.delete();
    }
    await tx.objectStore("clips").delete(id);
    await tx.objectStore("outbox").add(buildClipRequest(clip, new Blob(buffers, { type: clip.type })));
    if (walk?.id === clip.walkId) await putWalk(tx, { ...walk, clips: walk.clips + 1 });
    return true;
  });

/** Finalizes every open clip and returns their count. */
export async function recoverClips() {
  const ids = await (await openDatabase()).getAllKeys("clips");
  for (const id of ids) await finalizeClip(id);
  return ids.length;
}

/** Builds the query parameters for the walk, time and location of a clip or photo. */
export const buildCaptureParams = (walkId: string, at: number, location?: Point) => ({
  walk: walkId,
  at: new Date(at).toISOString(),
  ...(location && { lat: String(location[0]), lon: String(location[1]) }),
});

function buildClipRequest(
  { id, walkId, at, place: location, moment: episodePosition }: OpenClip,
  body: Blob,
): OutboxRequest {
  const episodeParams = episodePosition && {
    episode: episodePosition.episodeId,
    episode_s: episodePosition.seconds.toFixed(1),
  };
  const query = new URLSearchParams({ ...buildCaptureParams(walkId, at, location), ...episodeParams });
  const path = `/api/clips/${id}?${query.toString()}`;
  return { noun: "voice idea", lane: `clip:${id}`, at, method: "PUT", path, body, receipt: { id } };
}
