import { expect, test } from "vitest";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();

test("server settings reject invalid bot token and save wiki directory", async () => {
  const { server, app } = await createEnvironment();
  const openSetting = (name: string) => app.tapButton(new RegExp(`^${name} `));
  const saveField = async (label: string, text: string) => {
    await app.page.getByRole("dialog").getByLabel(label).fill(text);
    await app.page.getByRole("button", { name: "Save", exact: true }).tap();
  };
  await app.navigate("#/settings");

  await openSetting("Telegram");
  await saveField("Bot token", "not a token");
  await app.waitForText("That is not a bot token");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.page.getByRole("button", { name: "Close" }).tap();

  await openSetting("Wiki folder");
  await saveField("Folder", "my notes");
  await app.waitForText("Saved.");
  expect(await server.callApi("/api/settings")).toMatchObject({ wiki: `${server.home}/my notes`, pending: false });
});
