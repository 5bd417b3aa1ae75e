import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Idea } from "../src/data/types";
import { saveScreenshot } from "./artifacts";
import { useTestEnvironment } from "./environment";
import { generateJpeg } from "./image";

const createEnvironment = useTestEnvironment();

test("deleted items are listed, restored offline and erased", async () => {
  const { app, server } = await createEnvironment();
  await server.callApi("/api/ideas", "POST", { id: "gate", text: "Paint the garden gate before the first frost" });
  await app.navigate("#/ideas/resurface");
  await app.waitForText("Paint the garden gate");
  await server.callApi("/api/ideas/gate", "DELETE");
  await app.page.reload();
  await expect.poll(() => app.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("garden gate");
  await server.callApi("/api/photos/heron", "PUT", new Blob([new Uint8Array(await generateJpeg(app, 1))]));
  await app.navigate("#/photos");
  await app.getButton(/^Photo from/).tap();
  await app.tapButton("Delete photo");
  await app.waitForText("Photo deleted.");

  await app.navigate("#/settings");
  await app.page.getByRole("link", { name: /Recently deleted/ }).tap();
  const getRow = (text: string) => app.page.getByRole("listitem").filter({ hasText: text });
  await getRow("30 days left")
    .locator("img")
    .evaluate((image: HTMLImageElement) => image.decode());
  await saveScreenshot(app, "trash");
  expect(await app.findAccessibilityViolations()).toEqual([]);

  await getRow("30 days left").getByRole("button", { name: "Erase now" }).tap();
  await app.tapButton("Erase for good");
  await expect.poll(() => readdir(join(server.home, "photos"))).toEqual([]);

  await app.context.setOffline(true);
  await getRow("Paint the garden gate").getByRole("button", { name: "Restore" }).tap();
  await app.waitForText("Nothing deleted");
  await app.context.setOffline(false);
  await expect.poll(() => server.callApi<Idea[]>("/api/ideas")).toHaveLength(1);
});
