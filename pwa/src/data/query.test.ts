import { beforeEach, expect, test, vi } from "vitest";
import { fetchAndCache, readCachedResponse, sendMutation } from "./query";

const paths = ["/api/walks", "/api/walks/a", "/api/walks/a/listening", "/api/walks/ab"];
const stubFetch = (createResponse: () => Response) =>
  vi.stubGlobal("fetch", () => Promise.resolve().then(createResponse));
const checkCachedPaths = async () => (await Promise.all(paths.map((path) => readCachedResponse(path)))).map(Boolean);

beforeEach(async () => {
  stubFetch(() => Response.json({}));
  for (const path of paths) await fetchAndCache(path);
});

test("sendMutation evicts deleted path and subpaths", async () => {
  await sendMutation("DELETE", "/api/walks/a");
  expect(await checkCachedPaths()).toEqual([true, false, false, true]);
});

test("fetchAndCache evicts path only on not_found error", async () => {
  stubFetch(() => new Response("No such host", { status: 404 }));
  await expect(fetchAndCache("/api/walks/a")).rejects.toMatchObject({
    kind: "unreachable",
    message: "GET /api/walks/a: no valid response",
  });
  expect(await checkCachedPaths()).toEqual([true, true, true, true]);

  stubFetch(() => Response.json({ error: { kind: "not_found", message: "No such walk." } }, { status: 404 }));
  await expect(fetchAndCache("/api/walks/a")).rejects.toMatchObject({
    message: "GET /api/walks/a: status 404",
    userMessage: "No such walk.",
  });
  expect(await checkCachedPaths()).toEqual([true, false, false, true]);
});
