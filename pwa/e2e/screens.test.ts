import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import type { WalkDetail } from "../src/data/types";
import { generateLoopFixes, putWalk, seedHistory } from "./seed";
import type { AppDriver } from "./driver";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

/** Text that each screen shows only after its data has loaded. */
const expectedTextByRoute = {
  "#/activity": /of \d+ badges/,
  "#/activity/walks": / · \d+:\d\d/,
  "#/walks/latest-walk": "Plant the tomatoes",
  "#/badges": "Streaks",
  "#/map": "Podcast",
  "#/import": "Bring your history",
  "#/outbox": "The app is saved",
  "#/": "In a row",
};

const findSmallTouchTargets = (app: AppDriver) =>
  app.page.locator("a:not(.leaflet-control a), button, input:not(.visually-hidden)").evaluateAll((targets) =>
    targets
      .filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return Math.min(width, height) < 47.5;
      })
      .map((target) => target.outerHTML),
  );

test("every screen is accessible in both colour schemes and opens offline", async () => {
  const { app } = await createEnvironment((server) => seedHistory(server, 6));
  for (const [hash, expectedText] of Object.entries(expectedTextByRoute)) {
    await app.navigate(hash);
    await app.waitForText(expectedText);
    expect.soft(await app.findAccessibilityViolations(), hash).toEqual([]);
    expect.soft(await findSmallTouchTargets(app), hash).toEqual([]);
  }

  await app.context.setOffline(true);
  await app.reopenTab();
  for (const [hash, expectedText] of Object.entries(expectedTextByRoute)) {
    await app.navigate(hash);
    await app.waitForText(expectedText);
  }
  expect(app.crossOriginRequests).toEqual([]);
});

test("walk screen plays clip, changes kind, trims, deletes with undo, and loads tiles only on request", async () => {
  const { server, app } = await createEnvironment((server) => seedHistory(server, 1));
  const { page } = app;
  const getWalk = () => server.callApi<WalkDetail>("/api/walks/latest-walk");
  const { distance_m, full_s } = await getWalk();
  await app.navigate("#/walks/latest-walk");

  await Promise.all([page.waitForResponse(/seeded-idea-2\/audio/), app.tapButton(/starlings/)]);

  await page.getByRole("radio", { name: "Plain" }).tap();
  await expect.poll(getWalk).toMatchObject({ kind: "plain" });

  await app.tapButton("Trim");
  await page.getByRole("slider", { name: "End" }).fill(String(Math.round(full_s / 2)));
  expect(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Save trim");
  await expect.poll(async () => (await getWalk()).distance_m / distance_m).toBeCloseTo(0.5, 1);

  await server.callApi("/api/prefs", "PUT", {
    units: "mi",
    tile_url: "https://tiles.invalid/{z}/{x}/{y}.png",
  });
  await app.tapButton("Turn the base map on");
  await expect.poll(() => app.crossOriginRequests[0]).toMatch(/^https:\/\/tiles\.invalid\/\d+\//);
  await app.waitForText("Pace per mi");

  await app.tapButton("Delete");
  await app.waitForText("Walk deleted.");
  await expect.poll(() => server.callApi("/api/walks")).toHaveLength(1);
  await app.tapButton("Undo");
  await expect.poll(() => server.callApi("/api/walks")).toHaveLength(2);
});

test("start button and warnings are unobscured at 360x640", async () => {
  const { app } = await createEnvironment(async (server) => {
    const at = new Date(Date.now() - 3 * 86_400_000);
    for (const task of ["call the vet", "buy seed"])
      await server.callApi("/api/ideas", "POST", { text: `Remind me to ${task}`, at });
  });
  const isUnobscured = (target: Locator) =>
    target.evaluate((element) => {
      const { x, width, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
    });
  await app.page.setViewportSize({ width: 360, height: 640 });
  await app.page.getByRole("radio", { name: "Podcast" }).check();
  await app.waitForText("Buy seed");
  expect(await isUnobscured(app.getButton("Start walk"))).toBe(true);

  await app.startWalk("Podcast");
  await app.advanceClock(120);
  expect(await isUnobscured(app.page.getByText("not tracked"))).toBe(true);
});

test("render error shows fallback and keeps active walk reachable", async () => {
  const { proxy, app } = await createEnvironment();
  await app.startWalk();
  proxy.intercept = ({ url }, response) => url === "/api/map" && !!response.end('{"areas":[]}');
  await app.navigate("#/map");
  await app.waitForText("This screen could not be drawn");
  await app.page.getByRole("link", { name: "Walking" }).tap();
  await app.finishWalk();
});

test("share target deduplicates exported walk, reports invalid file and routes link to Learn", async () => {
  const { server, app } = await createEnvironment((server) =>
    putWalk(server, "exported-walk", "dog", generateLoopFixes(0, Date.now() - 7_200_000)),
  );
  const { page } = app;
  await app.navigate("#/walks/exported-walk");
  await page.getByRole("button", { name: "Export GPX" }).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), app.tapButton("Export the whole track")]);

  await app.postToShareTarget(await readFile(await download.path(), "utf8"), "walk.gpx");
  await app.tapButton("Import 1 file");
  await app.waitForText("1 walk already here.");
  expect(await server.callApi("/api/activity")).toMatchObject({ walks: 1 });

  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "notes.gpx", mimeType: "text/plain", buffer: Buffer.from("milk, eggs") });
  await page.locator(".callout.tone-danger", { hasText: "notes.gpx" }).waitFor();

  const link = "Listen: https://podcast.invalid/1.mp3";
  await Promise.all([
    page.waitForURL(({ hash }) => hash === `#/learn?share=${encodeURIComponent(link)}`),
    app.postToShareTarget(link),
  ]);
});

test("initial download is under 100 KB gzipped", async () => {
  const { app } = await createEnvironment();
  const files = await app.page.evaluate(() =>
    performance.getEntries().flatMap(({ name }) => (name.startsWith("http") && !name.includes("/api/") ? [name] : [])),
  );
  const sizes = await Promise.all(files.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  expect(files.join()).toMatch(/\.js/);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});
