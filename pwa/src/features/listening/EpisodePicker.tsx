import "./listening.css";
import { computed } from "@preact/signals";
import { formatClock } from "../../data/format";
import { createPersistentSignal } from "../../data/persistentSignal";
import { getResumeSeconds } from "../../player/bookmarks";
import { downloadedEpisodes } from "../../player/downloads";
import { currentEpisode, getShowRate, playEpisode } from "../../player/player";
import { queue } from "../../player/queue";
import { Icon } from "../../ui/Icon";
import { messages } from "./messages";

const externalPlayerId = "";
const selectedId = createPersistentSignal<string | null>("walk.episode", null);

/** The first downloaded episode among the stored selection, the player's episode, the queue and the latest download. */
const selectedEpisode = computed(() => {
  if (selectedId.value === externalPlayerId) return undefined;
  const ids = [
    selectedId.value,
    currentEpisode.value?.id,
    ...queue.value.map(({ id }) => id),
    [...downloadedEpisodes.value.keys()].at(-1),
  ];
  return ids.map((id) => downloadedEpisodes.value.get(id ?? "")).find(Boolean);
});

/** The playing time left in the selected episode at its show's speed, or 0. */
export const selectedEpisodeSecondsLeft = computed(() => {
  const episode = selectedEpisode.value;
  return episode ? Math.max(0, episode.duration_s - getResumeSeconds(episode)) / getShowRate(episode.show) : 0;
});

/** Call it in the click handler that starts the walk: autoplay requires a user gesture. */
export function playSelectedEpisode() {
  if (selectedEpisode.value) playEpisode(selectedEpisode.value);
}

/** Selects the downloaded episode that a podcast walk starts with. */
export function EpisodePicker() {
  const episodes = [...downloadedEpisodes.value.values()];
  if (episodes.length === 0) {
    return (
      <a class="episode-picker cluster" href="#/learn">
        <Icon name="download" size={20} />
        <span class="grow">{messages.downloadPrompt}</span>
        <Icon name="forward" size={20} />
      </a>
    );
  }
  const bookmarkSeconds = selectedEpisode.value ? getResumeSeconds(selectedEpisode.value) : 0;
  return (
    <label class="episode-picker cluster">
      <Icon name="headphones" size={20} />
      <span class="grow truncate">{selectedEpisode.value?.title ?? messages.externalPlayer}</span>
      {bookmarkSeconds > 0 && <span class="muted small">{messages.resumePosition(formatClock(bookmarkSeconds))}</span>}
      <Icon name="list" size={20} />
      <select
        aria-label={messages.pickerLabel}
        value={selectedEpisode.value?.id ?? externalPlayerId}
        onChange={(event) => (selectedId.value = event.currentTarget.value)}
      >
        {episodes.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
        <option value={externalPlayerId}>{messages.externalPlayer}</option>
      </select>
    </label>
  );
}
