import { defineConfig } from "vitest/config";
import { waitTimeoutMs } from "./e2e/timeout.ts";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["src/**/*.test.{ts,tsx}"],
          setupFiles: ["fake-indexeddb/auto"],
          testTimeout: waitTimeoutMs,
        },
      },
      {
        test: {
          name: "e2e",
          include: ["e2e/**/*.test.ts"],
          // A test waits for playback and timers about as long as it computes. Each worker runs one Chromium.
          maxWorkers: 2,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: waitTimeoutMs, interval: 100 } },
        },
      },
      { test: { name: "scenario", include: ["e2e/*.scenario.ts"], testTimeout: 180_000 } },
      { test: { name: "bench", include: ["e2e/bench.ts"], testTimeout: 600_000 } },
      { test: { name: "screenshots", include: ["e2e/screenshots.ts"], testTimeout: 180_000 } },
    ],
  },
});
