import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import type { OutboxRequest } from "../src/data/stored";
import type { Walk } from "../src/data/types";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const oversizedBytes = 51 * 2 ** 20;

test("outbox keeps rejected clip for export and sends remaining requests", async () => {
  const { server, proxy, app } = await createEnvironment();
  await app.context.setOffline(true);
  await app.page.reload();
  for (const withIdea of [true, false, true]) {
    await app.startWalk();
    await app.walk([60, 0]);
    if (withIdea) await app.recordIdea();
    await app.finishWalk();
    await app.advanceClock(300);
  }
  await app.waitForText("2 voice ideas and 3 walks waiting");

  // The proxy substitutes the oversized body, because DevTools takes seconds to handle one in the page.
  const clipRequest = (await app.readStore<OutboxRequest>("outbox")).find(({ noun }) => noun === "voice idea");
  proxy.intercept = ({ url }, response) => {
    if (!clipRequest || url !== clipRequest.path) return false;
    void fetch(server.url + url, { method: "PUT", body: new Uint8Array(oversizedBytes) }).then(
      async (upstreamResponse) => response.writeHead(upstreamResponse.status).end(await upstreamResponse.text()),
    );
    return true;
  };
  await app.context.setOffline(false);

  await app.page.getByRole("link", { name: "1 voice idea set aside", exact: true }).tap();
  expect((await server.callApi<Walk[]>("/api/walks")).map((walk) => walk.state)).toEqual(["done", "done", "done"]);
  expect(await server.callApi("/api/ideas")).toHaveLength(1);
  await app.waitForText(/50 MB/);
  expect(await app.findAccessibilityViolations()).toEqual([]);
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.tapButton("Export")]);
  expect(download.suggestedFilename()).toMatch(/^voice-idea-.*\.webm$/);
  expect(await readFile(await download.path(), "latin1")).toContain("OpusHead");
});

test("outbox keeps walk until server acknowledges it", async () => {
  const { server, proxy, app } = await createEnvironment();
  proxy.intercept = ({ socket }) => !!socket.destroy();
  await app.startWalk();
  await app.walk([0, 100]);
  await app.finishWalk();
  await app.waitForText("Saved on this phone");
  await app.advanceClock(48 * 3600);
  await app.reopenTab();
  await app.page.getByRole("link", { name: "1 walk waiting" }).tap();
  await app.waitForText("Your server cannot be reached.");

  for (const invalidAck of ["<html>Sign in to this network</html>", '{"id":"another-walk"}']) {
    proxy.intercept = (_, response) => !!response.end(invalidAck);
    await Promise.all([app.page.waitForResponse(/api\/walks\//), app.tapButton("Send now")]);
    await expect.poll(() => app.getButton("Send now").isEnabled()).toBe(true);
    expect(await app.readStore("outbox")).toHaveLength(1);
  }
  expect(await server.callApi("/api/walks")).toEqual([]);

  proxy.intercept = undefined;
  await app.setHidden(false);
  await app.waitForText("Everything is on your server");
  expect(await server.callApi("/api/walks")).toMatchObject([{ state: "done" }]);
});
