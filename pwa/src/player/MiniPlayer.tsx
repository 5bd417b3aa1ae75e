import "./player.css";
import { formatClock } from "../data/format";
import { Button } from "../ui/Button";
import { route } from "../ui/router";
import { EpisodeArtwork } from "./Artwork";
import { messages } from "./messages";
import { closePlayer, currentEpisode, durationSeconds, isPlaying, positionSeconds, togglePlayback } from "./player";

/** A compact player above the tab bar, on every screen except PlayerScreen. */
export function MiniPlayer() {
  const { area, path } = route.value;
  if (!currentEpisode.value || (area === "learn" && path[0] === "listen")) return null;
  return (
    <aside class="mini-player" aria-label={messages.miniPlayerLabel}>
      <a class="cluster grow" href="#/learn/listen">
        <EpisodeArtwork episode={currentEpisode.value} />
        <span class="grow">
          <strong class="truncate">{currentEpisode.value.title}</strong>
          <span class="muted small">
            {messages.position(formatClock(positionSeconds.value), formatClock(durationSeconds.value))}
          </span>
        </span>
      </a>
      <PlayPauseButton variant="text" />
      <Button variant="text" icon="close" label={messages.closePlayer} onClick={closePlayer} />
    </aside>
  );
}

export function PlayPauseButton({ variant }: { variant: "primary" | "text" }) {
  const [icon, label] = isPlaying.value ? (["pause", messages.pause] as const) : (["play", messages.play] as const);
  return <Button variant={variant} icon={icon} label={label} onClick={togglePlayback} />;
}
