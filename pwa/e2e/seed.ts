// Generates walks and ideas and stores them through the HTTP API.
import type { Fix, Point, WalkKind } from "../src/data/types";
import { offsetPoint, origin } from "./geo";
import type { Server } from "./server";
import { timeZone } from "./timeZone";
import { encodeWav } from "./wav";

const dayMs = 86_400_000;
const secondsPerFix = 5;
const silence = new Blob([encodeWav(new Int16Array(32_000), 16_000)], { type: "audio/wav" });
const ideaTexts = [
  "Plant the tomatoes along the south fence this year, where the wall holds the heat.",
  "Open the talk with the failed launch, and save the numbers for the end.",
  "Find out why starlings flock only at dusk.",
];

/** Returns a closed track from `origin`. `seed` determines its heading, radius and shape. */
export function generateLoopFixes(seed: number, startMs: number): Fix[] {
  const radius = 300 + 110 * (seed % 4);
  const heading = seed * 2.4;
  const computePoint = (angle: number): Point => {
    const distance =
      radius *
      (1 +
        0.22 * Math.sin((2 + (seed % 3)) * angle + seed) +
        0.1 * Math.sin(5 * angle + 2 * seed) +
        0.03 * Math.sin(13 * angle));
    return [distance * Math.cos(angle + heading), (0.6 + 0.15 * (seed % 5)) * distance * Math.sin(angle + heading)];
  };
  const [x0, y0] = computePoint(0);
  const fixes: Fix[] = [];
  for (let angle = 0, t = startMs; angle < 6.2; t += secondsPerFix * 1000) {
    const [[x, y], [nextX, nextY]] = [computePoint(angle), computePoint(angle + 0.001)];
    const [lat, lon] = offsetPoint(origin, x - x0, y - y0);
    const speed = 1.35 + 0.16 * Math.sin(4 * angle) + 0.07 * Math.sin(11 * angle);
    fixes.push({ t, lat, lon, acc: 5, speed, ele: 84 - 17 * Math.cos(angle) + 6 * Math.sin(3 * angle) });
    angle += (0.001 * speed * secondsPerFix) / Math.hypot(nextX - x, nextY - y);
  }
  return fixes;
}

export function putWalk(server: Server, id: string, kind: WalkKind, fixes: Fix[]) {
  const [started_at, ended_at] = [fixes[0], fixes.at(-1)].map((fix) => new Date(fix?.t ?? 0).toISOString());
  return server.callApi(`/api/walks/${id}`, "PUT", { kind, started_at, ended_at, zone: timeZone, fixes });
}

/** Stores a walk on most of the last `dayCount` days. "latest-walk" has three ideas and a GPS gap. */
export async function seedHistory(server: Server, dayCount: number) {
  const startMs = Date.now() - 90 * 60_000;
  const kinds = ["dog", "podcast", "dog", "plain", "dog"] as const;
  for (let daysAgo = dayCount; daysAgo > 0; daysAgo--) {
    if (daysAgo > 8 && (daysAgo * daysAgo) % 11 === 4) continue;
    await putWalk(
      server,
      `earlier-walk-${daysAgo}`,
      kinds[daysAgo % kinds.length] ?? "dog",
      generateLoopFixes(daysAgo, startMs - daysAgo * dayMs - (daysAgo % 7) * 11 * 60_000),
    );
  }
  const fixes = generateLoopFixes(97, startMs).filter((_, i) => i < 330 || i > 365);
  await putWalk(server, "latest-walk", "dog", fixes);
  for (const [i, text] of ideaTexts.entries()) {
    const { t = 0, lat, lon } = fixes[60 + 105 * i] ?? {};
    const query = new URLSearchParams({
      walk: "latest-walk",
      at: new Date(t).toISOString(),
      lat: String(lat),
      lon: String(lon),
    });
    const { id } = await server.callApi<{ id: string }>(
      `/api/clips/seeded-idea-${i}?${query.toString()}`,
      "PUT",
      silence,
    );
    await server.callApi(`/api/ideas/${id}`, "PATCH", { text });
  }
}
