import { formatNumber } from "../data/i18n";
import { SegmentedControl } from "../ui/SegmentedControl";
import { Sheet } from "../ui/Sheet";
import { skipsAdverts } from "./adverts";
import type { PlayableEpisode } from "./episode";
import { messages } from "./messages";
import { playbackRate, setPlaybackRate, speeds } from "./player";

const speedOptions = speeds.map((speed) => ({ value: String(speed), label: formatNumber(speed) }));
const advertOptions = [
  { value: "play", label: messages.playAdverts },
  { value: "skip", label: messages.skipAdverts },
];

export function PlaybackOptions({ episode, onClose }: { episode: PlayableEpisode; onClose: () => void }) {
  return (
    <Sheet title={messages.optionsTitle} onClose={onClose}>
      <SegmentedControl
        label={messages.speed}
        options={speedOptions}
        value={String(playbackRate.value)}
        onChange={(speed) => setPlaybackRate(Number(speed))}
      />
      <p class="footnote">{episode.show ? messages.showSpeedHint(episode.show) : messages.defaultSpeedHint}</p>
      <SegmentedControl
        label={messages.adverts}
        options={advertOptions}
        value={skipsAdverts.value ? "skip" : "play"}
        onChange={(value) => (skipsAdverts.value = value === "skip")}
      />
      <p class="footnote">{episode.adverts ? messages.advertCount(episode.adverts.length) : messages.advertsUnknown}</p>
    </Sheet>
  );
}
