import { expect, test } from "vitest";
import type { DogProgress, Walk } from "../src/data/types";
import { useTestEnvironment } from "./environment";
import { generateJpeg } from "./image";
import { generateLoopFixes, putWalk } from "./seed";

const createEnvironment = useTestEnvironment();

test("dog and hand-logged walk are saved offline, and old walks have a route, a calendar and a year", async () => {
  const { app, server } = await createEnvironment(async (server) => {
    for (const day of [10, 11])
      await putWalk(server, `june-${day}`, "plain", generateLoopFixes(0, Date.UTC(2021, 5, day, 12)));
  });
  const { page } = app;
  const assertAccessible = async () => expect.soft(await app.findAccessibilityViolations(), page.url()).toEqual([]);
  await app.waitForCachedResponse("/api/walks/june-10");
  await app.context.setOffline(true);

  await page.getByRole("link", { name: "Add your dog" }).tap();
  await app.tapButton("Add a dog");
  await page.getByLabel("Name").fill("Luna");
  await page
    .getByLabel("Choose a photo")
    .setInputFiles({ name: "luna.jpg", mimeType: "image/jpeg", buffer: await generateJpeg(app, 1, 80) });
  await app.getButton("Remove photo").waitFor();
  await app.tapButton("Save");
  await app.tapButton("Log a walk by hand");
  await page.getByLabel("Minutes").fill("25");
  await assertAccessible();
  await app.tapButton("Save walk");
  await app.waitForText("25/60 min today");

  await app.context.setOffline(false);
  await expect
    .poll(() => server.callApi<DogProgress[]>("/api/dogs"))
    .toMatchObject([{ name: "Luna", outside_s: 1500, photo_hash: expect.any(String) as string }]);
  await app.navigate("#/");
  await page.getByRole("radio", { name: "Podcast" }).check();
  await page.getByRole("checkbox", { name: /Luna/, checked: true }).waitFor();
  await app.startWalk("Podcast");
  await app.finishWalk();
  await expect
    .poll(() => server.callApi<Walk[]>("/api/walks?kind=podcast"))
    .toMatchObject([{ dog_ids: [expect.any(String)] }]);

  await app.navigate("#/walks/june-11");
  await page.getByRole("link", { name: /Name this route.*Walk 2 here/ }).tap();
  await app.tapButton("Name this route");
  await page.getByRole("textbox", { name: "Name" }).fill("Heath loop");
  await app.tapButton("Save");
  await page.getByRole("link", { name: /11 Jun 2021.*Heath loop/ }).waitFor();

  await app.navigate("#/activity");
  await page.getByRole("combobox", { name: "Year" }).selectOption("2021");
  while (await app.getButton("Month before").isEnabled()) await app.getButton("Month before").click();
  await app.getButton(/10 Jun 2021/).waitFor();
  await app.navigate("#/years/2021");
  await app.waitForText("Most walked");
  await assertAccessible();
  await page.getByRole("link", { name: "All walks of 2021" }).tap();
  await app.waitForText(/^2 walks ·/);
  await page.getByRole("combobox", { name: "Dog" }).selectOption("Luna");
  await app.waitForText("No counted walks match.");
  await page.getByRole("combobox", { name: "Period" }).selectOption("Any time");
  await app.waitForText("Logged by hand");
});
