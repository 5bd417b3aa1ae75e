// Writes docs/screenshots.
import { join } from "node:path";
import { onTestFinished, test } from "vitest";
import { generateLoopFixes } from "./seed";
import { launchBrowser } from "./browser";
import { AppDriver } from "./driver";
import { transcriptLines, usePodcastServer } from "./podcastServer";
import { startDemo, startServer, type Server } from "./server";

const outputDirectory = join(import.meta.dirname, "../../docs/screenshots");

const podcastServer = usePodcastServer();

async function openApp(server: Server) {
  onTestFinished(server.stop);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return AppDriver.open(browser, server.url, { clockLagMinutes: 20, scale: 1.5 });
}

async function captureScreen(
  app: AppDriver,
  name: string,
  hash: string,
  expectedText: string | RegExp,
  colorScheme: "light" | "dark",
) {
  await app.setColorScheme(colorScheme);
  await app.navigate(hash);
  await app.waitForText(expectedText);
  await app.page
    .locator("img")
    .evaluateAll((images: HTMLImageElement[]) =>
      Promise.allSettled(images.filter(({ loading }) => loading !== "lazy").map((image) => image.decode())),
    );
  await app.page.screenshot({ path: join(outputDirectory, `${name}.png`) });
}

test("screenshots of the demo", async () => {
  const app = await openApp(await startDemo());
  await captureScreen(app, "start", "#/", "min today", "light");
  await captureScreen(app, "activity", "#/activity", "Morning round", "light");
  await captureScreen(app, "walk", "#/walks/demo-walk-1", "Pen Ponds loop", "dark");

  await app.navigate("#/");
  await app.startWalk("Dog");
  for (const { lat, lon } of generateLoopFixes(1, 0).filter((_, i) => i > 0 && i < 240 && i % 4 === 0)) {
    await app.advanceClock(20);
    await app.emitFix([lat, lon]);
  }
  await app.recordIdea();
  await captureScreen(app, "recording", "#/", "1 idea", "light");
});

// The demo's episodes have no audio.
test("screenshot of the player", async () => {
  const server = await startServer();
  const app = await openApp(server);
  await app.navigate(`#/learn/${await podcastServer.addEpisode(server)}`);
  await app.tapButton("Save to phone");
  await app.getButton("Remove from phone").waitFor();
  await app.tapButton("Listen");
  await app.tapButton("Pause episode");
  await app.tapButton(transcriptLines[6] ?? "");
  await captureScreen(app, "player", "#/learn/listen", "Who lives there", "dark");
});
