import { expect, test } from "vitest";
import { findEnteredAdvert } from "./adverts";
import { planDownloads } from "./autoDownload";
import { getResumeSeconds, saveBookmark } from "./bookmarks";
import { computeRank } from "./queue";

test("computeRank returns rank before, between and after other entries", () => {
  const entries = [{ rank: 1 }, { rank: 2 }];
  expect([0, 1, 2].map((index) => computeRank(entries, index))).toEqual([0, 1.5, 3]);
});

test("planDownloads skips entries without audio or over remaining limit", () => {
  const entries = [60, 0, 50, 40, 1].map((audio_bytes, index) => ({ id: String(index), audio_bytes }));
  expect(planDownloads(entries, 100)).toEqual(["0", "3"]);
  expect(planDownloads(entries, 0)).toEqual([]);
});

test("findEnteredAdvert matches only start of advert", () => {
  const adverts = [{ start_s: 60, end_s: 90 }];
  const isEntered = (seconds: number) => findEnteredAdvert(adverts, seconds) !== undefined;
  expect([59.9, 60, 62, 75, 90].map(isEntered)).toEqual([false, true, true, false, false]);
});

test("getResumeSeconds prefers more recent position", () => {
  const getSeconds = (resume_at: string) => getResumeSeconds({ id: "a", resume_s: 200, resume_at });
  expect(getSeconds("2000-01-01T00:00:00Z")).toBe(200);
  saveBookmark("a", 50);
  expect([getSeconds("2000-01-01T00:00:00Z"), getSeconds("2999-01-01T00:00:00Z")]).toEqual([50, 200]);
});
