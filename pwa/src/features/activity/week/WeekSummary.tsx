import "./week-summary.css";
import { formatDistance, formatDistanceValue } from "../../../data/format";
import type { Activity } from "../../../data/types";
import { IconTile, ProgressBar } from "../../../ui/primitives";
import { messages } from "./messages";

/** The streak and the weekly goal. */
export function WeekSummary({ activity: { streak_days, walked_today, week } }: { activity: Activity }) {
  const streakHint = streak_days > 0 ? messages.streakAtRisk : messages.noStreak;
  return (
    <div class="week-summary">
      <div class="card cluster">
        <IconTile icon="flame" tone={streak_days > 0 ? "accent" : "neutral"} />
        <p>
          <span class="numeric">{messages.streakLength(streak_days)}</span>
          <span class="muted">{walked_today ? messages.streakExtended : streakHint}</span>
        </p>
      </div>
      <div class="card">
        <p>
          <span class="numeric">
            {week.goal_m > 0 ? formatDistanceValue(week.distance_m) : formatDistance(week.distance_m)}
            {week.goal_m > 0 && <small class="muted"> {messages.goalSuffix(formatDistance(week.goal_m))}</small>}
          </span>
          <span class="muted">
            {week.goal_m > 0 && week.distance_m >= week.goal_m ? messages.goalMet : messages.currentWeek}
          </span>
        </p>
        {week.goal_m > 0 && <ProgressBar value={week.distance_m / week.goal_m} label={messages.goalLabel} />}
      </div>
    </div>
  );
}
