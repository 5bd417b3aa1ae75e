import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, vi } from "vitest";
import type { Server } from "./server";
import { encodeWav } from "./wav";
import { waitTimeoutMs } from "./timeout";

export const episodeTitle = "How hedges & ditches keep a farm alive";
export const secondsPerLine = 10;
export const transcriptLines = [
  "A hedgerow is a line of woody shrubs that farmers planted to keep their cattle inside a field.",
  "Hawthorn became the favourite shrub because its thorns turn cattle away and it grows in poor soil.",
  "Blackthorn flowers before its leaves open, so it feeds the first bumblebees of the spring.",
  "The age of a hedgerow can be guessed by counting the woody species along thirty paces of it.",
  "Hedge laying is the craft of cutting a stem almost through and bending it along the bank.",
  "A laid hawthorn stays alive because a thin hinge of bark still carries sap from the roots.",
  "Dormice refuse to cross open ground, so they use a hedgerow as a bridge between two woods.",
  "Bats follow the shelter of a hedgerow at night because insects gather on its calm side.",
  "A ditch beside the bank drains the winter rain and gives frogs a damp corridor to travel in.",
  "The roots of hawthorn and hazel bind the soil, which stops heavy rain from washing it into rivers.",
  "A thick hedgerow slows the wind for a distance of about twelve times its own height.",
  "Sheep that shelter behind the shrubs lose fewer lambs during the cold storms of early spring.",
  "Beetles spend the winter in the grassy bank and walk into the wheat to eat aphids in summer.",
  "Trimming every autumn removes the berries, because hawthorn only flowers on wood that is two years old.",
  "Thrushes arrive from Norway in October and depend on those berries until the ground thaws.",
  "Ivy flowers in late autumn, which makes it the last source of nectar for bees and butterflies.",
  "A coppice is a wood where hazel is cut to the ground so that straight poles grow back.",
  "Farmers removed half of their hedges after the war because larger tractors needed larger fields.",
  "The soil under an old hedgerow stores a third more carbon than the soil of the open field.",
  "Earthworms are more common near the bank, and their tunnels let rain soak into the soil faster.",
  "An oak left to grow tall inside a hedgerow gives owls a perch from which to hunt voles.",
  "New shrubs are planted in winter in a double row, since the roots settle while the leaves are gone.",
  "Rabbits strip the bark from young hazel, so each sapling needs a guard for its first three years.",
  "A gap wider than a gate breaks the corridor, and dormice on either side then never meet.",
];

const formatCueTime = (seconds: number) => new Date(1000 * seconds).toISOString().slice(11, -1);
const escapeXml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** Returns `transcriptLines` as WebVTT, with `suffix` appended to every tenth line. */
export function buildCaptions(suffix: string, cueSeconds = secondsPerLine) {
  // A suffix on every line would trigger the server's repetition filter.
  const cueTexts = transcriptLines.map((line, i) => escapeXml(i % 10 === 4 ? line.replace(/\.$/, `${suffix}.`) : line));
  return `WEBVTT\n\n${cueTexts.map((line, i) => `${formatCueTime(i * cueSeconds)} --> ${formatCueTime((i + 1) * cueSeconds)}\n${line}\n`).join("\n")}`;
}

/** Returns a 1 kHz tone with the duration of the captions, as WAV. */
function generateTone() {
  const sampleRate = 8000;
  const samples = new Int16Array(sampleRate * secondsPerLine * transcriptLines.length);
  return encodeWav(
    samples.map((_, i) => 4600 * Math.sin((i * Math.PI) / 4)),
    sampleRate,
  );
}

const buildFeed = (url: string, suffix: string) => `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:podcast="https://podcastindex.org/namespace/1.0"><channel><title>Field Edges${escapeXml(suffix)}</title><language>en</language>
<item><title>${escapeXml(episodeTitle + suffix)}</title><guid>hedges</guid><pubDate>Tue, 09 Jun 2026 06:00:00 GMT</pubDate>
<enclosure type="audio/wav" url="${url}/hedges.wav"/><podcast:transcript type="text/vtt" url="${url}/hedges.vtt"/>
<podcast:chapters type="application/json+chapters" url="${url}/chapters.json"/></item>
<item><title>Ponds</title><guid>ponds</guid><pubDate>Tue, 02 Jun 2026 06:00:00 GMT</pubDate>
<enclosure type="audio/wav" url="${url}/withdrawn.wav"/></item>
</channel></rss>`;

export const archiveItemCount = 3000;

/** Replaces the line at 2:30. */
const advert = "This episode is sponsored by Acme Shears, so use the promo code HEDGE for a free trial.";

const showNotes = `<p>With <a href="https://example.org/guest">our guest</a>, who lays hedges.</p><script>alert(1)</script>
<ul><li>0:00 What a hedge is</li><li>1:00 Who lives there</li></ul><a href="javascript:alert(1)">Never trust this</a>`;

/** Returns the same show with `archiveItemCount` items. Only the newest has artwork that exists. */
function buildArchiveFeed(url: string) {
  const buildItem = (number: number, title: string, notes: string, extraXml = "") =>
    `<item><title>${escapeXml(title)}</title><guid>${number}</guid><description>${escapeXml(notes)}</description>${extraXml}
<pubDate>${new Date(Date.UTC(2015, 0, number, 12)).toUTCString()}</pubDate><itunes:duration>4:00</itunes:duration>
<enclosure type="audio/wav" url="${url}/hedges.wav?part=${number}"/><podcast:transcript type="text/vtt" url="${url}/sponsored.vtt"/></item>`;
  const olderItems = Array.from({ length: archiveItemCount - 1 }, (_, index) =>
    buildItem(
      index + 1,
      `Field note ${index + 1}`,
      `Notes of part ${index + 1}.`,
      `<itunes:image href="${url}/hedges.vtt"/>`,
    ),
  );
  return `<rss version="2.0" xmlns:podcast="https://podcastindex.org/namespace/1.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd">
<channel><title>Field Edges</title><itunes:author>The Hedge Society</itunes:author><itunes:image href="${url}/cover.png"/>
<description>Short walks along the margins of farmland, and what lives there.</description>
${buildItem(archiveItemCount, episodeTitle, showNotes)}${olderItems.join("")}</channel></rss>`;
}

const chapters = [
  { startTime: 0, title: "What a hedge is" },
  { startTime: 60, title: "Who lives there" },
  { startTime: 170, title: "Losing and planting" },
];

const searchResults = [
  { title: "Laying a hedge, <b>step</b> by step", url: "https://example.org/laying" },
  { title: "Hedge styles by county", url: "https://example.com/styles" },
];

/**
 * Starts a fake podcast host and SearXNG, and configures every server that the test file starts to use them.
 * `suffix` is appended to every title and to some transcript lines.
 */
export function usePodcastServer(suffix = "") {
  const appendSuffix = <T extends { title: string }>(items: T[]) =>
    items.map((item) => ({ ...item, title: item.title + suffix }));
  const podcastServer = {
    url: "",
    captions: buildCaptions(suffix),
    /** If true, a request for a missing file gets no response instead of 404. */
    hangsOnMissingFile: false,
    /** Adds the feed's first episode, waits until it is ready, and returns its ID. */
    async addEpisode(server: Server) {
      const { choices } = await server.callApi<{ choices: { token: string }[] }>("/api/episodes", "POST", {
        text: `${podcastServer.url}/feed.xml`,
      });
      const { episode } = await server.callApi<{ episode: { id: string } }>("/api/episodes", "POST", {
        token: choices[0]?.token,
      });
      const { id } = episode;
      await vi.waitUntil(
        async () => (await server.callApi<{ stage: string }>(`/api/episodes/${id}`)).stage === "ready",
        waitTimeoutMs,
      );
      return id;
    },
  };
  const tone = generateTone();
  const cover = readFileSync(new URL("../public/icon-512.png", import.meta.url));
  const httpServer = createServer(({ url = "" }, response) => {
    const files: Record<string, [type: string, body: string | Buffer]> = {
      "/archive.xml": ["application/rss+xml", url === "/archive.xml" ? buildArchiveFeed(podcastServer.url) : ""],
      "/sponsored.vtt": ["text/vtt", podcastServer.captions.replace(transcriptLines[15] ?? "", advert)],
      "/cover.png": ["image/png", cover],
      "/feed.xml": ["application/rss+xml", buildFeed(podcastServer.url, suffix)],
      "/hedges.wav": ["audio/wav", tone],
      "/hedges.vtt": ["text/vtt", podcastServer.captions],
      "/chapters.json": ["application/json", JSON.stringify({ version: "1.2.0", chapters: appendSuffix(chapters) })],
      "/search": ["application/json", JSON.stringify({ results: appendSuffix(searchResults) })],
    };
    const file = files[new URL(url, podcastServer.url).pathname];
    if (file) response.writeHead(200, { "Content-Type": file[0] }).end(file[1]);
    else if (!podcastServer.hangsOnMissingFile) response.writeHead(404).end();
  });
  beforeAll(async () => {
    await once(httpServer.listen(0, "127.0.0.1"), "listening");
    const address = `127.0.0.1:${(httpServer.address() as AddressInfo).port}`;
    podcastServer.url = `http://${address}`;
    vi.stubEnv("LEASH_EPISODES_ALLOW_HOSTS", address);
    vi.stubEnv("LEASH_SEARCH_SEARXNG_URL", podcastServer.url);
  });
  afterAll(() => httpServer.close().closeAllConnections());
  return podcastServer;
}
