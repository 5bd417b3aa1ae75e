import { expect, test } from "vitest";
import type { Idea, Walk, WalkDetail } from "../src/data/types";
import type { AppDriver } from "./driver";
import { offsetPoint } from "./geo";
import type { Server } from "./server";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

/** Waits until the outbox is empty, asserts that the server has one walk, and returns it. */
async function waitForSingleWalk(server: Server, app: AppDriver) {
  await app.waitForText("Ready to go offline");
  const walks = await server.callApi<Walk[]>("/api/walks");
  expect(walks).toMatchObject([{ state: "done" }]);
  return server.callApi<WalkDetail>(`/api/walks/${walks[0]?.id ?? ""}`);
}

const countWakeLocks = (app: AppDriver) =>
  app.page.evaluate(() => window.testHooks.wakeLocks.filter((lock) => !lock.released).length);
const getLastVibration = (app: AppDriver) => app.page.evaluate(() => window.testHooks.vibrations.at(-1));
const failureVibration = [400, 120, 400];

test("recorder reacquires wake lock and reports GPS gap after six hidden minutes", async () => {
  const { server, app } = await createEnvironment();
  await app.startWalk();
  await app.walk([0, 200]);
  await expect.poll(() => countWakeLocks(app)).toBe(1);

  await app.setHidden(true);
  expect(await countWakeLocks(app)).toBe(0);
  await expect
    .poll(() => server.callApi("/api/walks"), { message: "fixes upload during the walk" })
    .toMatchObject([{ state: "open" }]);
  await app.advanceClock(360);
  await app.emitFix(offsetPoint(app.position, 300, 200));
  await app.setHidden(false);
  await expect.poll(() => countWakeLocks(app)).toBe(1);
  await app.waitForText("6 min not tracked");
  await app.walk([200, 0]);
  expect(await app.findAccessibilityViolations()).toEqual([]);
  await app.finishWalk();
  await expect.poll(() => countWakeLocks(app)).toBe(0);

  expect((await waitForSingleWalk(server, app)).legs.map((leg) => leg.kind)).toEqual(["walked", "gap", "walked"]);
  await app.page.getByRole("link", { name: "View" }).tap();
  await app.waitForText("6 min not tracked. The dashed 0.4 km is an estimate.");
  expect(await app.page.locator("path.gap").getAttribute("stroke-dasharray")).toBeTruthy();
});

test("recorder keeps walk and open clip across tab close and app update", async () => {
  const { server, proxy, app } = await createEnvironment();
  await app.startWalk("Podcast");
  await app.walk([300, 0]);
  await app.startRecording(1);
  // The toast can expire before the page has loaded, so it is recorded when it appears.
  await app.context.addInitScript(() => {
    new MutationObserver(() => {
      if (document.getElementById("app")?.textContent.includes("What it caught is saved."))
        performance.mark("recovery toast");
    }).observe(document, { childList: true, subtree: true, characterData: true });
  });
  await app.reopenTab();
  await app.page.waitForFunction(() => performance.getEntriesByName("recovery toast").length > 0);
  await app.waitForText("1 idea");
  await app.walk([0, 200]);

  const updatedWorker = `${await (await fetch(`${server.url}/sw.js`)).text()}\n// next`;
  proxy.intercept = ({ url }, response) =>
    url === "/sw.js" && !!response.writeHead(200, { "Content-Type": "text/javascript" }).end(updatedWorker);
  const isUpdateWaiting = () => app.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await app.setHidden(false);
  await expect.poll(isUpdateWaiting).toBe(true);
  await app.walk([-100, 0]);
  expect(await app.getButton("Update").count()).toBe(0);
  expect(await isUpdateWaiting()).toBe(true);
  await app.finishWalk();

  const walk = await waitForSingleWalk(server, app);
  expect(walk).toMatchObject({ kind: "podcast", clips: 1, ideas: [{ has_audio: true }] });
  expect(Math.abs(walk.distance_m - 600)).toBeLessThan(30);

  await Promise.all([app.page.waitForEvent("load"), app.tapButton("Update")]);
  await app.getButton("Start walk").waitFor();
  expect(await isUpdateWaiting()).toBe(false);
});

test("recorder ends walk at last fix before 20-hour gap", async () => {
  const { server, app } = await createEnvironment();
  await app.startWalk();
  await app.walk([420, 0]);
  await app.advanceClock(20 * 3600);
  await app.emitFix(offsetPoint(app.position, 0, 900));
  await app.setHidden(false);
  await expect.poll(() => server.callApi("/api/walks")).toMatchObject([{ state: "open" }]);
  await app.tapButton("End it there");
  await app.waitForText("Walk saved");

  const { elapsed_s, distance_m } = await waitForSingleWalk(server, app);
  expect(elapsed_s).toBeLessThan(600);
  expect(Math.abs(distance_m - 420)).toBeLessThan(20);
});

test("second tab does not interrupt open clip", async () => {
  const { server, app } = await createEnvironment();
  await app.startWalk();
  await app.startRecording(1);
  const secondTab = await app.context.newPage();
  await secondTab.goto(app.url);
  await secondTab.getByRole("button", { name: "Finish" }).waitFor();
  expect(await app.readStore("clips")).toHaveLength(1);
  await app.tapButton("Save idea");
  await app.waitForText("Idea saved.");
  await secondTab.close();
  await app.finishWalk();
  expect(await waitForSingleWalk(server, app)).toMatchObject({ clips: 1, ideas: [{ has_audio: true }] });
});

test("recorder handles ended track, empty recording and MP4 container", async () => {
  const { server, app } = await createEnvironment();
  await app.startWalk();

  await app.startRecording(2);
  await app.page.evaluate(() => window.testHooks.microphoneTracks.at(-1)?.stop());
  await app.waitForText("The recording was cut short. What it caught is saved.");
  expect(await getLastVibration(app)).toEqual(failureVibration);

  await app.dropNextRecording();
  await app.tapButton("Record idea");
  await app.tapButton("Save idea");
  await app.waitForText("Nothing was recorded.");
  expect(await getLastVibration(app)).toEqual(failureVibration);

  await app.page.evaluate(() => {
    MediaRecorder.isTypeSupported = (type) => type === "audio/mp4";
  });
  await app.recordIdea();
  expect(await getLastVibration(app)).not.toEqual(failureVibration);

  const trackStates = await app.page.evaluate(() => window.testHooks.microphoneTracks.map((track) => track.readyState));
  expect(trackStates).toEqual(["ended", "ended", "ended"]);
  await app.finishWalk();
  const { clips, ideas } = await waitForSingleWalk(server, app);
  expect(clips).toBe(2);
  const getContainerSignature = async ({ id }: Idea) =>
    /webm|ftyp/.exec(await (await fetch(`${server.url}/api/ideas/${id}/audio`)).text())?.[0];
  expect(await Promise.all(ideas.map(getContainerSignature))).toEqual(["webm", "ftyp"]);
});

test("pocket mode ignores short taps, and pause adds no distance", async () => {
  const { server, app } = await createEnvironment();
  const { page } = app;
  await app.startWalk();
  await app.walk([100, 0]);
  await app.tapButton("Pause");
  await app.waitForText("Paused");
  await app.advanceClock(120);
  await app.setPosition(offsetPoint(app.position, 150, 0));
  await app.tapButton("Resume");
  await app.getButton("Pause").waitFor();
  await app.emitFix(app.position);
  await app.walk([100, 0]);

  await app.tapButton("Pocket");
  await page.reload();
  await app.tapButton("Hold to stop");
  await app.tapButton("Hold to unlock");
  for (const x of [50, 150, 250, 350]) await page.touchscreen.tap(x, 825);
  await app.recordIdea();
  expect(await app.findAccessibilityViolations()).toEqual([]);
  expect(await page.getByRole("button").allInnerTexts()).toEqual(["Hold to unlock", "Hold to stop", "Record idea"]);

  await app.getButton("Hold to stop").hover();
  await page.mouse.down();
  const walk = await waitForSingleWalk(server, app);
  expect(walk).toMatchObject({ short: true, counts: false, clips: 1 });
  expect(Math.abs(walk.distance_m - 200)).toBeLessThan(20);

  await page.mouse.up();
  await page.getByRole("link", { name: "View" }).tap();
  await app.tapButton("Count it");
  await expect.poll(() => server.callApi("/api/activity")).toMatchObject({ walks: 1 });
});
