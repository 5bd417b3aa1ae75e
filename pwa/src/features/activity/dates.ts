// Arithmetic on ISO dates such as "2027-01-04". It uses UTC, which has no daylight saving time.
const dayMs = 86_400_000;

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * dayMs).toISOString().slice(0, 10);

/** Returns the first day of the month that is `monthOffset` months after the month of `day`. */
export function getMonthStart(day: string, monthOffset = 0) {
  const date = new Date(day);
  return new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthOffset)).toISOString().slice(0, 10);
}

/** Returns the days of the month that starts on `firstDay`, and its weekday offset from Monday. */
export function buildMonthGrid(firstDay: string) {
  const length = (Date.parse(getMonthStart(firstDay, 1)) - Date.parse(firstDay)) / dayMs;
  return {
    weekdayOffset: (new Date(firstDay).getUTCDay() + 6) % 7,
    days: Array.from({ length }, (_, index) => addDays(firstDay, index)),
  };
}

/** Returns the years from that of `lastDay` down to that of `firstDay`. */
export function listYears(firstDay: string, lastDay: string) {
  const [firstYear, lastYear] = [parseInt(firstDay), parseInt(lastDay)];
  return Array.from({ length: Math.max(0, lastYear - firstYear) + 1 }, (_, index) => lastYear - index);
}
