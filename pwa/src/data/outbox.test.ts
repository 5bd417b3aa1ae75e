import { beforeEach, expect, test, vi } from "vitest";
import { openDatabase } from "./db";
import { enqueueRequest, flushOutbox, lastFlushError, pendingItems, rejectedItems, retryItem } from "./outbox";
import type { OutboxRequest } from "./stored";
import { clearDatabase } from "./testing";

type ResponseFactory = () => Response;

const respondWithError = (status: number, kind: string) => () =>
  Response.json({ error: { kind, message: `It is ${kind}.` } }, { status });
const throwNetworkError = () => {
  throw new TypeError("Failed to fetch");
};

/** Stubs fetch to acknowledge every path that is not in `responses`. Returns the live list of requested paths. */
function stubServer(responses: Record<string, ResponseFactory> = {}) {
  const requestedPaths: string[] = [];
  vi.stubGlobal("fetch", (path: string) => {
    requestedPaths.push(path);
    return Promise.resolve().then(responses[path] ?? (() => Response.json({ id: path[0] })));
  });
  return requestedPaths;
}

/** The first character of `path` is the ordering key and the ID. */
const createRequest = (path: string): OutboxRequest => {
  const id = path.charAt(0);
  return { noun: "walk", lane: id, at: 0, method: "PUT", path, body: {}, receipt: { id } };
};

async function storeRequests(...paths: string[]) {
  for (const path of paths) await (await openDatabase()).add("outbox", createRequest(path));
}

const listStoredPaths = async () => (await (await openDatabase()).getAll("outbox")).map(({ path }) => path);

beforeEach(clearDatabase);

test.each<[string, ResponseFactory]>([
  ["network error", throwNetworkError],
  ["HTML with status 200", () => new Response("<html>Sign in</html>")],
  ["mismatched ID", () => Response.json({ id: "z" })],
  ["JSON null", () => Response.json(null)],
  ["no content", () => new Response(null, { status: 204 })],
  ["proxy 404", () => Response.json({ error: "no such host" }, { status: 404 })],
  ["proxy 413", () => new Response("Too large", { status: 413 })],
  ["internal server error", respondWithError(500, "internal")],
  ["forbidden error", respondWithError(403, "forbidden")],
])("flushOutbox blocks only failed ordering key on %s", async (_, createResponse) => {
  await storeRequests("a1", "a2", "b1");
  const requestedPaths = stubServer({ a1: createResponse });
  await flushOutbox();
  expect(requestedPaths).toEqual(["a1", "b1"]);
  expect(await listStoredPaths()).toEqual(["a1", "a2"]);
  expect([pendingItems.value.length, rejectedItems.value.length]).toEqual([1, 0]);
  expect(lastFlushError.value).toBeDefined();

  const retriedPaths = stubServer();
  await flushOutbox();
  expect(retriedPaths).toEqual(["a1", "a2"]);
  expect([await listStoredPaths(), lastFlushError.value]).toEqual([[], undefined]);
});

test("flushOutbox retains rejected request until retryItem", async () => {
  await storeRequests("a1", "a2", "b1");
  const requestedPaths = stubServer({ a1: respondWithError(400, "invalid") });
  await flushOutbox();
  await flushOutbox();
  expect(requestedPaths).toEqual(["a1", "a2", "b1"]);
  expect(rejectedItems.value).toMatchObject([{ lane: "a", refused: "It is invalid." }]);

  stubServer();
  await Promise.all(rejectedItems.value.map(retryItem));
  expect(await listStoredPaths()).toEqual([]);
});

test("flushOutbox sends concurrently enqueued requests once", async () => {
  const requestedPaths = stubServer();
  await Promise.all(["a1", "b1", "a2", "c1"].map((path) => enqueueRequest(createRequest(path))));
  await Promise.all([flushOutbox(), flushOutbox()]);
  expect(requestedPaths.sort()).toEqual(["a1", "a2", "b1", "c1"]);
});
