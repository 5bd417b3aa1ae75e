import "../../ui/filter-bar.css";
import { useQuery } from "../../data/query";
import type { Activity, WalkTotal } from "../../data/types";
import { redirectTo } from "../../ui/router";
import { Screen } from "../../ui/Screen";
import { useDogs } from "../dogs/dog";
import { walkKindOptions } from "../walk/kinds";
import { addDays, getMonthStart, listYears } from "./dates";
import { messages } from "./messages";
import { formatTotal } from "./walk";
import { WalkHistory } from "./WalkList";

/** The query parameters of GET /api/walks, which are also this screen's. */
type WalkFilter = Record<string, string>;

const filterNames = ["kind", "dog", "from", "to"];

const toSearch = (filter: WalkFilter) => new URLSearchParams(filter).toString();

const keepSetValues = (filter: WalkFilter) =>
  Object.fromEntries(Object.entries(filter).filter(([name, value]) => value && filterNames.includes(name)));

/** Every walk, or those that match the filter in `query`. */
export function WalksScreen({ query }: { query: URLSearchParams }) {
  const filter = keepSetValues(Object.fromEntries(query));
  const updateFilter = (changes: WalkFilter) =>
    redirectTo(`#/activity/walks?${toSearch(keepSetValues({ ...filter, ...changes }))}`);
  const dogs = useDogs().data ?? [];
  const activity = useQuery<Activity>("/api/activity").data;
  return (
    <Screen title={messages.allWalks} backHref="#/activity">
      <div class="filter-bar cluster wrap" role="group" aria-label={messages.filtersLabel}>
        <FilterSelect
          {...messages.kindFilter}
          options={walkKindOptions.map(({ value, title }) => ({ value, label: title }))}
          value={filter.kind}
          onChange={(kind) => updateFilter({ kind })}
        />
        {dogs.length > 0 && (
          <FilterSelect
            {...messages.dogFilter}
            options={dogs.map(({ id, name }) => ({ value: id, label: name }))}
            value={filter.dog}
            onChange={(dog) => updateFilter({ dog })}
          />
        )}
        {activity && <PeriodFilter activity={activity} filter={filter} onChange={updateFilter} />}
      </div>
      {toSearch(filter) && <FilterTotal filter={filter} />}
      <WalkHistory filter={filter} />
    </Screen>
  );
}

function FilterTotal({ filter }: { filter: WalkFilter }) {
  const total = useQuery<WalkTotal>(`/api/walk-totals?${toSearch(filter)}`).data;
  return (
    <p class="footnote" role="status">
      {total && (total.walks > 0 ? formatTotal(total) : messages.noMatch)}
    </p>
  );
}

interface FilterSelectProps {
  label: string;
  /** The label of the option that clears the filter. */
  anyLabel: string;
  options: { value: string; label: string }[];
  value?: string;
  onChange: (value: string) => void;
}

function FilterSelect({ label, anyLabel, options, value = "", onChange }: FilterSelectProps) {
  return (
    <select
      class={value && "selected"}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">{value ? anyLabel : label}</option>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface PeriodFilterProps {
  activity: Activity;
  filter: WalkFilter;
  onChange: (changes: WalkFilter) => void;
}

/** A select of common periods, each encoded as "from/to". Any other period shows its two dates. */
function PeriodFilter({
  activity: { today, first_day, weeks },
  filter: { from = "", to = "" },
  onChange,
}: PeriodFilterProps) {
  const getMonthRange = (offset: number) =>
    `${getMonthStart(today, offset)}/${addDays(getMonthStart(today, offset + 1), -1)}`;
  const monday = weeks.at(-1)?.start ?? today;
  const presets = [
    { value: `${monday}/${addDays(monday, 6)}`, label: messages.currentWeek },
    { value: getMonthRange(0), label: messages.currentMonth },
    { value: getMonthRange(-1), label: messages.lastMonth },
    ...listYears(first_day, today).map((year) => ({ value: `${year}-01-01/${year}-12-31`, label: String(year) })),
  ];
  const value = from || to ? `${from}/${to}` : "";
  const isCustom = value !== "" && !presets.some((preset) => preset.value === value);
  const customOption = { value: isCustom ? value : `${addDays(today, -13)}/${today}`, label: messages.chooseDates };
  const selectPeriod = (period: string) => {
    const [from = "", to = ""] = period.split("/");
    onChange({ from, to });
  };
  const renderDateInput = (name: "from" | "to", label: string, day: string) => (
    <input
      type="date"
      class="selected"
      aria-label={label}
      value={day}
      onChange={(event) => onChange({ [name]: event.currentTarget.value })}
    />
  );
  return (
    <>
      <FilterSelect
        {...messages.periodFilter}
        options={[...presets, customOption]}
        value={value}
        onChange={selectPeriod}
      />
      {isCustom && (
        <div class="cluster">
          {renderDateInput("from", messages.firstDayLabel, from)}
          {renderDateInput("to", messages.lastDayLabel, to)}
        </div>
      )}
    </>
  );
}
