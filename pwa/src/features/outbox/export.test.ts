import { expect, test } from "vitest";
import type { OutboxNoun, OutboxRequest } from "../../data/stored";
import { createFix, startTime } from "../../recording/testing";
import { exportRequests } from "./export";

const createRequest = (noun: OutboxNoun, body: object): OutboxRequest => ({
  noun,
  lane: "",
  at: startTime,
  method: "PUT",
  path: "",
  body,
  receipt: {},
});

test("exportRequests merges walk batches into GPX split at pauses", async () => {
  const file = exportRequests([
    createRequest("walk", { fixes: [createFix(0, 0, { ele: 12 })] }),
    createRequest("walk", { fixes: [createFix(1, 1), createFix(90, 2, { resumed: true })] }),
  ]);
  const text = await file.text();
  expect(file.name).toBe("walk-2027-01-04T08-00-00.gpx");
  expect(text).toContain('<trkpt lat="0" lon="0"><ele>12</ele><time>2027-01-04T08:00:00.000Z</time></trkpt>');
  expect(text.match(/<trkpt|<trkseg/g)).toEqual(["<trkseg", "<trkpt", "<trkpt", "<trkseg", "<trkpt"]);
});

test.each([
  [new Blob(["x"], { type: "audio/webm;codecs=opus" }), "webm"],
  [new Blob(["x"], { type: "audio/mp4" }), "m4a"],
  [new Blob(["x"]), "bin"],
  [{ text: "x" }, "json"],
])("exportRequests derives extension from type of body %#", (body, extension) => {
  expect(exportRequests([createRequest("voice idea", body)]).name).toBe(`voice-idea-2027-01-04T08-00-00.${extension}`);
});
