import { expect, test } from "vitest";
import { saveScreenshot } from "./artifacts";
import { installAudioHooks, sendMediaAction } from "./audioHooks";
import { useTestEnvironment } from "./environment";
import { timeZone } from "./timeZone";

const createEnvironment = useTestEnvironment();

test("preferences save on change, revert on rejection and wait offline", async () => {
  const { server, app } = await createEnvironment();
  const getField = (name: string) => app.page.getByLabel(name);
  const fillField = async (name: string, text: string) => {
    await getField(name).fill(text);
    await getField(name).blur();
  };
  const getPreferences = () => server.callApi("/api/prefs");
  await app.navigate("#/settings");
  await app.waitForText("only this computer can open the app");
  await expect.poll(getPreferences).toMatchObject({ zone: timeZone });
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await getField("Units").selectOption("Miles");
  await app.waitForText("In miles.");
  await fillField("Weekly goal", "10");
  await getField("Quiet from").selectOption("22");
  await getField("Nudges").tap();
  await expect
    .poll(getPreferences)
    .toMatchObject({ units: "mi", weekly_goal_m: 16_093.44, quiet_from: 22, nudges: false });

  await fillField("Tile address", "http://tiles.example/map.png");
  await app.waitForText("must start with https://");
  await expect.poll(() => getField("Tile address").inputValue()).toContain("openstreetmap");

  await app.context.setOffline(true);
  await app.page.reload();
  await getField("Nudges").tap();
  await app.page.getByRole("link", { name: "1 waiting" }).waitFor();
  expect(await getField("Nudges").isChecked()).toBe(true);
  await app.context.setOffline(false);
  await expect.poll(getPreferences).toMatchObject({ nudges: true });

  await server.callApi("/api/prefs", "PUT", { device_zone: "Pacific/Chatham" });
  await app.setHidden(false);
  await expect.poll(getPreferences).toMatchObject({ zone: timeZone, zone_pinned: false });
  await getField("Time zone").selectOption("Asia/Tokyo");
  await expect.poll(getPreferences).toMatchObject({ zone: "Asia/Tokyo", zone_pinned: true });
  await getField("Time zone").selectOption("Automatic");
  await expect.poll(getPreferences).toMatchObject({ zone: timeZone, zone_pinned: false });
});

test("phone check reports each result with advice", async () => {
  const { app } = await createEnvironment();
  const runCheck = async (title: string, expectedText: string | RegExp) => {
    await app.tapButton(`Test ${title}`);
    await app.waitForText(expectedText);
  };
  await app.context.addInitScript(installAudioHooks);
  await app.reopenTab();
  await app.navigate("#/settings/check");
  await app.cdpSession.send("Emulation.setGeolocationOverride", { latitude: 1, longitude: 1, accuracy: 900 });
  await runCheck("GPS", "wait for a position");
  await app.setPosition(app.position);
  await app.waitForText("accurate to 5 m");
  await runCheck("Microphone", "Your voice was recorded.");
  await runCheck("Screen stays on", "The screen will stay on");
  await runCheck("Headphone buttons", "Press the button");
  await sendMediaAction(app, "pause");
  await app.waitForText("The press reached the app.");
  await runCheck("Offline storage", "Choose Install app");
  await runCheck("Notifications", "Notifications are blocked.");
  await app.waitForText("4 of 6 work on this phone.");
  await saveScreenshot(app, "phone-check");
  expect(await app.findAccessibilityViolations()).toEqual([]);
});

test("logger URL has QR code and can be reset", async () => {
  const { app } = await createEnvironment();
  const getLoggerUrl = async () => {
    await app.tapButton("OwnTracks");
    await app.page.getByRole("img", { name: /QR code/ }).waitFor();
    return app.page.locator("code").textContent();
  };
  await app.navigate("#/settings/loggers");
  const initialUrl = await getLoggerUrl();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Close");
  await app.tapButton("Reset the address");
  await app.tapButton("Reset");
  await app.waitForText("The address is new");
  await getLoggerUrl();
  await expect.poll(() => app.page.locator("code").textContent()).not.toBe(initialUrl);
});
