import { expect, test } from "vitest";
import type { Idea } from "../src/data/types";
import { transcriptLines, usePodcastServer } from "./podcastServer";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

test("typed idea persists offline, uploads, and supports edit, delete and undo", async () => {
  const { server, app } = await createEnvironment();
  const ideaText = `Plant <img src=x onerror="alert(1)"> hazel & *hawthorn*`;
  const listIdeaTexts = async () => (await server.callApi<Idea[]>("/api/ideas")).map(({ text }) => text);
  await app.navigate("#/ideas");
  await app.waitForText("Ideas land here");
  await app.context.setOffline(true);
  await app.page.getByLabel("Ask or save an idea").fill(ideaText);
  await app.page.reload();
  await app.tapButton("Send");
  await app.waitForText("Waiting for your server");
  await app.waitForText("Kept on this phone");
  await app.page.reload();
  await app.waitForText(ideaText);

  await app.context.setOffline(false);
  await app.setHidden(false);
  await app.waitForText(`Saved: ${ideaText}`);
  await app.page.getByRole("link", { name: ideaText }).tap();
  await app.tapButton("Edit");
  await app.page.getByLabel("Your idea").fill(`${ideaText} in March`);
  await app.tapButton("Save changes");
  await app.waitForText("Before your edit");
  await app.tapButton("Delete");
  await app.waitForText("Ideas land here");
  await expect.poll(listIdeaTexts).toEqual([]);
  await app.tapButton("Undo");
  await app.waitForText(`${ideaText} in March`);
  await expect.poll(listIdeaTexts).toEqual([`${ideaText} in March`]);

  await app.context.setOffline(true);
  await app.page.getByLabel("Search").fill("march HAZEL");
  await app.waitForText("only the recent ideas on this phone");
  await app.waitForText(`${ideaText} in March`);
});

test("reminder appears offline when due and completes once", async () => {
  const { server, app } = await createEnvironment((server) =>
    server.callApi("/api/ideas", "POST", { text: "Remind me in 20 minutes to call the vet" }),
  );
  const getReminder = () => app.page.getByRole("link", { name: /^Call the vet/ });
  await app.waitForCachedResponse("/api/reminders");
  await app.context.setOffline(true);
  await app.page.reload();
  await app.waitForText("Start a walk");
  expect(await getReminder().count()).toBe(0);

  await app.advanceClock(2 * 3600);
  await getReminder().waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.tapButton("Done");
  await getReminder().waitFor({ state: "detached" });
  await app.waitForText("1 waiting");

  await app.context.setOffline(false);
  await expect.poll(() => server.callApi("/api/reminders")).toEqual([]);
});

test("inbox records offline, asks for a reminder's time, and ticks, pins and archives", async () => {
  const longNote =
    "Okay, um, the back fence is leaning, you know, after the storm last week, and the gate sticks. I need to call " +
    "Marta about new posts. Oh, and another thing, the bakery on the corner could deliver bread by bicycle, which " +
    "would suit the older neighbours.";
  const { server, app } = await createEnvironment((server) =>
    server.callApi("/api/ideas", "POST", { id: "long", text: longNote }),
  );
  await app.navigate("#/ideas");
  await app.page.getByLabel("Ask or save an idea").fill("Remind me before the concert to print the tickets");
  await app.tapButton("Send");
  await app.page.getByLabel("Date and time").fill("2090-05-03T17:30");
  await app.page.getByLabel("Repeat").selectOption("Every week");
  await app.tapButton("Set reminder");
  await app.waitForText("Every week · Wed");
  await expect
    .poll(() => server.callApi("/api/reminders"))
    .toMatchObject([{ task: "print the tickets", due_at: expect.stringContaining("2090-05-03T17:30") as string }]);

  await app.navigate("#/ideas/long");
  await app.waitForText("The back fence is leaning after the storm");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await app.context.setOffline(true);
  await app.page.getByRole("checkbox", { name: /^Call Marta/ }).tap();
  await app.tapButton("Pin");
  await app.navigate("#/ideas");
  await app.page.getByRole("heading", { name: "Pinned" }).waitFor();
  await app.tapButton("Record");
  await expect.poll(() => app.readStore("chunks")).not.toEqual([]);
  await app.tapButton("Stop and save");
  await app.waitForText("Voice idea, waiting to upload");

  await app.context.setOffline(false);
  await expect.poll(() => server.callApi("/api/ideas/long")).toMatchObject({ pinned: true, tasks: [{ done: true }] });
  await expect.poll(() => server.callApi("/api/ideas")).toContainEqual(expect.objectContaining({ has_audio: true }));
  await app.navigate("#/ideas/long");
  await app.tapButton("Archive");
  await app.navigate("#/ideas?view=archived");
  await app.page.getByLabel("Date").selectOption("Last month");
  await app.waitForText("Nothing matches");
  await app.page.getByLabel("Date").selectOption("Today");
  await app.page.getByRole("link", { name: /^The back fence/ }).waitFor();
});

test("search, questions and wiki links cover ideas and transcripts", async () => {
  const { server, app } = await createEnvironment();
  const getLink = (name: string | RegExp) => app.page.getByRole("link", { name }).first();
  const episode_id = await podcastServer.addEpisode(server);
  await server.callApi("/api/ideas", "POST", { text: "A garden fence could be a hedge" });
  await server.callApi("/api/ideas", "POST", { text: "Remind me to order hazel saplings" });
  await server.callApi("/api/ideas", "POST", { text: "Search for hedge laying courses", episode_id, episode_s: 55 });

  await app.navigate("#/ideas");
  await getLink(/order hazel saplings.*Reminder/).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await getLink("hedge laying courses").tap();
  await getLink("Hedge styles by county").waitFor();
  await app.waitForText(transcriptLines[4] ?? "");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.navigate("#/ideas");
  await app.page.getByLabel("Search").fill("thrushes");
  await getLink(/Thrushes arrive.*Episode · /).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await getLink(/Thrushes arrive.*Episode · /).tap();
  await app.page.locator("blockquote", { hasText: "from Norway" }).waitFor();
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  await getLink("Open the episode").waitFor();
  await app.tapButton("Back");
  await getLink("Ask this as a question").tap();
  await app.page.getByLabel("Your question").fill("Where do thrushes arrive from?");
  await app.tapButton("Ask");
  await app.waitForText("from Norway");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.navigate("#/ideas/resurface");
  await app.waitForText("Something you thought");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);

  await app.navigate("#/ideas/wiki");
  await getLink("Log").tap();
  await getLink(/How hedges/).tap();
  await app.page.getByRole("heading", { name: /How hedges/ }).waitFor();
  expect(app.page.url()).toContain("#/ideas/wiki/source");
  expect.soft(await app.findAccessibilityViolations()).toEqual([]);
  expect(app.crossOriginRequests).toEqual([]);
});
