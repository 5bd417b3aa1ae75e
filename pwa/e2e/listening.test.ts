import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { computePointDistance } from "../src/data/geo";
import type { OutboxRequest } from "../src/data/stored";
import type {
  AddEpisodeResult,
  AnswerResult,
  Card,
  Episode,
  Point,
  Transcript,
  Turn,
  Walk,
  WalkListeningLog,
} from "../src/data/types";
import { saveScreenshot } from "./artifacts";
import { installAudioHooks, sendMediaAction } from "./audioHooks";
import type { AppDriver } from "./driver";
import { buildCaptions, usePodcastServer } from "./podcastServer";
import { makeReviewsDue } from "./reviews";
import type { Server } from "./server";
import { useTestEnvironment } from "./environment";
import { waitTimeoutMs } from "./timeout";

const speechDirectory = join(import.meta.dirname, "../../server/testutil/testdata/speech");

async function getPlaybackSeconds(app: AppDriver) {
  const [, minutes, seconds] = /(\d+):(\d+) of/.exec(await app.page.getByLabel("Now playing").innerText()) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

/** Uploads `content` as the file `name`, waits until its episode is ready, and returns the episode's ID. */
async function uploadEpisode(server: Server, name: string, content: BlobPart) {
  const body = new FormData();
  body.append("file", new Blob([content]), name);
  const response = await fetch(`${server.url}/api/episodes/upload`, { method: "POST", body });
  const id = ((await response.json()) as AddEpisodeResult).episode?.id ?? "";
  await vi.waitUntil(async () => (await server.callApi<Episode>(`/api/episodes/${id}`)).stage === "ready", 240_000);
  return id;
}

describe("listening", () => {
  const createEnvironment = useTestEnvironment(join(speechDirectory, "idea_garden.ogg"));
  const podcastServer = usePodcastServer();

  test("offline walk stores mark passages and locations, and quiz covers only played range", async () => {
    const { server, proxy, app } = await createEnvironment();
    const [firstCard, secondCard] = await makeReviewsDue(server, await podcastServer.addEpisode(server));
    const id = await uploadEpisode(server, "Bees.ogg", await readFile(join(speechDirectory, "talk_bees.ogg")));
    await app.context.addInitScript(installAudioHooks);
    await app.navigate(`#/learn/${id}`);
    await app.tapButton("Save to phone");
    await app.getButton("Remove from phone").waitFor();
    await app.navigate("#/");
    const countCachedExcerpts = () =>
      app.page.evaluate(
        async () => (await (await caches.open("sounds")).keys()).filter(({ url }) => url.includes("excerpt")).length,
      );
    await expect.poll(countCachedExcerpts).toBe(2);

    proxy.intercept = (clientRequest) => Boolean(clientRequest.socket.destroy());
    await app.reopenTab();
    const waitForPlayback = (seconds: number) =>
      vi.waitUntil(async () => (await getPlaybackSeconds(app)) >= seconds, waitTimeoutMs);
    await app.page.getByRole("radio", { name: "Podcast" }).check();
    await app.waitForText("Bees");
    await saveScreenshot(app, "listening-home");
    await app.startWalk("Podcast");
    await app.walk([150, 0]);
    await waitForPlayback(30);
    const markLocation = app.position;
    await sendMediaAction(app, "nexttrack");
    await app.waitForText("1 mark");

    await app.walk([0, 150]);
    await waitForPlayback(55);
    const ideaLocation = app.position;
    await sendMediaAction(app, "previoustrack");
    await vi.waitUntil(async () => (await app.readStore("chunks")).length >= 3, waitTimeoutMs);
    await app.getButton("Play episode").waitFor();
    const ideaSeconds = await getPlaybackSeconds(app);
    await sendMediaAction(app, "pause");
    await app.waitForText("Idea saved.");
    await app.tapButton("Pause episode");
    const playedSeconds = await getPlaybackSeconds(app);
    await app.walk([-100, 0]);
    await saveScreenshot(app, "listening-live");
    const [finishBox, playerBox] = await Promise.all([
      app.getButton("Finish").boundingBox(),
      app.page.getByLabel("Now playing").boundingBox(),
    ]);
    expect((finishBox?.y ?? Infinity) + (finishBox?.height ?? 0)).toBeLessThan(playerBox?.y ?? 0);
    expect.soft(await app.findAccessibilityViolations()).toEqual([]);

    await app.tapButton("Review");
    // The button shows each choice in turn, so it is checked and pressed in one task.
    await app.page.waitForFunction(
      (letter) => {
        const button = document.querySelector<HTMLElement>(".answer-button.choice");
        const isShown = button?.firstElementChild?.textContent === letter;
        if (isShown) button.click();
        return isShown;
      },
      "ABCD".charAt(firstCard?.answer ?? 0),
    );
    await app.getButton(/^Right/).waitFor();
    await saveScreenshot(app, "listening-review-right");
    await app.page.waitForFunction(() => window.audioHooks.cachedAudioPlayCount > 0);
    await sendMediaAction(app, "pause");
    await app.waitForText("2 of 2");
    await saveScreenshot(app, "listening-review");
    await sendMediaAction(app, "nexttrack");
    await app.getButton(/^Saved/).waitFor();
    expect.soft(await app.findAccessibilityViolations()).toEqual([]);
    await app.tapButton("Stop the review");

    await app.tapButton("Pocket");
    await app.getButton("Hold to mark").waitFor();
    await saveScreenshot(app, "listening-pocket");
    await app.longPress("Hold to stop");
    await app.getButton("Start walk").waitFor();
    expect(await server.callApi("/api/walks")).toEqual([]);

    proxy.intercept = undefined;
    await vi.waitUntil(async () => (await app.readStore<OutboxRequest>("outbox")).length === 0, waitTimeoutMs);
    const [walk] = await server.callApi<Walk[]>("/api/walks");
    const getListening = () => server.callApi<WalkListeningLog>(`/api/walks/${walk?.id}/listening`);
    await vi.waitUntil(async () => (await getListening()).marks.length === 2, waitTimeoutMs);
    const { stretches, marks } = await getListening();
    const [mark, idea] = marks;
    const { segments } = await server.callApi<Transcript>(`/api/episodes/${id}/transcript`);
    const getWordsBefore = (seconds = 0) =>
      segments
        ?.findLast((line) => line.end_s < seconds)
        ?.text.split(" ")
        .slice(-3)
        .join(" ");
    const measureDistance = (point: Point, location = mark) =>
      computePointDistance(point, [location?.lat ?? 0, location?.lon ?? 0]);

    expect(stretches).toMatchObject([
      { from_s: expect.closeTo(0, -1) as number, to_s: expect.closeTo(playedSeconds, -1) as number },
    ]);
    expect(mark?.passage).toContain(getWordsBefore(mark?.position_s));
    expect(measureDistance(markLocation, mark)).toBeLessThan(30);
    expect(idea?.idea?.text).toMatch(/tomatoes/i);
    expect(idea?.position_s).toBeCloseTo(ideaSeconds, -1);
    expect(idea?.passage).toContain(getWordsBefore(ideaSeconds));
    expect(measureDistance(ideaLocation, idea)).toBeLessThan(30);
    // The second answer was unrelated speech, so only that card remains due.
    expect(await server.callApi<Card[]>("/api/cards")).toMatchObject([{ id: secondCard?.id }]);

    await app.navigate(`#/walks/${walk?.id}`);
    await app.page.getByText(/^Marked at/).scrollIntoViewIfNeeded();
    await saveScreenshot(app, "listening-walk");
    await app.navigate(`#/learn/${id}`);
    await app.waitForText("played.");
    await saveScreenshot(app, "listening-episode");
    expect.soft(await app.findAccessibilityViolations()).toEqual([]);

    const results: AnswerResult[] = [];
    let turn: Turn | undefined = await server.callApi<Turn>("/api/round", "POST", { episode_id: id });
    for (; turn; turn = results.at(-1)?.next)
      results.push(await server.callApi<AnswerResult>(`/api/turns/${turn.id}/skip`, "POST"));
    expect(Math.max(...results.map(({ end_s }) => end_s))).toBeLessThan(playedSeconds + 3);
    const firstResult = results[0] ?? { start_s: Infinity, end_s: 0 };
    expect(
      marks.some(({ position_s }) => firstResult.start_s <= position_s && position_s <= firstResult.end_s + 45),
    ).toBe(true);
    const { quiz } = await server.callApi<{ quiz: { questions_left: number } }>(`/api/episodes/${id}`);
    expect(quiz.questions_left).toBeGreaterThan(0);
  }, 600_000);

  test("quiz prompts for progress in long episode without playback", async () => {
    const { server, app } = await createEnvironment();
    const id = await uploadEpisode(server, "Hedges.vtt", buildCaptions("", 60));
    await app.navigate(`#/learn/${id}`);
    await app.tapButton("Quiz me");
    await app.waitForText("How far did you get");
    await saveScreenshot(app, "listening-progress-prompt");
    await app.tapButton("All of it");
    await app.waitForText("Question 1 of");
  });
});
