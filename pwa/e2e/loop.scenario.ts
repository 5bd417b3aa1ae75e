// The browser steps of cmd/leash/e2e_test.go, which starts the server and selects each scenario by name.
import { expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "./browser";
import { AppDriver } from "./driver";

const url = process.env.LEASH_URL ?? "";

async function openApp(clockLagMinutes = 0) {
  const browser = await launchBrowser(process.env.LEASH_MICROPHONE);
  onTestFinished(() => browser.close());
  return AppDriver.open(browser, url, { clockLagMinutes });
}

test("offline walk uploads on reconnect", async () => {
  const app = await openApp(12);
  await app.context.setOffline(true);
  await app.page.reload();

  await app.startWalk("Dog");
  await app.walk([300, 0]);
  await app.recordIdea(12);
  await app.walk([0, 400]);
  await app.finishWalk();
  expect(await (await fetch(`${url}/api/walks`)).json()).toEqual([]);

  await app.context.setOffline(false);
  await app.waitForText("Ready to go offline");
  expect(app.pageErrors).toEqual([]);
});

test("quiz continues round started in Telegram", async () => {
  const app = await openApp();
  await app.navigate("#/learn/quiz");
  await app.waitForText("Question 2 of 5");
  await app.tapButton(/^B\b/);
  await app.getButton(/^Next/).waitFor();
  expect(app.pageErrors).toEqual([]);
});
