import { useState } from "preact/hooks";
import { capitalize, formatDay, formatDistance, joinDetails, listWeekdayNames } from "../../data/format";
import { sumBy } from "../../data/math";
import { useQuery } from "../../data/query";
import type { Activity, YearReview } from "../../data/types";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { buildMonthGrid, getMonthStart, listYears } from "./dates";
import { messages } from "./messages";
import { WalkHistory } from "./WalkList";

/** `Activity.days` covers this many months before the current one. Earlier ones come from their year's review. */
const recentMonthCount = 11;

/** A month grid shaded by distance. Selecting a day lists its walks. */
export function Calendar({ activity }: { activity: Activity }) {
  const { today, first_day } = activity;
  const [earliestMonth, latestMonth] = [getMonthStart(first_day), getMonthStart(today)];
  const [firstDay, setFirstDay] = useState(latestMonth);
  const [selectedDay, setSelectedDay] = useState<string>();
  const isRecent = firstDay >= getMonthStart(today, -recentMonthCount);
  const query = useQuery<Activity | YearReview>(isRecent ? "/api/activity" : `/api/years/${parseInt(firstDay)}`);
  const days = (isRecent ? activity : query.data)?.days ?? [];
  const years = listYears(first_day, today);
  const selectYear = (year: string) => {
    const [, clampedMonth = latestMonth] = [earliestMonth, year + firstDay.slice(4), latestMonth].sort();
    setFirstDay(clampedMonth);
  };
  const grid = buildMonthGrid(firstDay);
  const totalsByDay = new Map(days.map((day) => [day.day, day]));
  const monthTotals = grid.days.flatMap((day) => totalsByDay.get(day) ?? []);
  const averageMeters = sumBy(days, (day) => day.distance_m) / days.length;

  const renderDay = (day: string) => {
    const meters = totalsByDay.get(day)?.distance_m;
    const commonProps = { key: day, "aria-current": day === today ? ("date" as const) : undefined };
    const dayOfMonth = Number(day.slice(8));
    return meters === undefined ? (
      <span {...commonProps}>{dayOfMonth}</span>
    ) : (
      <button
        {...commonProps}
        type="button"
        class={meters > averageMeters ? "above-average" : undefined}
        aria-label={`${formatDay(day)}: ${formatDistance(meters)}`}
        onClick={() => setSelectedDay(day)}
      >
        {dayOfMonth}
      </button>
    );
  };

  return (
    <section class="card calendar">
      <header class="cluster">
        <div class="grow">
          <h2>{capitalize(formatDay(firstDay, { month: "long", year: years.length > 1 ? undefined : "numeric" }))}</h2>
          <p class="muted small">
            {isRecent || query.data
              ? joinDetails(
                  messages.daysWalked(monthTotals.length),
                  formatDistance(sumBy(monthTotals, (day) => day.distance_m)),
                )
              : (query.error?.userMessage ?? "…")}
          </p>
        </div>
        {years.length > 1 && (
          <select
            aria-label={messages.yearLabel}
            value={firstDay.slice(0, 4)}
            onChange={(event) => selectYear(event.currentTarget.value)}
          >
            {years.map((year) => (
              <option key={year}>{year}</option>
            ))}
          </select>
        )}
        <Button
          variant="text"
          repeatable
          icon="back"
          label={messages.previousMonth}
          disabled={firstDay <= earliestMonth}
          onClick={() => setFirstDay(getMonthStart(firstDay, -1))}
        />
        <Button
          variant="text"
          repeatable
          icon="forward"
          label={messages.nextMonth}
          disabled={firstDay >= latestMonth}
          onClick={() => setFirstDay(getMonthStart(firstDay, 1))}
        />
      </header>
      <div class="calendar-grid">
        {listWeekdayNames("narrow").map((name, index) => (
          <small key={index} aria-hidden="true">
            {name}
          </small>
        ))}
        {grid.weekdayOffset > 0 && <i style={{ gridColumn: `span ${grid.weekdayOffset}` }} />}
        {grid.days.map(renderDay)}
      </div>
      {selectedDay && <DaySheet day={selectedDay} onClose={() => setSelectedDay(undefined)} />}
    </section>
  );
}

function DaySheet({ day, onClose }: { day: string; onClose: () => void }) {
  return (
    <Sheet title={formatDay(day, { dateStyle: "full" })} onClose={onClose}>
      <WalkHistory filter={{ from: day, to: day }} />
    </Sheet>
  );
}
