import { expect, test } from "vitest";
import { saveScreenshot } from "./artifacts";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

test("wide layout shows list beside detail, with shortcuts, theme and checklist", async () => {
  const { app } = await createEnvironment(async (server) => {
    for (const [id, text] of Object.entries({ gate: "Paint the gate", hedge: "Plant a hedge" }))
      await server.callApi("/api/ideas", "POST", { id, text });
  });
  const { page } = app;
  const [list, detail] = [page.getByRole("region", { name: "Ideas" }), page.getByRole("main")];
  await page.setViewportSize({ width: 1280, height: 800 });

  await page.keyboard.press("4");
  await list.getByText("Plant a hedge").waitFor();
  await page.keyboard.press("j");
  await detail.getByText("Plant a hedge").waitFor();
  await page.keyboard.press("j");
  await detail.getByText("Paint the gate").waitFor();
  const [listBox, detailBox] = await Promise.all([list.boundingBox(), detail.boundingBox()]);
  expect((listBox?.x ?? Infinity) + (listBox?.width ?? 0)).toBeLessThan(detailBox?.x ?? 0);
  await saveScreenshot(app, "desktop-ideas");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await page.keyboard.press("Escape");
  await detail.getByText("Choose an idea").waitFor();
  await page.keyboard.press("/");
  await page.keyboard.type("1 hedge");
  expect(await list.getByLabel("Search").inputValue()).toBe("1 hedge");

  await page.getByRole("link", { name: "Walk", exact: true }).click();
  await page.getByRole("link", { name: /^Get started.*Connect Telegram/ }).click();
  await app.tapButton("Set up Telegram");
  await app.tapButton("Close");
  await app.tapButton("Hide this checklist");
  await app.getButton("Start walk").waitFor();
  expect(await page.getByText("Get started").count()).toBe(0);

  await page.keyboard.press(",");
  await page.getByLabel("Theme").selectOption("Dark");
  await page.reload();
  await page.getByLabel("Theme").waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe("rgb(25, 21, 18)");
});
