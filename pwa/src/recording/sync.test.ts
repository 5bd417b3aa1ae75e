// A randomized test: despite network faults and crashes, recorded data is always stored and is uploaded exactly once.
import { beforeEach, expect, test, vi } from "vitest";
import { openDatabase } from "../data/db";
import { flushOutbox } from "../data/outbox";
import type { OpenClip } from "../data/stored";
import { clearDatabase } from "../data/testing";
import type { WalkUpload } from "../data/types";
import { createActiveWalk } from "./state";
import * as store from "./store";
import { createFix, generateArray, startTime } from "./testing";

/** A seeded Park-Miller generator of integers below `limit`. */
const createRandom = (seed: number) => (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;

/** Applies uploads idempotently, as the real server does. */
class FakeServer {
  readonly fixes = new Set<string>();
  readonly clips = new Map<string, string>();
  /** Each finished walk's `clips` value, and its fix count when the final upload arrived. */
  readonly ended = new Map<string, { clips?: number; fixes: number }>();

  async applyUpload(path: string, body: Blob | string) {
    const id = parseId(path);
    if (body instanceof Blob) {
      if (!this.clips.has(id)) this.clips.set(id, await body.text());
    } else {
      const upload = JSON.parse(body) as WalkUpload;
      for (const { t } of upload.fixes) this.fixes.add(`${id} ${t}`);
      const fixes = [...this.fixes].filter((fix) => fix.startsWith(`${id} `)).length;
      if (upload.ended_at && !this.ended.has(id)) this.ended.set(id, { clips: upload.clips, fixes });
    }
    return Response.json({ id });
  }
}

const parseId = (path: string) => /([^/?]+)(\?|$)/.exec(path)?.[1] ?? "";
const rejectWithNetworkError = () => Promise.reject(new TypeError("Failed to fetch"));

/** The possible outcomes of a request. `deliver` passes it to the server. */
const networkBehaviors: ((deliver: () => Promise<Response>) => Promise<Response>)[] = [
  (deliver) => deliver(),
  (deliver) => deliver().then(deliver),
  (deliver) => deliver().then(rejectWithNetworkError),
  rejectWithNetworkError,
  () => Promise.resolve(new Response("<html>Sign in</html>")),
  () => Promise.resolve(Response.json({ id: "another" })),
  () => Promise.resolve(Response.json({ error: { kind: "unavailable", message: "Full." } }, { status: 503 })),
];

/** Records through the store, and tracks the data that the store confirmed. */
class RecordingSimulator {
  readonly fixes: string[] = [];
  readonly clips = new Map<string, string>();
  readonly walks = new Map<string, { clips: number; fixes: number }>();
  private id = "";
  private counts?: { clips: number; fixes: number };
  private clip?: OpenClip;
  private seconds = 0;

  private async ensureWalk() {
    if (!this.counts) {
      this.id = `walk-${this.walks.size}`;
      this.walks.set(this.id, (this.counts = { clips: 0, fixes: 0 }));
      await store.insertWalk(createActiveWalk(this.id, "dog", startTime, "UTC"));
    }
    return this.counts;
  }

  async recordFixes(fixCount: number) {
    (await this.ensureWalk()).fixes += fixCount;
    const fixes = generateArray(fixCount, () => createFix(++this.seconds, this.seconds));
    await store.addFixes(fixes.map((fix) => ({ fix, receivedAt: fix.t })));
    this.fixes.push(...fixes.map(({ t }) => `${this.id} ${t}`));
  }

  async recordChunk() {
    const counts = await this.ensureWalk();
    if (!this.clip) counts.clips++;
    this.clip ??= { id: `clip-${this.clips.size}`, walkId: this.id, at: startTime };
    const chunkText = `${++this.seconds} `;
    await store.addChunk(this.clip, new TextEncoder().encode(chunkText).buffer);
    this.clips.set(this.clip.id, (this.clips.get(this.clip.id) ?? "") + chunkText);
  }

  async finalizeClip() {
    if (this.clip) await store.finalizeClip(this.clip.id);
    this.clip = undefined;
  }

  async simulateCrash() {
    this.clip = undefined;
    await store.recoverClips();
  }

  async finalizeWalk() {
    await this.finalizeClip();
    await store.finalizeWalk(startTime + 1000 * this.seconds);
    this.counts = undefined;
  }
}

/** Reads the keys of all stored fixes and clips in one transaction. */
async function readStoredKeys() {
  const tx = (await openDatabase()).transaction(["walk", "fixes", "clips", "outbox"]);
  const walk = await tx.objectStore("walk").get("active");
  const storedKeys = new Set<string>(await tx.objectStore("clips").getAllKeys());
  for (const t of await tx.objectStore("fixes").getAllKeys()) storedKeys.add(`${walk?.id ?? ""} ${t}`);
  for (const { path, body } of await tx.objectStore("outbox").getAll()) {
    if (body instanceof Blob) storedKeys.add(parseId(path));
    else for (const { t } of (body as WalkUpload).fixes) storedKeys.add(`${parseId(path)} ${t}`);
  }
  return storedKeys;
}

beforeEach(clearDatabase);

test.each(generateArray(25, (index) => 1_000_003 * (index + 1)))(
  "outbox sync uploads all recorded data once with seed %i",
  async (seed) => {
    const [randomAction, randomNetwork] = [createRandom(seed), createRandom(seed + 1)];
    const [server, simulator] = [new FakeServer(), new RecordingSimulator()];
    let isNetworkReliable = false;
    vi.stubGlobal("fetch", (path: string, { body }: { body: Blob | string }) =>
      networkBehaviors[isNetworkReliable ? 0 : randomNetwork(networkBehaviors.length)]?.(() =>
        server.applyUpload(path, body),
      ),
    );
    const actions = [
      () => simulator.recordFixes(1 + randomAction(5)),
      () => simulator.recordFixes(1 + randomAction(5)),
      () => simulator.recordChunk(),
      () => simulator.recordChunk(),
      () => simulator.finalizeClip(),
      () => simulator.simulateCrash(),
      () => (randomAction(3) === 0 ? simulator.finalizeWalk() : store.enqueueFixes()),
      // The flush runs concurrently with the following actions.
      () => store.enqueueFixes().then(() => void flushOutbox()),
    ];

    for (let step = 0; step < 80; step++) {
      await actions[randomAction(actions.length)]?.();
      const storedKeys = await readStoredKeys();
      const lost = [...simulator.fixes, ...simulator.clips.keys()].filter(
        (item) => !storedKeys.has(item) && !server.fixes.has(item) && !server.clips.has(item),
      );
      expect(lost, `after step ${step}`).toEqual([]);
    }
    await simulator.finalizeWalk();
    isNetworkReliable = true;
    await flushOutbox();

    expect(server.fixes).toEqual(new Set(simulator.fixes));
    expect(server.clips).toEqual(simulator.clips);
    expect(server.ended).toEqual(simulator.walks);
    expect(await readStoredKeys()).toEqual(new Set());
  },
);
