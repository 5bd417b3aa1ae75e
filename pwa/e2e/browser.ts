import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { encodeWav } from "./wav";

const chromiumFlags = [
  "--headless",
  "--no-sandbox",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
];
const sampleRate = 16_000;

/** Starts LEASH_CHROMIUM, or `chromium` from PATH. Its fake microphone plays `microphonePath`, or else beeps. */
export async function launchBrowser(microphonePath?: string) {
  const executablePath =
    process.env.LEASH_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  if (!microphonePath) return chromium.launch({ executablePath, args: chromiumFlags });

  // The fake microphone accepts only WAV, and opens the file when capture starts.
  const directory = mkdtempSync(join(tmpdir(), "leash-microphone-"));
  const wavPath = join(directory, "microphone.wav");
  const args = [...chromiumFlags, `--use-file-for-fake-audio-capture=${wavPath}%noloop`];
  const browser = await chromium.launch({ executablePath, args });
  browser.on("disconnected", () => rmSync(directory, { recursive: true }));
  await writeFile(wavPath, encodeWav(await decodeAudio(browser, await readFile(microphonePath)), sampleRate));
  return browser;
}

async function decodeAudio(browser: Browser, content: Buffer) {
  const page = await browser.newPage();
  const samples = await page.evaluate(
    async ([bytes, sampleRate]) => {
      const audio = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.buffer);
      return Int16Array.from(audio.getChannelData(0), (sample) => 32_767 * Math.max(-1, Math.min(1, sample)));
    },
    [new Uint8Array(content), sampleRate] as const,
  );
  await page.close();
  return samples;
}
