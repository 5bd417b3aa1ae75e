import { expect, test } from "vitest";
import { computePointDistance } from "../src/data/geo";
import type { Point, WalkPrintout } from "../src/data/types";
import { generateLoopFixes, putWalk } from "./seed";
import { generateJpeg } from "./image";
import { saveArtifact, saveScreenshot } from "./artifacts";
import type { AppDriver } from "./driver";
import { transcriptLines, usePodcastServer } from "./podcastServer";
import { origin } from "./geo";
import type { Server } from "./server";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

const ideaTexts = [
  "Plant the tomatoes along the south fence this year, where the wall holds the heat.",
  "Open the talk with the failed launch, and save the numbers for the end. ".repeat(12),
  "Find out why starlings flock only at dusk.",
];

/** Seeds August 2026, which spans six calendar rows, with more content than fits on one page. */
async function seedFullMonth(server: Server, app: AppDriver) {
  const missions = await server.callApi<{ id: string }[]>("/api/missions");
  const episode_id = await podcastServer.addEpisode(server);
  for (let n = 0; n < 40; n++) {
    const [id, day] = [`walk-${n}`, 1 + (n % 31)];
    if (day % 9 === 4) continue;
    const fixes = generateLoopFixes(n + 7, Date.UTC(2026, 7, day, n < 31 ? 8 : 17)).filter((_, i) => i % 3 === 0);
    await putWalk(server, id, (["dog", "podcast", "dog", "plain"] as const)[n % 4] ?? "dog", fixes);
    const itemCount = n === 8 ? 9 : Number(n % 5 === 0);
    for (let i = 0; i < itemCount; i++) {
      const getTimestamp = (fraction: number) =>
        new Date(fixes[Math.floor((fixes.length * (i + fraction)) / itemCount)]?.t ?? 0).toISOString();
      await server.callApi("/api/ideas", "POST", { text: ideaTexts[(n + i) % 3], at: getTimestamp(0.1) });
      const image = new Blob([await generateJpeg(app, n + i)]);
      await server.callApi(`/api/photos/${id}-${i}?at=${getTimestamp(0.6)}`, "PUT", image);
      await server.callApi(`/api/photos/${id}-${i}`, "PATCH", { labels: ["hills", "early haze"] });
      const completion = { at: getTimestamp(0.6), photo_id: `${id}-${i}` };
      const from_s = 20 * i;
      await server.callApi(`/api/heard/${id}-${i}`, "PUT", {
        episode_id,
        from_s,
        to_s: from_s + 20,
        at: getTimestamp(0),
        until: getTimestamp(0.5),
      });
      if (i < 3)
        await server.callApi(`/api/marks/${id}-${i}`, "PUT", {
          episode_id,
          position_s: 90 * i + 9,
          at: getTimestamp(0.35),
        });
      if (i === 0) await server.callApi(`/api/walks/${id}/missions/${missions[n % 20]?.id ?? ""}`, "PUT", completion);
    }
  }
}

async function assertSinglePage(app: AppDriver, name: string) {
  const printPage = app.page.locator(".print-page");
  await printPage.evaluate((page) => Promise.all([...page.querySelectorAll("img")].map((image) => image.decode())));
  await saveScreenshot(app, name);
  const { overflowPixels, routeHeightFraction } = await printPage.evaluate((page) => ({
    overflowPixels: page.scrollHeight - page.clientHeight,
    routeHeightFraction: (page.querySelector(".route-panel, .month-grid")?.clientHeight ?? 0) / page.clientHeight,
  }));
  expect(overflowPixels, name).toBeLessThanOrEqual(1);
  expect(routeHeightFraction, name).toBeGreaterThan(0.3);
  for (const format of ["A4", "Letter"]) {
    const pdf = await app.page.pdf({ format });
    await saveArtifact(`${name}-${format}.pdf`, () => Promise.resolve(pdf));
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${name} on ${format}`).toHaveLength(1);
  }
}

test("walk and month printouts fit one page and hide route endpoints", async () => {
  const { app, server } = await createEnvironment();
  await seedFullMonth(server, app);
  const measureMinOriginDistance = (walk: WalkPrintout) => {
    const items = [...walk.ideas, ...walk.photos].flatMap(({ lat, lon }): Point[] => (lat ? [[lat, lon ?? 0]] : []));
    const points = [...walk.legs.flatMap((leg) => leg.points), ...walk.new_ground.flat(), ...items];
    return Math.min(...points.map((point) => computePointDistance(point, origin)));
  };
  const month = await server.callApi<WalkPrintout[]>("/api/print/months/2026-08");
  expect(Math.min(...month.map(measureMinOriginDistance))).toBeGreaterThan(190);
  expect(month.filter((walk) => "sketch" in walk)).toEqual([]);
  expect(measureMinOriginDistance(await server.callApi("/api/print/walks/walk-8?ends=show"))).toBeLessThan(10);

  await app.navigate("#/walks/walk-5");
  await app.page.locator("path.listening").first().waitFor();
  await app.page.locator(".pin-quote").first().waitFor();
  await saveScreenshot(app, "listening");
  await app.navigate("#/walks/walk-8");
  await app.waitForText("9 August 2026");
  await app.page.getByRole("link", { name: "Print this walk" }).tap();
  await app.waitForText("Both ends of the route are hidden.");
  await app.waitForText("5 of 9");
  await app.waitForText(transcriptLines[0] ?? "");
  await assertSinglePage(app, "print-walk");

  await app.page.getByRole("radio", { name: "Whole route" }).check();
  await app.page.locator(".print-page", { hasNotText: "hidden" }).waitFor();

  await app.navigate("#/print/months/2026-08");
  await app.page.locator(".month-grid").waitFor();
  await assertSinglePage(app, "print-month");
  expect(await app.findAccessibilityViolations()).toEqual([]);
});
