import { expect, test } from "vitest";
import type { Card, Turn } from "../src/data/types";
import { saveArtifact } from "./artifacts";
import type { AppDriver } from "./driver";
import { transcriptLines, episodeTitle, usePodcastServer } from "./podcastServer";
import type { Server } from "./server";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

const getLink = (app: AppDriver, name: string | RegExp) => app.page.getByRole("link", { name });

/** Taps a correct or incorrect choice. The correct one completes `prompt` to a transcript line. */
async function tapChoice(app: AppDriver, { prompt, choices }: Pick<Turn, "prompt" | "choices">, isCorrect: boolean) {
  const [, before = "", after = ""] = /([a-z ,]*)_+([a-z ,]*)/i.exec(prompt) ?? [];
  const matchesTranscript = (choice: string) =>
    transcriptLines.some((line) => line.toLowerCase().includes((before + choice + after).trim().toLowerCase()));
  const index = choices.findIndex((choice) => matchesTranscript(choice) === isCorrect);
  await app.page.getByRole("group", { name: "Choices" }).getByRole("button").nth(index).tap();
  await app.page.getByRole("heading", { name: isCorrect ? "Right" : "Not quite", exact: true }).waitFor();
}

test("shared feed produces episode, quiz and score", async () => {
  const { server, app } = await createEnvironment();
  const getOpenTurn = () => server.callApi<Turn>("/api/round");
  await app.navigate(`#/learn?share=${encodeURIComponent(`Listen to this ${podcastServer.url}/feed.xml`)}`);
  await app.tapButton("Add");
  await app.tapButton(/^How hedges/);
  await app.waitForText("Main topics:");
  await app.page.getByRole("heading", { name: "Takeaways" }).waitFor();
  await saveArtifact("episode-summary.png", () => app.page.screenshot({ fullPage: true }));
  await app.waitForText(episodeTitle);
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.tapButton("Quiz me");
  await app.tapButton("Hint");
  await app.page.locator("main [role=status]").waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await tapChoice(app, await getOpenTurn(), true);
  await app.tapButton("Next question");

  await tapChoice(app, await getOpenTurn(), false);
  await app.getButton(/^Stop the passage/).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.page.reload();
  await app.waitForText("Question 3 of 5");
  await app.tapButton("Skip");
  await app.tapButton("Next question");
  await app.tapButton("Bad question");
  await app.tapButton("Retire it");

  await app.page.getByLabel("Your answer").fill("No idea.");
  await app.tapButton("Send answer");
  await app.waitForText("0 of 2 points");
  await app.tapButton("See your score");
  await app.waitForText("You scored 1 out of 5");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Retake");
  await app.waitForText("Question 1 of 4");

  await app.navigate("#/learn/memory");
  await app.waitForText("3 questions");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Practise what I missed");
  await app.waitForText("Question 1 of 2");

  await app.navigate(`#/learn/${(await getOpenTurn()).episode_id}`);
  await app.tapButton(/^Continue/);
  await app.waitForText("Question 1 of 2");
});

test("library adds files and shows, and retries, cancels and deletes failed episode", async () => {
  const { server, app } = await createEnvironment();
  const uploadFile = (name: string, text: string) =>
    app.page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await app.navigate("#/learn");
  await app.tapButton("Add an episode");
  await app.page.getByLabel("Episode link").fill("no link here");
  await app.tapButton("Add");
  await app.page.getByRole("alert").waitFor();
  await uploadFile("Hedges.vtt", podcastServer.captions);
  await app.getButton("Quiz me").waitFor();

  await app.tapButton("Back");
  await app.tapButton("Add an episode");
  await app.page.getByLabel("Episode link").fill(`${podcastServer.url}/feed.xml`);
  await app.tapButton("Add");
  await app.tapButton(/^Ponds/);
  await app.getButton("Retry").waitFor();
  podcastServer.hangsOnMissingFile = true;
  await app.tapButton("Retry");
  await app.waitForText("Downloading");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Cancel");
  await app.waitForText("Stopped.");
  podcastServer.hangsOnMissingFile = false;
  await app.tapButton("Retry");
  await app.waitForText("Could not finish.");
  await app.tapButton("Back");
  await getLink(app, /Ponds.*Could not finish/).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await getLink(app, "Ponds").tap();
  await app.tapButton("Delete");
  await app.waitForText("Episode deleted.");
  await expect.poll(() => server.callApi("/api/episodes")).toHaveLength(1);

  await app.navigate("#/learn/shows");
  await app.waitForText("Ready before you wake");
  await uploadFile(
    "shows.opml",
    `<opml version="2.0"><body><outline type="rss" text="Field Edges" xmlUrl="${podcastServer.url}/feed.xml"/></body></opml>`,
  );
  await getLink(app, "Field Edges").tap();
  await getLink(app, /^Ponds/).waitFor();
  await app.tapButton("Unfollow");
  await app.getButton("Follow").waitFor();
  await app.tapButton("Back");
  await app.waitForText("Ready before you wake");
});

async function makeCardsDue(server: Server) {
  await podcastServer.addEpisode(server);
  await server.callApi("/api/round", "POST", {});
  // A wrong answer in 2020 makes a card due. The server ignores card IDs that it has not asked.
  for (let id = 1; id <= 20; id++) {
    await server.callApi(`/api/reviews/old-${id}`, "PUT", { card_id: id, at: "2020-01-01T00:00:00Z", choice: "" });
  }
}

test("review stores offline answers and uploads them on reconnect", async () => {
  const { server, app } = await createEnvironment(makeCardsDue);
  const cards = await server.callApi<Card[]>("/api/cards");
  expect(cards).toHaveLength(4);
  await app.navigate("#/learn");
  await getLink(app, /Review for today.*4 questions/).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.context.setOffline(true);
  await app.reopenTab();
  await app.navigate("#/learn/review");
  for (const [i, card] of cards.entries()) {
    await tapChoice(app, card, i > 0);
    await app.tapButton(/Next question|See your score/);
  }
  await app.waitForText("You scored 3 out of 4");
  await app.page.reload();
  await app.waitForText("Nothing more today");
  expect(await server.callApi("/api/cards")).toHaveLength(4);

  await app.context.setOffline(false);
  await app.setHidden(false);
  await expect.poll(() => app.readStore("outbox")).toEqual([]);
  expect(await server.callApi("/api/cards")).toEqual([]);
});

test("spoken review does not report empty recording as saved", async () => {
  const { app } = await createEnvironment(makeCardsDue);
  await app.startWalk();
  await app.dropNextRecording();
  await app.tapButton("Review");
  await app.tapButton("Answer aloud");
  const review = app.page.getByRole("dialog", { name: "Review by ear" });
  await expect.poll(async () => (await review.allInnerTexts()).join()).toMatch(/^$|Saved/);
  expect(await review.count()).toBe(0);
});

test("library loads second page on request", async () => {
  const { server, app } = await createEnvironment();
  await app.navigate("#/learn");
  for (let n = 1; n <= 32; n++) {
    const body = new FormData();
    body.append("file", new Blob([`This is part ${n} of a very short series.`]), `Part ${n}.txt`);
    await fetch(`${server.url}/api/episodes/upload`, { method: "POST", body });
  }
  await app.setHidden(false);
  await app.tapButton("Older episodes");
  await expect.poll(() => getLink(app, /^Part/).count()).toBe(32);
});
