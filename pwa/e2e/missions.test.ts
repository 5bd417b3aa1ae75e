import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import type { Walk, WalkDetail } from "../src/data/types";
import { generateJpeg } from "./image";
import { saveScreenshot } from "./artifacts";
import type { AppDriver } from "./driver";
import type { Server } from "./server";
import { useTestEnvironment } from "./environment";
import { waitTimeoutMs } from "./timeout";

const createEnvironment = useTestEnvironment();

async function takePhoto(app: AppDriver, label: string, width?: number) {
  const buffer = await generateJpeg(app, label.length, width);
  await app.page.getByLabel(label, { exact: true }).setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
}

const getMissionCard = (app: AppDriver) => app.page.getByRole("region", { name: "Something to notice" });
const getMissionTitle = (app: AppDriver) => getMissionCard(app).locator("strong").innerText();

async function goOffline(app: AppDriver) {
  await app.waitForCachedResponse("/api/missions");
  await app.context.setOffline(true);
}

/** Waits until the latest walk is done and `isComplete` accepts it. */
const waitForSyncedWalk = (server: Server, isComplete: (walk: WalkDetail) => boolean) =>
  vi.waitUntil(
    async () => {
      const [latest] = await server.callApi<Walk[]>("/api/walks");
      const walk = latest && (await server.callApi<WalkDetail>(`/api/walks/${latest.id}`));
      return walk?.state === "done" && isComplete(walk) && walk;
    },
    { timeout: waitTimeoutMs },
  );

test("offline photo completes mission and appears in walk, map and wiki", async () => {
  const { app, server } = await createEnvironment();
  await goOffline(app);
  await app.startWalk();
  const title = await getMissionTitle(app);
  expect(await app.findAccessibilityViolations()).toEqual([]);
  await app.walk([250, 0]);
  await saveScreenshot(app, "mission");
  await takePhoto(app, "Show it", 3000);
  await app.waitForText(`Mission done: ${title}`);
  const [lat, lon] = app.position;
  await app.walk([0, 200]);
  await app.reopenTab();
  await app.waitForText(`Mission done: ${title}`);
  await takePhoto(app, "Photo");
  await app.waitForText("Photo saved.");
  await app.finishWalk();

  await app.context.setOffline(false);
  const walk = await waitForSyncedWalk(server, ({ photos, missions }) => photos.length === 2 && missions.length > 0);
  expect(walk.photos[0]).toMatchObject({ width: 2048, height: 1536, lat, lon });
  expect(walk.missions).toMatchObject([{ title, photo_id: walk.photos[0]?.id }]);
  const listAttachments = () => readdir(join(server.home, "wiki/attachments"));
  await expect.poll(listAttachments).toHaveLength(2);

  await app.navigate(`#/walks/${walk.id}`);
  await app.waitForText(/m of new ground/);
  await app.page.locator("path.new-coverage").waitFor();
  await saveScreenshot(app, "walk");
  await app.page.locator(".pin-camera").first().tap();
  await app.page.getByRole("textbox").fill("hills, haze");
  await saveScreenshot(app, "photo");
  await app.tapButton("Save labels");
  await app.getButton(/^hills, haze/).waitFor();
  await app.navigate(`#/ideas/wiki/photo:${walk.photos[1]?.id ?? ""}`);
  await app.page.locator(".wiki-page img").evaluate((image: HTMLImageElement) => image.decode());
  await app.navigate("#/photos");
  await app.getButton(/^hills, haze/).waitFor();
  await saveScreenshot(app, "album");
  await app.getButton(/^hills, haze/).tap();
  await app.tapButton("Delete photo");
  await expect.poll(listAttachments).toHaveLength(1);
});

test("mission is spoken, accepts clip, does not repeat and can be disabled", async () => {
  const { app, server } = await createEnvironment();
  await goOffline(app);
  const utterances: string[] = [];
  await app.page.exposeFunction("recordUtterance", (text: string) => utterances.push(text));
  // Headless Chromium has no speech synthesis voices.
  await app.page.evaluate(`
    speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = (utterance) => recordUtterance(utterance.text).then(utterance.onend); 0`);
  await app.startWalk();
  const firstTitle = await getMissionTitle(app);
  await expect.poll(() => utterances).toHaveLength(1);
  await app.tapButton("Tell it");
  await expect.poll(() => app.readStore("chunks")).not.toEqual([]);
  await app.tapButton("Save idea");
  await app.waitForText(`Mission done: ${firstTitle}`);
  await app.finishWalk();
  await app.context.setOffline(false);
  const walk = await waitForSyncedWalk(server, ({ ideas, missions }) => ideas.length > 0 && missions.length > 0);
  expect(walk.missions).toMatchObject([{ title: firstTitle, idea_id: walk.ideas[0]?.id }]);

  // Stopping in pocket mode starts the next walk in pocket mode, where the mission must still be spoken.
  await app.startWalk();
  const secondTitle = await getMissionTitle(app);
  await app.tapButton("Pocket");
  await app.longPress("Hold to stop");
  await app.tapButton("Start walk");
  await expect.poll(() => utterances).toHaveLength(3);
  await app.longPress("Hold to unlock");
  const thirdTitle = await getMissionTitle(app);
  expect(new Set([firstTitle, secondTitle, thirdTitle]).size).toBe(3);
  await app.tapButton("Not today");
  await app.tapButton("Turn missions off");
  await app.finishWalk();
  await app.startWalk();
  expect(await getMissionCard(app).count()).toBe(0);
  expect(utterances).toEqual(
    [firstTitle, secondTitle, thirdTitle].map((title) => expect.stringContaining(title) as string),
  );
});
