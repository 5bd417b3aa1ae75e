import { generateId } from "../data/api";
import { enqueuePut, flushOutbox } from "../data/outbox";
import { createRangeTracker, type PlayedRange } from "./playedRange";

let lastWrite: Promise<unknown> = Promise.resolve();

/** Writes each played range to the outbox. The server derives the walk and the location from its timestamps. */
export const rangeTracker = createRangeTracker((range) => {
  lastWrite = enqueueRange(range).catch(console.warn);
});

function enqueueRange({ episodeId, from_s, to_s, startedAt, endedAt }: PlayedRange) {
  const id = generateId();
  const [at, until] = [startedAt, endedAt].map((timestamp) => new Date(timestamp).toISOString());
  const path = `/api/heard/${id}`;
  const body = { episode_id: episodeId, from_s, to_s, at, until };
  return enqueuePut(id, { noun: "listening record", lane: `heard:${episodeId}`, at: startedAt, path, body });
}

/** Enqueues the current range and flushes the outbox. */
export async function uploadPlayedRanges() {
  rangeTracker.flush();
  await lastWrite;
  await flushOutbox();
}
