import { expect, test } from "vitest";
import type { Episode, QueueEntry } from "../src/data/types";
import { saveScreenshot } from "./artifacts";
import { useTestEnvironment } from "./environment";
import { archiveItemCount, episodeTitle, usePodcastServer } from "./podcastServer";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

test("show lists its archive, and queue is saved, reordered and played on offline", async () => {
  const { server, proxy, app } = await createEnvironment();
  const getLink = (name: string | RegExp) => app.page.getByRole("link", { name });
  const inspectScreen = async (name: string) => {
    expect.soft(await app.findAccessibilityViolations()).toEqual([]);
    await saveScreenshot(app, `library-${name}`);
  };
  const getLockScreen = () =>
    app.page.evaluate(() => {
      const { playbackState, metadata } = navigator.mediaSession;
      return `${playbackState}: ${metadata?.title ?? ""} ${metadata?.artwork[0]?.src.split("/").at(-1) ?? ""}`;
    });

  await app.navigate("#/learn/shows");
  await app.page.getByRole("searchbox").fill(`${podcastServer.url}/archive.xml`);
  await app.tapButton("Search");
  await getLink(/Field Edges/).tap();
  await app.tapButton("Follow");
  // A render while the change is being stored must not revert the control.
  const listOnlyRadio = app.page.getByRole("radio", { name: "Only list them" });
  await listOnlyRadio.waitFor();
  await app.page.evaluate(() => window.testHooks.lockStore("outbox"));
  await listOnlyRadio.check();
  await app.tapButton("Check for new episodes");
  expect(await listOnlyRadio.isChecked()).toBe(true);
  await app.page.evaluate(() => window.testHooks.unlockStore());
  await app.page.getByPlaceholder(`Search ${archiveItemCount.toLocaleString("en")} episodes`).waitFor();
  await expect
    .poll(() => app.page.locator("main .artwork img").evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(512);
  await inspectScreen("show");
  await app.tapButton(`Add “${episodeTitle}” to Up next`);
  await app.getButton(`Remove “${episodeTitle}” from Up next`).waitFor();

  await app.page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  await getLink(/^Field note 1 /).waitFor();
  expect(await app.page.locator(".item-row").count()).toBeLessThan(100);
  await app.page.getByRole("searchbox").fill("note 2345");
  await getLink(/^Field note 2345/).tap();
  await app.waitForText("Notes of part 2345.");
  await app.tapButton("Add to Up next");
  await app.waitForText("The publisher's artwork could not be loaded.");
  await app.getButton("Remove from phone").waitFor();

  await app.navigate("#/learn/queue");
  await expect.poll(() => app.page.getByText("Saved", { exact: true }).count()).toBe(2);
  await inspectScreen("queue");
  await getLink(episodeTitle).tap();
  await app.getButton("Quiz me").waitFor();
  expect(await getLink("Never trust this").count()).toBe(0);
  await saveScreenshot(app, "library-episode");
  await app.tapButton("Listen from 1:00");
  await app.tapButton("Speed 1×");
  await app.tapButton("Pause episode");
  await app.page.getByRole("slider", { name: "Position" }).fill("65");
  await app.tapButton("Mark this passage");
  await app.tapButton("Play episode");
  await saveScreenshot(app, "library-player");
  await app.tapButton("Playback options");
  await app.page.getByRole("radio", { name: "Skip adverts" }).check();
  await app.waitForText("1 advert was found");
  await saveScreenshot(app, "library-options");
  await app.tapButton("Close");
  await app.page.getByRole("slider", { name: "Position" }).fill("149");
  await app.waitForText("Skipped an advert.");
  expect(Number(await app.page.getByRole("slider", { name: "Position" }).inputValue())).toBeGreaterThanOrEqual(160);
  await app.tapButton("Back");
  await app.tapButton("Rename or share the mark");
  await app.waitForText(/“The age of a hedgerow[^]*— How hedges.*\(Field Edges\), at 0:30/);
  await app.page.getByLabel("Title").fill("Dating a hedge");
  await inspectScreen("mark");
  await app.tapButton("Save title");
  await app.page.locator(".mark-title", { hasText: "Dating a hedge" }).waitFor();
  await app.tapButton("Close the player");

  // Unlike setOffline, stopping the proxy also blocks the service worker.
  proxy.stop();
  await app.reopenTab();
  await app.navigate("#/learn/queue");
  await app.tapButton("Edit");
  await app.tapButton("Move “Field note 2345” up");
  await expect.poll(() => app.page.locator(".queue-editor").first().textContent()).toBe("Field note 2345");
  await app.tapButton("Play");
  await app.getButton("Speed 1.25×").waitFor();
  await app.setHidden(true);
  await app.page.getByRole("slider", { name: "Position" }).fill("239");
  await expect.poll(getLockScreen).toBe(`playing: ${episodeTitle} artwork`);
  await app.navigate("#/learn/queue");
  await app.waitForText(/^1 episode/);

  expect(await server.callApi<QueueEntry[]>("/api/queue")).toHaveLength(2);
  expect(await server.callApi<Episode[]>("/api/episodes")).toMatchObject([{ played: false }, { played: false }]);
});
