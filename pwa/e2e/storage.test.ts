// Checks that the app reads and writes the same browser storage as its releases. See golden/README.md.
// Nothing here imports from ../src, so that a renamed property cannot change the expectations.
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saveArtifact } from "./artifacts";
import type { AppDriver } from "./driver";
import { useTestEnvironment } from "./environment";
import { offsetPoint, type Point } from "./geo";
import { generateJpeg } from "./image";
import { episodeTitle, usePodcastServer } from "./podcastServer";
import type { ReverseProxy } from "./proxy";
import type { Server } from "./server";
import { exportStorage, importStorage, listValues, type EncodedBinary, type StorageSnapshot } from "./storageSnapshot";

interface StoredFix {
  t: number;
  lat: number;
  lon: number;
}

interface StoredRequest {
  noun: string;
  lane: string;
  method: string;
  path: string;
  body: Partial<EncodedBinary>;
  refused?: string;
}

interface StoredWalk {
  id: string;
  startedAt: number;
  clips: number;
  lastFix: StoredFix;
  odometer: { meters: number };
}

interface StoredClip {
  id: string;
  at: number;
  place: Point;
  moment: { episodeId: string; seconds: number };
  type: string;
}

const releases = ["0.1.0", "0.2.0"];
const startTime = Date.UTC(2026, 5, 10, 8);
const rejectionMessage = "The server rejected this idea.";

const createEnvironment = useTestEnvironment(undefined, "Europe/London");
const podcastServer = usePodcastServer();

const readGolden = (release: string) => readFile(join(import.meta.dirname, `golden/${release}.json`), "utf8");
const dropConnection = ({ socket }: IncomingMessage) => Boolean(socket.destroy());

/** Creates the episode, due card and idea that queued requests refer to. Returns the episode's ID. */
async function seedServer(server: Server) {
  await server.callApi("/api/prefs", "PUT", { zone: "Europe/London", units: "mi", weekly_goal_m: 20_000 });
  const episodeId = await podcastServer.addEpisode(server);
  await server.callApi("/api/round", "POST", {});
  await server.callApi("/api/reviews/old-1", "PUT", { card_id: 1, at: "2020-01-01T00:00:00Z", choice: "" });
  await server.callApi("/api/ideas", "POST", { id: "idea", text: "A garden fence could be a hedge" });
  return episodeId;
}

async function typeIdea(app: AppDriver, text: string) {
  await app.page.getByLabel("Ask or save an idea").fill(text);
}

/** Pauses and resumes the walk. No fix arrives until the next `emitFix`. */
async function pauseAndResume(app: AppDriver) {
  await app.tapButton("Pause");
  await app.getButton("Resume").waitFor();
  await app.cdpSession.send("Emulation.setGeolocationOverride");
  await app.advanceClock(30);
  await app.tapButton("Resume");
  await app.getButton("Pause").waitFor();
}

/** Uses the app until every object store, optional property and localStorage key has a value. */
async function populateStorage(app: AppDriver, proxy: ReverseProxy, episodeId: string) {
  await app.setClock(startTime);
  await app.postToShareTarget("<gpx/>", "shared.gpx");
  await app.getButton("Import 1 file").waitFor();
  await app.navigate("#/ideas/resurface");
  await app.getButton("Show me another").waitFor();
  await app.navigate(`#/learn/${episodeId}`);
  await app.tapButton("Save to phone");
  await app.getButton("Remove from phone").waitFor();

  const rejection = JSON.stringify({ error: { kind: "invalid", message: rejectionMessage } });
  proxy.intercept = (request) => request.method !== "GET" && dropConnection(request);
  await app.navigate("#/ideas");
  await typeIdea(app, "Paint the gate green");
  await app.tapButton("Send");
  await app.waitForText("Kept on this phone");
  proxy.intercept = ({ method }, response) => method !== "GET" && Boolean(response.writeHead(400).end(rejection));
  await expect.poll(() => app.readStore("outbox")).toMatchObject([{ refused: rejectionMessage }]);

  // The server lists only reminders that are recent by its own clock, so the proxy supplies one at `startTime`.
  const reminders = JSON.stringify([
    { id: "idea", task: "call the vet", state: "scheduled", repeat: "none", due_at: new Date(startTime) },
  ]);
  proxy.intercept = (request, response) =>
    request.method === "GET"
      ? request.url === "/api/reminders" && Boolean(response.end(reminders))
      : dropConnection(request);
  await typeIdea(app, "Build a bench by the pond");
  await app.tapButton("Send");
  await expect.poll(() => app.page.getByLabel("Ask or save an idea").inputValue()).toBe("");
  await typeIdea(app, "Plant hazel by the");
  await app.navigate("#/learn/review");
  await app.page.getByRole("group", { name: "Choices" }).getByRole("button").first().tap();
  await app.getButton("See your score").waitFor();
  await app.navigate("#/");
  await app.tapButton("Done");

  await app.startWalk("Dog");
  await app.walk([60, 0]);
  const photo = { name: "photo.jpg", mimeType: "image/jpeg", buffer: await generateJpeg(app, 1, 32) };
  await app.page.getByLabel("Show it", { exact: true }).setInputFiles(photo);
  await app.waitForText("Mission done");
  await app.recordIdea();
  await app.finishWalk();
  await app.advanceClock(600);

  await app.page.getByRole("radio", { name: "Podcast" }).check();
  await app.page.getByLabel("Episode to play").selectOption(episodeId);
  await app.startWalk("Podcast");
  await app.waitForText(/0:(0[2-9]|[1-5]\d) of/);
  await app.tapButton("Mark");
  await app.waitForText("1 mark");
  await app.tapButton("Pause episode");
  await app.navigate("#/learn/listen");
  await app.tapButton("Speed 1×");
  await app.navigate("#/");

  // While one batch of the active walk is queued, later fixes stay in the "fixes" store.
  await app.setHidden(false);
  await expect.poll(async () => JSON.stringify(await app.readStore("outbox"))).toContain('"kind":"podcast"');
  await app.walk([0, 80]);
  await app.advanceClock(3 * 3600);
  await app.emitFix(offsetPoint(app.position, 0, 100));
  await pauseAndResume(app);
  await app.emitFix(offsetPoint(app.position, 20, 0));

  await app.tapButton("Play episode");
  await app.startRecording(1);
  await pauseAndResume(app);
  await app.tapButton("Pause");
  await app.tapButton("Pocket");
  await app.waitForText(/^Paused ·/);
}

/** Properties that hold an API response or are keyed by ID. `listProperties` does not descend into them. */
const opaqueProperty = /^(replies\.data|mission\.mission|ideas\.resurfaced\.(idea|concept)|player\.bookmarks)$/;

function listProperties(path: string, value: unknown): string[] {
  if (opaqueProperty.test(path)) return [path];
  if (Array.isArray(value)) return value.flatMap((item) => listProperties(`${path}[]`, item));
  if (typeof value !== "object" || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, child]) => listProperties(`${path}.${key}`, child));
}

/** Returns a sorted line for each object store and stored property in `snapshots`, such as "walk.odometer.t: number". */
function describeSchema(snapshots: StorageSnapshot[]) {
  const lines = snapshots.flatMap(({ version, stores, localStorage }) => [
    `version ${version}`,
    ...Object.entries(localStorage).flatMap(([key, value]) => listProperties(key, value)),
    ...Object.entries(stores).flatMap(([storeName, { records, ...options }]) => [
      `${storeName} ${JSON.stringify(options)}`,
      ...records.flatMap(({ value }) => {
        if (storeName !== "outbox") return listProperties(storeName, value);
        const { noun, lane } = value as StoredRequest;
        return listProperties(`outbox(${noun}, ${lane.replace(/[^: ]+$/, "ID")})`, value);
      }),
    ]),
  ]);
  return [...new Set(lines)].sort();
}

/** Forwards every request, and appends those other than GET to the returned array. */
function recordWrites(proxy: ReverseProxy) {
  const writes: { method?: string; path?: string; body: object }[] = [];
  proxy.intercept = (request) => {
    const { method, url: path, headers } = request;
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => {
      if (method === "GET") return;
      const [content, type] = [Buffer.concat(chunks), headers["content-type"]];
      const isJson = type === "application/json";
      const body = isJson ? (JSON.parse(content.toString()) as object) : { base64: content.toString("base64"), type };
      writes.push({ method, path, body });
    });
    return false;
  };
  return writes;
}

test("app writes every store, index and property of released versions", async () => {
  let episodeId = "";
  const { proxy, app } = await createEnvironment(async (server) => (episodeId = await seedServer(server)));
  await populateStorage(app, proxy, episodeId);
  const actual = await exportStorage(app);
  const { replies } = actual.stores;
  if (replies) replies.records = replies.records.filter(({ key }) => key === "/api/prefs");
  await saveArtifact("storage.json", () => Promise.resolve(Buffer.from(JSON.stringify(actual))));

  const expected = (await Promise.all(releases.map(readGolden))).map((json) => JSON.parse(json) as StorageSnapshot);
  // A typed idea and a ticked reminder are now queued as changes. The next test covers reading the earlier forms.
  // The odometer ignores a stored reachMeters.
  const earlierForms = /^(outbox\((typed idea|ticked reminder)|reminders\.ticked|walk\.odometer\.reachMeters)/;
  const expectedLines = describeSchema(expected).filter((line) => !earlierForms.test(line));
  expect(describeSchema([actual])).toEqual(expect.arrayContaining(expectedLines));
});

test.for(releases)("app resumes from storage written by %s", async (release) => {
  const { server, proxy, app } = await createEnvironment();
  const episodeId = await seedServer(server);
  const json = await readGolden(release);
  const goldenEpisodeId = (JSON.parse(json) as StorageSnapshot).localStorage["walk.episode"] as string;
  const golden = JSON.parse(json.replaceAll(goldenEpisodeId, episodeId)) as StorageSnapshot;
  const requests = listValues<StoredRequest>(golden, "outbox");
  const [walk] = listValues<StoredWalk>(golden, "walk") as [StoredWalk];
  const [clip] = listValues<StoredClip>(golden, "clips") as [StoredClip];

  // With the server unreachable, everything on screen comes from storage.
  proxy.intercept = (request) => Boolean(request.url?.startsWith("/api/")) && dropConnection(request);
  await importStorage(app, golden);
  await app.waitForText("Paused · 1 idea · 1 mark");
  await app.waitForText(`${(walk.odometer.meters / 1609.344).toFixed(2)} mi`);
  const restored = await exportStorage(app);
  expect(restored.localStorage).toMatchObject(golden.localStorage);
  expect(listValues(restored, "walk")).toEqual([{ ...walk, clips: walk.clips + 1 }]);
  await app.longPress("Hold to unlock");
  await app.waitForText((golden.localStorage.mission as { mission: { title: string } }).mission.title);
  await app.waitForText(episodeTitle);
  await app.navigate("#/learn/listen");
  await app.getButton("Speed 1.25×").waitFor();
  await app.navigate("#/import");
  await app.waitForText("shared.gpx");
  await app.navigate("#/ideas");
  await app.waitForText("Build a bench by the pond");
  expect(await app.page.getByLabel("Ask or save an idea").inputValue()).toBe(golden.localStorage["ideas.draft"] ?? "");

  await app.navigate("#/");
  await app.setPosition([walk.lastFix.lat, walk.lastFix.lon]);
  await app.tapButton("Resume");
  await expect.poll(() => app.readStore("walk")).not.toMatchObject([{ lastFix: { t: walk.lastFix.t } }]);
  await app.walk([100, 0]);
  const [resumedWalk] = await app.readStore<StoredWalk>("walk");
  expect(resumedWalk?.odometer.meters).toBeCloseTo(walk.odometer.meters + 100, 0);
  await app.finishWalk();
  expect(await app.page.getByRole("radio", { name: "Podcast" }).isChecked()).toBe(true);

  const writes = recordWrites(proxy);
  await app.navigate("#/outbox");
  await app.setHidden(false);
  await expect.poll(() => app.readStore("outbox")).toEqual(requests.filter(({ refused }) => refused));
  await app.waitForText(rejectionMessage);
  await app.tapButton("Try again");
  await app.waitForText("Everything is on your server");

  for (const { method, path, body } of requests) expect(writes).toContainEqual({ method, path, body });
  const chunks = listValues<{ audio: EncodedBinary }>(golden, "chunks");
  const audio = Buffer.concat(chunks.map(({ audio }) => Buffer.from(audio.base64, "base64")));
  const clipQuery = new URLSearchParams({
    walk: walk.id,
    at: new Date(clip.at).toISOString(),
    lat: String(clip.place[0]),
    lon: String(clip.place[1]),
    episode: episodeId,
    episode_s: clip.moment.seconds.toFixed(1),
  });
  expect(writes).toContainEqual({
    method: "PUT",
    path: `/api/clips/${clip.id}?${clipQuery.toString()}`,
    body: { base64: audio.toString("base64"), type: clip.type },
  });
  expect(writes.findLast(({ path }) => path === `/api/walks/${walk.id}`)?.body).toMatchObject({
    kind: "podcast",
    started_at: new Date(walk.startedAt).toISOString(),
    zone: "Europe/London",
    clips: 1,
    fixes: expect.arrayContaining(listValues(golden, "fixes")) as unknown,
  });
  expect(await server.callApi("/api/walks")).toMatchObject([
    { id: walk.id, kind: "podcast", state: "done", clips: 1 },
    { kind: "dog", state: "done", clips: 1 },
  ]);
});
