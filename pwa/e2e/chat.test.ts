import { expect, test } from "vitest";
import type { Idea } from "../src/data/types";
import { saveScreenshot } from "./artifacts";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

test("box saves offline, answers a question and undoes with a button", async () => {
  const { server, app } = await createEnvironment();
  const listIdeaTexts = async () => (await server.callApi<Idea[]>("/api/ideas")).map(({ text }) => text);
  const sendMessage = async (text: string) => {
    await app.page.getByLabel("Ask or save an idea").fill(text);
    await app.tapButton("Send");
  };
  await app.navigate("#/ideas");
  await app.page.getByLabel("Ask or save an idea").waitFor();
  await app.context.setOffline(true);
  await sendMessage("Plant hazel by the gate");
  await app.waitForText("Kept on this phone");
  await app.page.reload();
  await app.waitForText("Plant hazel by the gate");

  await app.context.setOffline(false);
  await app.setHidden(false);
  await app.waitForText("Saved: Plant hazel by the gate");
  await sendMessage("How far did I walk this week?");
  await app.waitForText("no walks");
  await sendMessage("Remind me tomorrow at 5 pm to call the vet");
  await app.waitForText("at 17:00: call the vet");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await saveScreenshot(app, "chat");
  await app.tapButton("Undo");
  await app.waitForText("Removed.");
  expect(await listIdeaTexts()).toEqual(["Plant hazel by the gate"]);
});
