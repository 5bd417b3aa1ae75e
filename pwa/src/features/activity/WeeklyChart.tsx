import { useState } from "preact/hooks";
import { formatDistance, formatDuration, formatShortDay } from "../../data/format";
import type { Activity } from "../../data/types";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { messages } from "./messages";

const metrics = {
  distance_m: { label: messages.distance, format: formatDistance },
  outside_s: { label: messages.time, format: formatDuration },
  walks: { label: messages.walks, format: messages.walkCount },
};
const metricOptions = (["distance_m", "outside_s", "walks"] as const).map((value) => ({ value, ...metrics[value] }));

/** A bar chart of weekly totals. A transparent range input selects the week. */
export function WeeklyChart({ activity: { weeks, week } }: { activity: Activity }) {
  const [metric, setMetric] = useState<keyof typeof metrics>("distance_m");
  const lastIndex = weeks.length - 1;
  const [selectedIndex, setSelectedIndex] = useState(lastIndex);
  const selectedWeek = weeks[selectedIndex];
  if (!selectedWeek) return null;

  const goal = metric === "distance_m" ? week.goal_m : 0;
  const axisMax = Math.max(1, goal, ...weeks.map((totals) => totals[metric]));
  const toPercent = (value: number) => `${(100 * value) / axisMax}%`;
  const value = metrics[metric].format(selectedWeek[metric]);
  const weekLabel =
    selectedIndex === lastIndex ? messages.currentWeek : messages.weekOf(formatShortDay(selectedWeek.start));

  return (
    <section class="card stack weekly-chart">
      <header class="cluster">
        <h2 class="grow">{weekLabel}</h2>
        <p class="numeric">{value}</p>
      </header>
      <div class="chart-bars">
        {weeks.map((totals, index) => (
          <i
            key={totals.start}
            class={index === selectedIndex ? "selected" : totals[metric] >= goal ? "goal-met" : undefined}
            style={{ height: toPercent(totals[metric]) }}
          />
        ))}
        {goal > 0 && <hr style={{ bottom: toPercent(goal) }} />}
        <input
          type="range"
          aria-label={messages.weekSliderLabel}
          aria-valuetext={`${weekLabel}: ${value}`}
          max={lastIndex}
          value={selectedIndex}
          onInput={(event) => setSelectedIndex(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="axis">
        <span>{weeks[0] && formatShortDay(weeks[0].start)}</span>
        {goal > 0 && <span class="goal-label">{messages.goal(formatDistance(goal))}</span>}
        <span>{messages.axisEnd}</span>
      </p>
      <SegmentedControl label={messages.metricLabel} options={metricOptions} value={metric} onChange={setMetric} />
    </section>
  );
}
