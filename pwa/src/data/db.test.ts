import { deleteDB, openDB } from "idb";
import { expect, test } from "vitest";
import { openDatabase } from "./db";

test("openDatabase retries after failed open", async () => {
  (await openDB("idea-leash", 99)).close();
  await expect(openDatabase()).rejects.toThrow();
  await deleteDB("idea-leash");
  expect(await (await openDatabase()).count("outbox")).toBe(0);
});
