import { expect, test } from "vitest";
import { transcriptLines, secondsPerLine, episodeTitle, usePodcastServer } from "./podcastServer";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

test("player plays saved episode offline, seeks and resumes from stored position", async () => {
  const { server, proxy, app } = await createEnvironment();
  const id = await podcastServer.addEpisode(server);
  const getPlaybackSeconds = async () => Number(await app.page.getByRole("slider", { name: "Position" }).inputValue());
  const getCurrentLine = () =>
    app.page.getByRole("list", { name: "Transcript" }).locator("[aria-current=true]").textContent();
  const getMediaSessionState = () =>
    app.page.evaluate(() => `${navigator.mediaSession.playbackState}: ${navigator.mediaSession.metadata?.title ?? ""}`);

  await app.navigate(`#/learn/${id}`);
  await app.tapButton("Save to phone");
  await app.getButton("Remove from phone").waitFor();

  // Unlike setOffline, stopping the proxy also blocks the service worker.
  proxy.stop();
  await app.reopenTab();
  await app.navigate(`#/learn/${id}`);
  await app.tapButton("Listen");
  await expect.poll(getPlaybackSeconds).toBeGreaterThan(0);
  expect(await getMediaSessionState()).toBe(`playing: ${episodeTitle}`);

  await app.tapButton("Speed 1×");
  await app.tapButton("Chapters");
  await app.tapButton(/^Losing and planting/);
  await expect.poll(getPlaybackSeconds).toBeGreaterThan(170);
  await app.tapButton("Pause episode");
  await app.tapButton(transcriptLines[12] ?? "");
  await app.tapButton("Forward 30 seconds");
  await expect.poll(getCurrentLine).toBe(transcriptLines[150 / secondsPerLine]);
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.reopenTab();
  await app.navigate(`#/learn/${id}`);
  await app.tapButton("Listen from 2:30");
  await app.getButton("Speed 1.25×").waitFor();
  await expect.poll(getPlaybackSeconds).toBeGreaterThan(150);

  await app.tapButton("Back");
  await app
    .getButton(/^Play the passage/)
    .first()
    .tap();
  await app.getButton("Play episode").waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.navigate("#/");
  await app.startWalk("Podcast");
  await app.getButton("Pause episode").waitFor();
  await app.startRecording(1);
  expect(await getMediaSessionState()).toBe(`paused: ${episodeTitle}`);
  await app.tapButton("Save idea");
  await app.getButton("Pause episode").waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Close the player");
  expect(await getMediaSessionState()).toBe("none: ");

  await app.navigate(`#/learn/${id}`);
  await app.tapButton("Remove from phone");
  await app.getButton("Save to phone").waitFor();
  expect(await app.page.evaluate(async () => (await (await caches.open("episodes")).keys()).length)).toBe(0);
});

test("saved episode can be removed after deletion on server", async () => {
  const { server, app } = await createEnvironment();
  const id = await podcastServer.addEpisode(server);
  await app.navigate(`#/learn/${id}`);
  await app.tapButton("Save to phone");
  await app.getButton("Remove from phone").waitFor();
  await server.callApi(`/api/episodes/${id}`, "DELETE");

  await app.navigate("#/learn");
  await app.page.getByRole("link", { name: episodeTitle }).tap();
  await app.tapButton("Remove from phone");
  await app.navigate("#/learn");
  await app.waitForText("Bring an episode along");
});
