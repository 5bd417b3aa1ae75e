import "./pocket.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatClock, formatDateTime, formatDistanceValue, getDistanceUnit, joinDetails } from "../../data/format";
import { createPersistentSignal } from "../../data/persistentSignal";
import type { ActiveWalk } from "../../data/stored";
import { currentEpisode } from "../../player/player";
import { finishWalk } from "../../recording/recorder";
import { getAbandonedAt, getElapsedMs, isPaused } from "../../recording/state";
import { useNow } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { redirectTo } from "../../ui/router";
import { showError } from "../../ui/toast";
import { markPassage } from "../listening/mark";
import { messages } from "./messages";
import { RecordButton } from "./RecordButton";
import { formatCaptureCounts, listWarnings } from "./status";
import { useStrayTouch } from "./useStrayTouch";

/** It stays true when a walk is finished in pocket mode, so the next walk starts in it. */
export const isPocketMode = createPersistentSignal("pocket", false);

function handleStop() {
  redirectTo("#/");
  finishWalk().catch(showError);
}

/** A black full-screen view that keeps the page visible, which geolocation requires. Only its buttons handle input. */
export function PocketScreen({ walk }: { walk: ActiveWalk }) {
  const now = useNow();
  const isBlocked = useStrayTouch();
  const abandonedAt = getAbandonedAt(walk, now);
  return (
    <main class="pocket-screen" onContextMenu={(event) => event.preventDefault()}>
      <h1 class="visually-hidden">{messages.pocketTitle}</h1>
      <div class="top-controls">
        <HoldButton durationMs={1500} isBlocked={isBlocked} onLongPress={() => (isPocketMode.value = false)}>
          <Icon name="lock" />
          {messages.holdToUnlock}
        </HoldButton>
        <HoldButton durationMs={3000} isBlocked={isBlocked} onLongPress={handleStop}>
          <Icon name="flag" />
          {messages.holdToFinish}
        </HoldButton>
      </div>
      <div class="pocket-stats">
        <p class="numeric">
          {formatDistanceValue(walk.odometer.meters, 2)} {getDistanceUnit()}
        </p>
        <p>
          {joinDetails(
            isPaused(walk) ? messages.paused : formatClock(getElapsedMs(walk, now) / 1000),
            formatCaptureCounts(walk),
          )}
        </p>
        <p class="small">
          {abandonedAt === undefined
            ? listWarnings(walk, now)[0]
            : messages.abandonedPocketNotice(formatDateTime(abandonedAt))}
        </p>
      </div>
      {currentEpisode.value && (
        <HoldButton durationMs={500} isBlocked={isBlocked} onLongPress={() => void markPassage().catch(showError)}>
          <Icon name="quote" />
          {messages.holdToMark}
        </HoldButton>
      )}
      <RecordButton />
    </main>
  );
}

/** A pointer that moves further cancels the press. This rejects fabric sliding over the screen. */
const moveTolerancePixels = 32;

interface HoldButtonProps {
  durationMs: number;
  /** Cancels any press. */
  isBlocked: boolean;
  onLongPress: () => void;
  children: ComponentChildren;
}

/** Calls `onLongPress` after a single pointer or key has been held for `durationMs`. */
function HoldButton({ durationMs, isBlocked, onLongPress, children }: HoldButtonProps) {
  const [isHeld, setHeld] = useState(false);
  const isPressed = isHeld && !isBlocked;
  const originRef = useRef({ x: 0, y: 0 });
  const cancelPress = () => setHeld(false);

  useLayoutEffect(() => {
    if (!isPressed) return;
    const timer = setTimeout(() => {
      cancelPress();
      onLongPress();
    }, durationMs);
    return () => clearTimeout(timer);
  }, [isPressed]);

  return (
    <button
      type="button"
      class={`hold-button ${isPressed ? "pressed" : ""}`}
      style={{ "--press-duration": `${durationMs}ms` }}
      onPointerDown={(event) => {
        originRef.current = { x: event.clientX, y: event.clientY };
        setHeld(true);
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (Math.hypot(clientX - originRef.current.x, clientY - originRef.current.y) > moveTolerancePixels)
          cancelPress();
      }}
      onPointerUp={cancelPress}
      onPointerLeave={cancelPress}
      onPointerCancel={cancelPress}
      onKeyDown={({ key, repeat }) => (key === " " || key === "Enter") && !repeat && setHeld(true)}
      onKeyUp={cancelPress}
      onBlur={cancelPress}
    >
      <svg class="progress-ring" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="47" pathLength="1" />
      </svg>
      {children}
    </button>
  );
}
