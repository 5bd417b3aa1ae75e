import { beforeEach, expect, test, vi } from "vitest";
import { deleteResource, restoreResource, updateResource } from "./changes";
import { applyChanges, pendingChanges } from "./optimistic";
import { flushOutbox, pendingItems, rejectedItems } from "./outbox";
import { fetchAndCache, readCachedResponse } from "./query";
import type { ChangeEffect } from "./stored";
import { clearDatabase } from "./testing";

const resource = "/api/ideas/a";
const [ideaA, ideaB] = [
  { id: "a", text: "old" },
  { id: "b", text: "other" },
];
const editedIdea = { id: "a", text: "new" };
const update: ChangeEffect = { type: "update", fields: { text: "new" } };
const put: ChangeEffect = { type: "put", value: editedIdea };

/** Stubs fetch with `createResponse`. Returns the live list of requests, as "METHOD path". */
function stubServer(createResponse: () => Response) {
  const requests: string[] = [];
  vi.stubGlobal("fetch", (path: string, { method }: RequestInit) => {
    requests.push(`${method} ${path}`);
    return Promise.resolve().then(createResponse);
  });
  return requests;
}

const respondNoContent = () => new Response(null, { status: 204 });
const respondWithError = (kind: string) => () => Response.json({ error: { kind, message: "No." } }, { status: 400 });
const throwNetworkError = () => {
  throw new TypeError("Failed to fetch");
};

beforeEach(clearDatabase);

test.each<[string, string, unknown, ChangeEffect[], unknown]>([
  ["updates resource", resource, ideaA, [update], editedIdea],
  ["updates filtered list", "/api/ideas?before=1", [ideaB, ideaA], [update], [ideaB, editedIdea]],
  ["updates nested list", "/api/walks/w", { ideas: [ideaA] }, [update], { ideas: [editedIdea] }],
  ["ignores other collection", "/api/walks", [ideaA], [update], [ideaA]],
  ["deletes from list", "/api/ideas", [ideaA, ideaB], [{ type: "delete" }], [ideaB]],
  ["cancels deletion", "/api/ideas", [ideaA], [update, { type: "delete" }, { type: "restore" }], [editedIdea]],
  ["deletes again", "/api/ideas", [ideaA], [{ type: "delete" }, { type: "restore" }, { type: "delete" }], []],
  ["inserts into unfiltered list", "/api/ideas", [ideaB], [put], [editedIdea, ideaB]],
  ["inserts into uncached list", "/api/ideas", undefined, [put], [editedIdea]],
  ["does not insert twice", "/api/ideas", [ideaB, ideaA], [put], [ideaB, editedIdea]],
  ["does not insert into later page", "/api/ideas?before=1", [ideaB], [put], [ideaB]],
  ["creates uncached resource", resource, undefined, [put], editedIdea],
])("applyChanges %s", (_, path, data, effects, expected) => {
  const changes = effects.map((effect) => ({ title: "", resource, effect }));
  expect(applyChanges(path, data, changes)).toEqual(expected);
});

test("saveChange queues changes while server is unreachable and sends them in order", async () => {
  stubServer(throwNetworkError);
  expect(await updateResource(resource, { text: "new" }, "Edited")).toBe(false);
  await deleteResource(resource, "Deleted");
  await restoreResource(resource, "Restored");
  expect(applyChanges(resource, ideaA, pendingChanges.value)).toEqual(editedIdea);

  const requests = stubServer(respondNoContent);
  await flushOutbox();
  expect(requests).toEqual([`PATCH ${resource}`, `DELETE ${resource}`, `POST ${resource}/restore`]);
  expect(pendingChanges.value).toEqual([]);
});

test("saveChange writes acknowledged change into cached responses", async () => {
  stubServer(() => Response.json([ideaA, ideaB]));
  await fetchAndCache("/api/ideas");
  stubServer(respondNoContent);
  expect(await deleteResource(resource, "Deleted")).toBe(true);
  expect(await readCachedResponse("/api/ideas")).toEqual([ideaB]);
});

test("fetchAndCache applies change acknowledged while response is in flight", async () => {
  const staleResponse = Promise.withResolvers<Response>();
  vi.stubGlobal("fetch", () => staleResponse.promise);
  const fetched = fetchAndCache("/api/ideas");
  stubServer(respondNoContent);
  await updateResource(resource, { text: "new" }, "Edited");
  staleResponse.resolve(Response.json([ideaA, ideaB]));
  expect(await fetched).toEqual([editedIdea, ideaB]);
  expect(await readCachedResponse("/api/ideas")).toEqual([editedIdea, ideaB]);
});

test("saveChange withdraws immediately rejected change and throws", async () => {
  stubServer(respondWithError("invalid"));
  await expect(updateResource(resource, { text: "" }, "Edited")).rejects.toMatchObject({ userMessage: "No." });
  expect([pendingItems.value, rejectedItems.value, pendingChanges.value]).toEqual([[], [], []]);
});

test("flushOutbox sets aside later rejected change and removes its effect", async () => {
  stubServer(throwNetworkError);
  await updateResource(resource, { text: "new" }, "Edited");
  stubServer(respondWithError("not_found"));
  await flushOutbox();
  expect(rejectedItems.value).toMatchObject([{ refused: "No.", change: { title: "Edited" } }]);
  expect(pendingChanges.value).toEqual([]);
});

test("deleteResource accepts not_found", async () => {
  stubServer(respondWithError("not_found"));
  expect(await deleteResource(resource, "Deleted")).toBe(true);
});
