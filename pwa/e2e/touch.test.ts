import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import type { Idea, Walk } from "../src/data/types";
import { saveScreenshot } from "./artifacts";
import type { AppDriver } from "./driver";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

interface TouchPoint {
  x: number;
  y: number;
  radiusX?: number;
}

async function getCentre(locator: Locator): Promise<TouchPoint> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

const pressPoints = (app: AppDriver, ...points: TouchPoint[]) =>
  app.cdpSession.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: points.map((point, id) => ({ ...point, id })),
  });
const releasePoints = (app: AppDriver) =>
  app.cdpSession.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

test("pocket mode ignores multi-touch and palms, and active walk is never lost", async () => {
  const { server, app } = await createEnvironment();
  await app.page.setViewportSize({ width: 390, height: 720 });
  await app.waitForCachedResponse("/api/missions");
  await app.startWalk();
  await app.walk([40, 0]);
  await app.tapButton("Pause");
  await app.getButton("Resume").waitFor();
  await app.advanceClock(3 * 3600);
  await app.getButton("End it there").waitFor();
  await expect
    .poll(() =>
      app.page.locator(".mission").evaluate((mission) => {
        const { left, top, width, bottom } = mission.getBoundingClientRect();
        return [top + 1, bottom - 1].map((y) => mission.contains(document.elementFromPoint(left + width / 2, y)));
      }),
    )
    .toEqual([true, true]);
  await saveScreenshot(app, "live-720");

  await app.setHidden(false);
  await expect.poll(() => server.callApi("/api/walks")).toHaveLength(1);
  const [walk] = await server.callApi<Walk[]>("/api/walks");
  await app.navigate(`#/walks/${walk?.id}`);
  expect(await app.getButton("Delete").isDisabled()).toBe(true);
  await server.callApi(`/api/walks/${walk?.id}`, "DELETE");

  await app.navigate("#/");
  await app.tapButton("Pocket");
  await app.getButton("Hold to stop").tap();
  const stop = await getCentre(app.getButton("Hold to stop"));
  const record = await getCentre(app.getButton("Record idea"));
  const pressedButton = app.page.locator(".hold-button.pressed");
  await app.page.locator(".double-tap-guard").waitFor({ state: "detached" });
  for (const contacts of [
    [[stop, { ...stop, x: stop.x + 20 }]],
    [[stop], [stop, record]],
    [[record], [record, stop]],
    [[{ ...stop, radiusX: 70 }]],
    [[{ ...record, radiusX: 70 }]],
  ]) {
    for (const points of contacts) await pressPoints(app, ...points);
    await app.page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await pressedButton.count(), JSON.stringify(contacts)).toBe(0);
    await releasePoints(app);
  }
  expect(await app.page.evaluate(() => window.testHooks.microphoneTracks)).toEqual([]);

  await pressPoints(app, stop);
  await pressedButton.waitFor();
  await app.waitForText("This walk was deleted");
  await releasePoints(app);
  await app.tapButton("Restore");
  await app.waitForText("Walk saved");
  await expect.poll(() => server.callApi("/api/walks")).toMatchObject([{ id: walk?.id, state: "done" }]);
});

test("double tap acts once, draft survives, and offline changes wait", async () => {
  const { server, app } = await createEnvironment(async (server) => {
    for (const task of ["call the vet", "buy hazel"])
      await server.callApi("/api/ideas", "POST", { text: `Remind me in 20 minutes to ${task}` });
    await server.callApi("/api/ideas", "POST", { id: "gate", text: "Paint the gate" });
  });
  const doubleTap = async (locator: Locator) => {
    await locator.tap({ trial: true });
    const point = await getCentre(locator);
    // The events are sent together, so that the machine's load cannot separate the taps.
    await Promise.all([pressPoints(app, point), releasePoints(app), pressPoints(app, point), releasePoints(app)]);
    await app.page.locator(".double-tap-guard").waitFor({ state: "detached" });
  };
  await app.waitForCachedResponse("/api/ideas");
  await app.waitForCachedResponse("/api/reminders");
  await app.context.setOffline(true);
  await app.advanceClock(2 * 3600);
  await doubleTap(app.getButton("Done").first());
  await expect.poll(() => app.getButton("Done").count()).toBe(1);
  expect(await app.readStore("outbox")).toHaveLength(1);

  await app.navigate("#/ideas/gate");
  await doubleTap(app.getButton("Edit"));
  await app.page.getByLabel("Your idea").fill("Paint the gate green");
  await app.page.touchscreen.tap(195, 20);
  expect(await app.page.getByRole("dialog").count()).toBe(1);
  await app.page.reload();
  await app.tapButton("Edit");
  await app.waitForText("This draft has not been saved yet.");
  await saveScreenshot(app, "draft");
  await app.tapButton("Save changes");
  await app.waitForText("Waiting for your server");
  await app.tapButton("Delete");
  await app.getButton("Undo").waitFor();
  await app.navigate("#/ideas");
  await app.waitForText("buy hazel");
  expect(await app.page.getByText("Paint the gate").count()).toBe(0);
  await app.tapButton("Undo");
  await app.page.getByRole("link", { name: /Paint the gate green.*Waiting for your server/ }).waitFor();
  await saveScreenshot(app, "pending");

  await app.context.setOffline(false);
  await expect.poll(() => app.readStore("outbox")).toEqual([]);
  expect(await server.callApi<Idea>("/api/ideas/gate")).toMatchObject({ text: "Paint the gate green" });
});
