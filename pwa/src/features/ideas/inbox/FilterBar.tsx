import "../../../ui/filter-bar.css";
import { formatDateTime } from "../../../data/format";
import { useQuery } from "../../../data/query";
import type { IdeaFacets } from "../../../data/types";
import { periodNames, type FilterName } from "./filters";
import { messages } from "./messages";

interface Props {
  query: URLSearchParams;
  onChange: (name: FilterName, value: string) => void;
}

const isDay = (period: string) => /^\d{4}-/.test(period);

/** One select for each filter that has a value to choose. */
export function FilterBar({ query, onChange }: Props) {
  const facets = useQuery<IdeaFacets>("/api/idea-facets").data;
  const period = query.get("period") ?? "";
  const dayValue = isDay(period) ? period : new Date().toLocaleDateString("sv");
  const optionsByFilter: [FilterName, [value: string, label: string][]][] = [
    ["tag", facets?.tags.map(({ value }) => [value, value]) ?? []],
    [
      "period",
      [...periodNames.map((name): [string, string] => [name, messages.periods[name]]), [dayValue, messages.chooseDay]],
    ],
    ["walk", facets?.walks.map(({ value, at }) => [value, formatDateTime(at)]) ?? []],
    ["episode", facets?.episodes.map(({ value, title = "" }) => [value, title]) ?? []],
  ];
  return (
    <div class="filter-bar cluster wrap" role="group" aria-label={messages.filtersLabel}>
      {optionsByFilter.map(([name, options]) => {
        const selected = query.get(name) ?? "";
        // A link can select a value that the facets, which are limited in number, do not list.
        const labelsByValue = new Map([...(selected ? [[selected, selected] as const] : []), ...options]);
        return (
          labelsByValue.size > 0 && (
            <select
              key={name}
              class={selected ? "selected" : ""}
              aria-label={messages.filters[name].label}
              value={selected}
              onChange={(event) => onChange(name, event.currentTarget.value)}
            >
              <option value="">{selected ? messages.filters[name].any : messages.filters[name].label}</option>
              {[...labelsByValue].map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )
        );
      })}
      {isDay(period) && (
        <input
          type="date"
          class="selected"
          aria-label={messages.chooseDay}
          value={period}
          onChange={(event) => onChange("period", event.currentTarget.value)}
        />
      )}
    </div>
  );
}
