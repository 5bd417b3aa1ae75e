/** The filters, named as in the screen's URL and in GET /api/ideas. `period` becomes `since` and `before`. */
export const filterNames = ["tag", "period", "walk", "episode"] as const;
export type FilterName = (typeof filterNames)[number];

export const periodNames = ["today", "week", "month", "lastMonth", "year"] as const;

/** Returns the bounds of `period`, which is one of `periodNames` or a day such as "2027-01-04", in the device's time zone. */
export function getPeriodBounds(period: string, now: Date): { since?: Date; before?: Date } {
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  switch (period) {
    case "today":
      return { since: new Date(year, month, day) };
    case "week":
      return { since: new Date(year, month, day - ((now.getDay() + 6) % 7)) };
    case "month":
      return { since: new Date(year, month) };
    case "lastMonth":
      return { since: new Date(year, month - 1), before: new Date(year, month) };
    case "year":
      return { since: new Date(year, 0) };
  }
  const since = new Date(`${period}T00:00`);
  if (Number.isNaN(since.getTime())) return {};
  return { since, before: new Date(since.getFullYear(), since.getMonth(), since.getDate() + 1) };
}

/** Converts the filters in the screen's `query` to parameters of GET /api/ideas. */
export function buildFilterParams(query: URLSearchParams, now: Date) {
  const params: Record<string, string> = {};
  for (const name of filterNames) {
    const value = query.get(name);
    if (!value) continue;
    if (name !== "period") params[name] = value;
    else for (const [key, bound] of Object.entries(getPeriodBounds(value, now))) params[key] = bound.toISOString();
  }
  return params;
}
