import { formatDuration, formatPercent, joinDetails } from "../../data/format";
import type { Episode } from "../../data/types";
import { EpisodeArtwork } from "../../player/Artwork";
import { getResumeSeconds } from "../../player/bookmarks";
import { activeDownloads, downloadedEpisodes } from "../../player/downloads";
import { isProcessing } from "../../player/episode";
import { IconTile, ProgressBar } from "../../ui/primitives";
import { formatStage, getEpisodeHref } from "./episode";
import { messages } from "./messages";

/** "Played", "12 min left" or "42 min". */
export function formatPlayState(episode: Episode) {
  const resumeSeconds = getResumeSeconds(episode);
  if (episode.played) return messages.played;
  if (episode.duration_s <= 0) return undefined;
  const remaining = formatDuration(Math.max(1, episode.duration_s - resumeSeconds));
  return resumeSeconds >= 1 ? messages.timeLeft(remaining) : remaining;
}

/** How much of an episode has been played. Renders nothing for one that is unstarted or finished. */
export function PlayProgress({ episode }: { episode: Episode }) {
  const resumeSeconds = getResumeSeconds(episode);
  if (episode.played || resumeSeconds < 1 || episode.duration_s <= 0) return null;
  return <ProgressBar value={resumeSeconds / episode.duration_s} label={messages.playProgressLabel} tone="accent" />;
}

export function EpisodeRow({ episode }: { episode: Episode }) {
  const download = activeDownloads.value[episode.id];
  return (
    <a class={`row episode ${episode.played ? "played" : ""}`} href={getEpisodeHref(episode.id)}>
      {episode.stage === "failed" ? <IconTile icon="warning" tone="danger" /> : <EpisodeArtwork episode={episode} />}
      <div class="grow">
        <strong class="line-clamp">{episode.title}</strong>
        <span class="muted small truncate">
          {episode.stage === "ready" ? joinDetails(formatPlayState(episode), episode.show) : formatStage(episode)}
        </span>
        {isProcessing(episode) ? (
          <ProgressBar value={episode.progress} label={messages.progressLabel} tone="listening" />
        ) : (
          <PlayProgress episode={episode} />
        )}
      </div>
      {download && <span class="chip tone-neutral">{formatPercent(Math.floor(100 * download.progress))}</span>}
      {downloadedEpisodes.value.has(episode.id) && <span class="chip tone-progress">{messages.downloaded}</span>}
    </a>
  );
}
