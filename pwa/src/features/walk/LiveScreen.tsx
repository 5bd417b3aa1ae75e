import "./live.css";
import { useState } from "preact/hooks";
import { formatClock, formatDateTime, formatDistanceValue, getDistanceUnit } from "../../data/format";
import type { ActiveWalk, LiveRoutePoint } from "../../data/stored";
import { currentEpisode } from "../../player/player";
import { maxAccuracyMeters } from "../../recording/odometer";
import { finishWalk, pauseWalk, resumeWalk } from "../../recording/recorder";
import { getAbandonedAt, getElapsedMs, getOpenGapMs, isPaused } from "../../recording/state";
import { isWakeLockHeld } from "../../recording/wakeLock";
import { Button } from "../../ui/Button";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Callout } from "../../ui/primitives";
import { Screen } from "../../ui/Screen";
import { Sheet } from "../../ui/Sheet";
import { markPassage } from "../listening/mark";
import { projectPoints } from "../map/projection";
import { MissionCard } from "../missions/MissionCard";
import { SpokenReview, SpokenReviewButton } from "../review/spoken/SpokenReview";
import { walkKinds } from "./kinds";
import { messages } from "./messages";
import { PhotoButton } from "./PhotoButton";
import { isPocketMode } from "./PocketScreen";
import { RecordButton } from "./RecordButton";
import { formatCaptureCounts, listWarnings } from "./status";

function getGpsStatus(walk: ActiveWalk, now: number) {
  if (isPaused(walk)) return { tone: "idea", text: messages.paused };
  if (!walk.lastFix || getOpenGapMs(walk, now) > 0) return { tone: "idea", text: messages.gpsSearching };
  if ((walk.lastFix.acc ?? 0) > maxAccuracyMeters) return { tone: "idea", text: messages.gpsWeak };
  return { tone: "progress", text: messages.gpsGood };
}

/** The walk tab during an active walk. */
export function LiveScreen({ walk }: { walk: ActiveWalk }) {
  const now = useNow();
  const [isFinishOpen, setFinishOpen] = useState(false);
  const gpsStatus = getGpsStatus(walk, now);
  const abandonedAt = getAbandonedAt(walk, now);
  return (
    <Screen title={walkKinds[walk.kind].title}>
      {abandonedAt !== undefined && (
        <Callout
          icon="clock"
          tone="listening"
          action={{ label: messages.finishAbandoned, onClick: () => finishWalk(abandonedAt) }}
        >
          {messages.abandonedNotice(formatDateTime(abandonedAt))}
        </Callout>
      )}
      {listWarnings(walk, now).map((warning, index) => (
        <Callout key={index} icon="warning">
          {warning}
        </Callout>
      ))}
      <section class="card live-stats" aria-label={messages.statsLabel}>
        <dl>
          <div>
            <dt class="muted small">{messages.distance}</dt>
            <dd class="numeric">
              {formatDistanceValue(walk.odometer.meters, 2)} <small>{getDistanceUnit()}</small>
            </dd>
          </div>
          <div>
            <dt class="muted small">{messages.time}</dt>
            <dd class="numeric">{formatClock(getElapsedMs(walk, now) / 1000)}</dd>
          </div>
        </dl>
        <LiveRoute points={walk.trail} />
        <div class="cluster wrap">
          <span class={`chip tone-${gpsStatus.tone}`}>
            <Icon name="pin" size={16} />
            {gpsStatus.text}
          </span>
          <span class={`chip ${walk.clips + walk.marks > 0 ? "tone-idea" : "tone-neutral"}`}>
            <Icon name="bulb" size={16} />
            {formatCaptureCounts(walk)}
          </span>
          {isWakeLockHeld.value && walk.marks === 0 && <span class="chip tone-neutral">{messages.wakeLockHeld}</span>}
        </div>
      </section>
      <div class="walk-footer stack">
        <MissionCard walk={walk} />
        <div class="walk-controls">
          <div class="cluster secondary-controls">
            {currentEpisode.value && (
              <Button icon="quote" onClick={markPassage}>
                {messages.mark}
              </Button>
            )}
            <SpokenReviewButton />
            <PhotoButton walk={walk} />
          </div>
          <RecordButton />
          <div class="cluster">
            {isPaused(walk) ? (
              <Button variant="primary" icon="play" onClick={resumeWalk}>
                {messages.resume}
              </Button>
            ) : (
              <Button icon="pause" onClick={pauseWalk}>
                {messages.pause}
              </Button>
            )}
            <Button icon="lock" onClick={() => (isPocketMode.value = true)}>
              {messages.enterPocketMode}
            </Button>
            <Button icon="flag" onClick={() => setFinishOpen(true)}>
              {messages.finish}
            </Button>
          </div>
        </div>
      </div>
      <SpokenReview />
      {isFinishOpen && (
        <Sheet title={messages.finishQuestion} onClose={() => setFinishOpen(false)}>
          <p class="muted">{messages.finishHint}</p>
          <Button variant="primary" class="large" icon="flag" onClick={() => finishWalk()}>
            {messages.confirmFinish}
          </Button>
        </Sheet>
      )}
    </Screen>
  );
}

const [width, height] = [340, 190];

/** The route of the active walk. Untracked segments are dashed. */
function LiveRoute({ points }: { points: LiveRoutePoint[] }) {
  const locations = points.map((point) => point.at);
  const pixels = projectPoints(locations, width, height, 22);
  const buildPath = (isGap: boolean) =>
    pixels.map((pixel, index) => `${index > 0 && points[index]?.gap === isGap ? "L" : "M"}${pixel.join(" ")}`).join("");
  const [first, last] = [pixels[0], pixels.at(-1)];
  return (
    <div class="live-route dot-grid">
      {first && last ? (
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={messages.routeLabel}>
          <path class="walked" d={buildPath(false)} />
          <path class="gap" d={buildPath(true)} />
          {/* Zero-length strokes instead of circles, because non-scaling-stroke keeps their size. */}
          <path class="start-point" d={`M${first.join(" ")}h0`} />
          <path class="current-point" d={`M${last.join(" ")}h0`} />
        </svg>
      ) : (
        <p class="muted small">{messages.routePlaceholder}</p>
      )}
    </div>
  );
}
