import { beforeEach, expect, test } from "vitest";
import { openDatabase } from "../data/db";
import type { OpenClip } from "../data/stored";
import { clearDatabase } from "../data/testing";
import type { Fix, WalkUpload } from "../data/types";
import { applyPause, createActiveWalk } from "./state";
import * as store from "./store";
import { createFix, generateArray, startTime } from "./testing";

const addFixes = (...fixes: Fix[]) => store.addFixes(fixes.map((fix) => ({ fix, receivedAt: fix.t })));
const listRequests = async () => (await openDatabase()).getAll("outbox");
const listUploads = async () => (await listRequests()).map((request) => request.body as WalkUpload);
const encodeText = (text: string) => new TextEncoder().encode(text).buffer;
const clip: OpenClip = { id: "c", walkId: "w", at: startTime, place: [51.5, -0.1], type: "audio/mp4" };

beforeEach(async () => {
  await clearDatabase();
  await store.insertWalk(createActiveWalk("w", "dog", startTime, "Europe/London"));
});

test("insertWalk returns existing active walk", async () => {
  expect(await store.insertWalk(createActiveWalk("other", "plain", startTime + 1, "UTC"))).toMatchObject({
    id: "w",
    kind: "dog",
  });
});

test("finalizeWalk enqueues each fix once, in order, with ended_at on last batch", async () => {
  const fixes = generateArray(4500, (index) => createFix(index, index));
  await addFixes(...fixes.slice(0, 30));
  await store.enqueueFixes();
  await addFixes(...fixes.slice(29));
  await store.enqueueFixes();
  expect(await listRequests()).toHaveLength(1);

  await store.finalizeWalk(startTime + 4_500_000);
  const uploads = await listUploads();
  expect(uploads.flatMap((upload) => upload.fixes)).toEqual(fixes);
  expect(uploads.map((upload) => upload.ended_at)).toEqual([
    undefined,
    undefined,
    undefined,
    "2027-01-04T09:15:00.000Z",
  ]);
  expect(await store.loadWalk()).toBeUndefined();
});

test("finalizeWalk enqueues walk without fixes once", async () => {
  await Promise.all([store.finalizeWalk(startTime), store.finalizeWalk(startTime)]);
  expect(await listUploads()).toMatchObject([{ fixes: [], clips: 0, zone: "Europe/London" }]);
});

test("finalizeWalk ends paused walk at pause, without later fixes", async () => {
  await store.updateWalk((walk) => applyPause(walk, startTime + 60_000));
  await addFixes(createFix(90, 0));
  await store.finalizeWalk(startTime + 9_000_000);
  expect(await listUploads()).toMatchObject([{ fixes: [], ended_at: "2027-01-04T08:01:00.000Z" }]);
});

test("recoverClips concatenates chunks in order and counts clip once", async () => {
  for (const part of ["one ", "two ", "three"]) await store.addChunk(clip, encodeText(part));
  expect([await store.recoverClips(), await store.recoverClips()]).toEqual([1, 0]);

  const [request] = await listRequests();
  expect(request?.path).toBe("/api/clips/c?walk=w&at=2027-01-04T08%3A00%3A00.000Z&lat=51.5&lon=-0.1");
  const audio = request?.body as Blob;
  expect([audio.type, await audio.text()]).toEqual(["audio/mp4", "one two three"]);
  expect(await store.loadWalk()).toMatchObject({ clips: 1 });
  expect(await (await openDatabase()).count("chunks")).toBe(0);
});

test("finalizeClip rolls back on error", async () => {
  await store.addChunk({ ...clip, at: NaN }, encodeText("one"));
  await expect(store.finalizeClip(clip.id)).rejects.toThrow(RangeError);
  expect(await (await openDatabase()).count("chunks")).toBe(1);
});

test("finalizeClip ignores clip without chunks", async () => {
  expect(await store.finalizeClip(clip.id)).toBe(false);
  expect(await listRequests()).toEqual([]);
  expect(await store.loadWalk()).toMatchObject({ clips: 0 });
});
