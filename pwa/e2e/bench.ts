// Prints startup time and heap size. Run on an idle machine.
import { test } from "vitest";
import type { Show } from "../src/data/types";
import { archiveItemCount, usePodcastServer } from "./podcastServer";
import { seedHistory } from "./seed";
import { useTestEnvironment } from "./environment";

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

test("offline startup time with 4x CPU throttling", async () => {
  const { app } = await createEnvironment((server) => seedHistory(server, 30));
  await app.context.setOffline(true);
  await app.cdpSession.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await app.page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main")?.textContent.includes("Start walk")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark("ready")));
    }).observe(document, { childList: true, subtree: true });
  });
  const durationsMs: number[] = [];
  for (let i = 0; i < 7; i++) {
    await app.page.reload();
    const readyTime = await app.page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime);
    durationsMs.push(Math.round((await readyTime.jsonValue()) ?? NaN));
  }
  console.log(`Start button painted after (ms, sorted): ${durationsMs.sort((a, b) => a - b).join(", ")}`);
});

test("heap size during three-hour offline walk", async () => {
  const { app } = await createEnvironment();
  await app.context.setOffline(true);
  await app.startWalk();
  const heapSizesMb: string[] = [];
  for (let halfHour = 0; halfHour < 6; halfHour++) {
    await app.walk([1260, 0], [0, 1260]);
    await app.cdpSession.send("HeapProfiler.collectGarbage");
    heapSizesMb.push(((await app.cdpSession.send("Runtime.getHeapUsage")).usedSize / 2 ** 20).toFixed(1));
  }
  console.log(`Heap after each half hour (MB): ${heapSizesMb.join(", ")}`);
});

test(`opening and scrolling show with ${archiveItemCount} episodes`, async () => {
  const { server, app } = await createEnvironment();
  const show = await server.callApi<Show>("/api/shows", "POST", { text: `${podcastServer.url}/archive.xml` });
  const measureOpenMs = async () => {
    await app.navigate("#/learn/shows");
    await app.waitForText("Prepared overnight");
    return app.page.evaluate(async (id) => {
      const startMs = performance.now();
      location.hash = `#/learn/shows/${id}`;
      while (!document.querySelector(".item-row")) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return Math.round(performance.now() - startMs);
    }, show.id);
  };
  for (const rate of [1, 4]) {
    await app.cdpSession.send("Emulation.setCPUThrottlingRate", { rate });
    const durationsMs: number[] = [];
    for (let i = 0; i < 7; i++) durationsMs.push(await measureOpenMs());
    console.log(`Episodes painted with ${rate}x CPU throttling after (ms, in order): ${durationsMs.join(", ")}`);
  }
  const frameMs = await app.page.evaluate(async () => {
    const timestamps: number[] = [];
    for (let frame = 0; frame <= 300; frame++) {
      scrollBy(0, 40);
      timestamps.push(await new Promise(requestAnimationFrame));
    }
    return timestamps.slice(1).map((timestamp, index) => Math.round(timestamp - (timestamps[index] ?? 0)));
  });
  frameMs.sort((a, b) => a - b);
  console.log(
    `Frame interval at 40 px a frame (ms, median, 95th percentile, maximum): ${[150, 285, 299].map((index) => frameMs[index]).join(", ")}`,
  );
});
