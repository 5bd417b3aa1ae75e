import { formatDistance, formatPace, formatShortDistance, getDistanceUnit } from "../../../data/format";
import type { ProfileSample } from "../../../data/types";
import type { Tone } from "../../../ui/primitives";
import { messages } from "./messages";

const [width, height] = [320, 80];

interface Props {
  title: string;
  summary: string;
  tone: Tone;
  samples: ProfileSample[];
  getValue: (sample: ProfileSample) => number | null;
  formatValue: (value: number) => string;
  /** The minimum range of the y axis, so that measurement noise is not magnified. */
  minRange: number;
  /** Inverts the y axis, so that a faster pace is higher. */
  inverted?: boolean;
}

function Chart({ title, summary, tone, samples, getValue, formatValue, minRange, inverted }: Props) {
  const dataPoints = samples.flatMap((sample) => {
    const y = getValue(sample);
    return y === null ? [] : [{ x: sample.distance_m, y }];
  });
  const totalMeters = samples.at(-1)?.distance_m ?? 0;
  if (dataPoints.length < 2 || totalMeters === 0) return null;

  const sorted = dataPoints.map(({ y }) => y).sort((a, b) => a - b);
  // The pace axis ends at the 92nd percentile, so that one long stop does not flatten the chart.
  const [minValue = 0, maxValue = 0] = [sorted[0], sorted[Math.floor((sorted.length - 1) * (inverted ? 0.92 : 1))]];
  const padding = Math.max(0, minRange - (maxValue - minValue)) / 2;
  const [axisMin, axisMax] = [minValue - padding, maxValue + padding];
  const points = dataPoints.map(({ x, y }) => {
    const fraction = (Math.min(y, axisMax) - axisMin) / (axisMax - axisMin);
    return [(width * x) / totalMeters, 4 + (height - 16) * (inverted ? fraction : 1 - fraction)] as const;
  });
  const linePath = `M${points.join("L")}`;
  const [topLabel, bottomLabel] = (inverted ? [axisMin, axisMax] : [axisMax, axisMin]).map(formatValue);

  return (
    <section class={`card profile-chart tone-${tone}`}>
      <header class="cluster">
        <h2 class="grow">{title}</h2>
        <p>{summary}</p>
      </header>
      <p class="axis y-axis" aria-hidden="true">
        <span>{topLabel}</span>
        <span>{bottomLabel}</span>
      </p>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={messages.chartRange(title, formatValue(minValue), formatValue(maxValue))}
      >
        <path class="area" d={`${linePath}V${height}H${points[0]?.[0] ?? 0}z`} />
        <path class="line" d={linePath} />
      </svg>
      <p class="axis x-axis" aria-hidden="true">
        <span>{messages.start}</span>
        <span>{formatDistance(totalMeters)}</span>
      </p>
    </section>
  );
}

/** Pace and elevation charts. A chart with fewer than two values is omitted. */
export function ProfileCharts({ samples, climbMeters }: { samples: ProfileSample[]; climbMeters: number }) {
  const fastestPace = Math.min(...samples.map((sample) => sample.pace_s_per_km ?? Infinity));
  return (
    <>
      <Chart
        title={messages.pace}
        summary={messages.fastestPace(formatPace(fastestPace), getDistanceUnit())}
        tone="listening"
        samples={samples}
        getValue={(sample) => sample.pace_s_per_km}
        formatValue={formatPace}
        minRange={180}
        inverted
      />
      <Chart
        title={messages.elevation}
        summary={messages.totalClimb(formatShortDistance(climbMeters))}
        tone="progress"
        samples={samples}
        getValue={(sample) => sample.ele_m}
        formatValue={formatShortDistance}
        minRange={20}
      />
    </>
  );
}
