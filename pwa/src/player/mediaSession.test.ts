import { expect, test, vi } from "vitest";
import { bindMediaSession } from "./mediaSession";

// The player creates an audio element on import, and Node.js has none.
vi.mock("./player", () => ({ resumePlayback: vi.fn(), pausePlayback: vi.fn() }));

test("bindMediaSession tolerates browser without Media Session API", () => {
  vi.stubGlobal("navigator", {});
  expect(bindMediaSession).not.toThrow();
});
