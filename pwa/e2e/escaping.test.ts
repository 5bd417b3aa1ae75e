import { expect, test } from "vitest";
import { generateLoopFixes, putWalk } from "./seed";
import { generateJpeg } from "./image";
import { usePodcastServer } from "./podcastServer";
import { useTestEnvironment } from "./environment";

/** Contains one HTML element and one Markdown image. */
const markup = "<img src=injected> ![a](injected)";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer(` ${markup}`);

test("every screen escapes markup in ideas, labels, feeds, transcripts and search results", async () => {
  const { server, app } = await createEnvironment();
  const fixes = generateLoopFixes(3, Date.UTC(2026, 7, 9, 8));
  const getTimestamp = (fraction: number) => new Date(fixes[Math.floor(fraction * fixes.length)]?.t ?? 0).toISOString();
  const episode_id = await podcastServer.addEpisode(server);
  await putWalk(server, "w", "podcast", fixes);
  await server.callApi("/api/shows", "POST", { text: `${podcastServer.url}/feed.xml` });
  await server.callApi("/api/heard/h", "PUT", {
    episode_id,
    from_s: 0,
    to_s: 240,
    at: getTimestamp(0),
    until: getTimestamp(0.9),
  });
  await server.callApi("/api/marks/m", "PUT", { episode_id, position_s: 95, at: getTimestamp(0.25) });
  await server.callApi(`/api/photos/p?at=${getTimestamp(0.75)}`, "PUT", new Blob([await generateJpeg(app, 1)]));
  await server.callApi("/api/photos/p", "PATCH", { labels: [markup] });
  await server.callApi("/api/ideas", "POST", { id: "i", text: `${markup} marks the stile`, at: getTimestamp(0.5) });
  await server.callApi("/api/ideas", "POST", { id: "s", text: "Search for hedge laying", episode_id, episode_s: 55 });
  await server.callApi("/api/ideas", "POST", {
    text: `Remind me in 5 minutes to ${markup}`,
    at: new Date(Date.now() - 86_400_000),
  });
  await server.callApi("/api/round", "POST", { episode_id });
  await server.callApi("/api/reviews/r", "PUT", { card_id: 1, at: "2020-01-01T00:00:00Z", choice: "" });
  await expect.poll(() => server.callApi("/api/ideas/s")).toMatchObject({ settled: true });
  await expect.poll(async () => JSON.stringify(await server.callApi("/api/wiki/walk:w"))).toContain("stile");

  const assertEscaped = async (label: string, selector = "main") => {
    await app.page.locator(selector).getByText(markup).filter({ visible: true }).first().waitFor();
    const injectedElements = await app.page
      .locator("[src$=injected], [href$=injected]")
      .evaluateAll((elements) => elements.map((element) => element.outerHTML));
    expect(injectedElements, label).toEqual([]);
  };
  const openScreen = async (hash: string) => {
    // The intermediate screen prevents a match against the previous screen's text.
    await app.navigate("#/outbox");
    await app.waitForText("Going offline");
    await app.navigate(hash);
  };
  const learnRoutes = ["", `/${episode_id}`, "/quiz", "/review", "/memory", "/shows"].map((page) => `#/learn${page}`);
  const ideaRoutes = ["", "/i", "/s", "?q=stile", "?q=thrushes", "/resurface"].map((page) => `#/ideas${page}`);
  const wikiRoutes = ["idea:i", "idea:s", "walk:w", "photo:p", `source:${episode_id}`].map(
    (id) => `#/ideas/wiki/${id}`,
  );
  for (const hash of [
    "#/",
    "#/walks/w",
    "#/photos",
    "#/print/walks/w",
    "#/print/months/2026-08",
    ...learnRoutes,
    ...ideaRoutes,
    ...wikiRoutes,
  ]) {
    await openScreen(hash);
    await assertEscaped(hash);
  }

  await openScreen("#/map");
  await app.tapButton(/stile/);
  await assertEscaped("map pin");

  await openScreen("#/ideas/ask?q=Where do thrushes arrive from");
  await app.tapButton("Ask");
  await assertEscaped("answer");

  await openScreen("#/import");
  await app.page
    .getByLabel("Choose files")
    .setInputFiles({ name: markup, mimeType: "text/plain", buffer: Buffer.from("milk") });
  await assertEscaped("file name");

  await openScreen(`#/learn/${episode_id}`);
  await app.tapButton("Listen");
  await assertEscaped("transcript", ".transcript");
  await app.tapButton("Chapters");
  await assertEscaped("chapters", "dialog");
  await openScreen("#/activity");
  await assertEscaped("mini-player", ".mini-player");
});
