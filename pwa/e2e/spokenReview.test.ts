import { expect, test } from "vitest";
import { hasMediaSession, installAudioHooks, sendMediaAction } from "./audioHooks";
import { useTestEnvironment } from "./environment";
import { usePodcastServer } from "./podcastServer";
import { makeReviewsDue } from "./reviews";

declare global {
  interface Window {
    spokenTexts: string[];
  }
}

/** Replaces speech synthesis, for which headless Chromium has no voice. An utterance lasts until it is cancelled. */
function installFakeVoices() {
  window.spokenTexts = [];
  const voices = [
    { name: "remote", lang: "en-GB", localService: false },
    { name: "local", lang: "en-GB", localService: true },
  ] as SpeechSynthesisVoice[];
  speechSynthesis.getVoices = () => voices;
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
  speechSynthesis.speak = ({ voice, text }) => void window.spokenTexts.push(`${voice?.name}: ${text}`);
}

const createEnvironment = useTestEnvironment();
const podcastServer = usePodcastServer();

test("review by ear speaks locally and holds media session without episode", async () => {
  const { server, proxy, app } = await createEnvironment();
  const [firstCard] = await makeReviewsDue(server, await podcastServer.addEpisode(server));
  const waitForSpeech = (text: string) =>
    expect.poll(() => app.page.evaluate(() => window.spokenTexts.at(-1))).toContain(`local: ${text}`);
  proxy.intercept = ({ url = "" }, response) => /\/(speech|excerpt)$/.test(url) && !!response.writeHead(503).end();
  await app.context.addInitScript(installAudioHooks);
  await app.context.addInitScript(installFakeVoices);
  await app.reopenTab();
  await app.startWalk();
  expect(await hasMediaSession(app)).toBe(false);

  await app.tapButton("Review");
  await waitForSpeech(firstCard?.prompt.split("_")[0] ?? "");
  await sendMediaAction(app, "pause");
  await waitForSpeech(`A: ${firstCard?.choices[0]}`);
  await sendMediaAction(app, "pause");
  await app.getButton(firstCard?.answer === 0 ? /^Right/ : /^Not quite/).waitFor();
  await sendMediaAction(app, "pause");
  await app.waitForText("2 of 2");

  await sendMediaAction(app, "nexttrack");
  await app.getButton(/^Saved/).waitFor();
  const microphones = await app.page.evaluate(() =>
    window.testHooks.microphoneTracks.map((track) => ({ ...track.getSettings(), state: track.readyState })),
  );
  expect(microphones).toMatchObject([
    { echoCancellation: false, noiseSuppression: false, autoGainControl: false, state: "ended" },
  ]);
  const listPlayingStates = () =>
    app.page.evaluate(() => window.audioHooks.elements.filter(({ loop }) => loop).map(({ paused }) => !paused));
  expect(await listPlayingStates()).toEqual([true]);

  await sendMediaAction(app, "previoustrack");
  await expect.poll(listPlayingStates).toEqual([false]);
  await expect.poll(() => server.callApi("/api/cards")).not.toContainEqual(firstCard);
});
