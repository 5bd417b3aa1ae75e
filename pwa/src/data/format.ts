import { regionalLocale } from "./i18n";
import { messages } from "./messages";
import { prefs } from "./prefs";
import type { Walk } from "./types";

const metersPerFoot = 0.3048;
const dayFormat: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" };

export const getDistanceUnit = () => prefs.value?.units ?? "km";
export const getMetersPerUnit = () => (getDistanceUnit() === "mi" ? 1609.344 : 1000);

/** Formats `meters` in the preferred unit, without the unit symbol: "3.2", "20", "128". */
export function formatDistanceValue(meters: number, fractionDigits?: number) {
  const units = meters / getMetersPerUnit();
  const maximumFractionDigits = fractionDigits ?? (units < 100 ? 1 : 0);
  return units.toLocaleString(regionalLocale, { minimumFractionDigits: fractionDigits, maximumFractionDigits });
}

/** "3.2 km", or "80 m" below a tenth of the preferred unit. */
export const formatDistance = (meters: number) =>
  meters > 0 && meters < getMetersPerUnit() / 10
    ? formatShortDistance(meters)
    : messages.distance(formatDistanceValue(meters), getDistanceUnit());

export const formatShortDistance = (meters: number) =>
  getDistanceUnit() === "mi" ? messages.feet(Math.round(meters / metersPerFoot)) : messages.metres(Math.round(meters));

const padTwoDigits = (value: number) => String(value).padStart(2, "0");

/** "40 s", "42 min", "1 h 05 min". */
export function formatDuration(seconds: number) {
  if (seconds > 0 && seconds < 59.5) return messages.seconds(Math.round(seconds));
  const minutes = Math.round(seconds / 60);
  return minutes < 60
    ? messages.minutes(minutes)
    : messages.hoursAndMinutes(Math.floor(minutes / 60), padTwoDigits(minutes % 60));
}

/** "4:07", "1:04:07". */
export function formatClock(seconds: number) {
  const wholeSeconds = Math.max(0, Math.floor(seconds));
  const minutes = Math.floor(wholeSeconds / 60);
  const prefix = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padTwoDigits(minutes % 60)}`;
  return `${prefix}:${padTwoDigits(wholeSeconds % 60)}`;
}

/** Formats a pace as minutes and seconds per preferred unit: "11:30". */
export const formatPace = (secondsPerKm: number) => formatClock((secondsPerKm * getMetersPerUnit()) / 1000);

/** Formats the moving pace, or returns undefined if `distance_m` or `moving_s` is zero. */
export const formatAveragePace = ({ distance_m, moving_s }: Pick<Walk, "distance_m" | "moving_s">) =>
  distance_m > 0 && moving_s > 0 ? formatPace((1000 * moving_s) / distance_m) : undefined;

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Returns `dayFormat`, with the year unless it is the current one. */
const getDayFormat = (year: number): Intl.DateTimeFormatOptions =>
  year === new Date().getFullYear() ? dayFormat : { ...dayFormat, year: "numeric" };

/** Formats an ISO date such as "2027-01-04", independently of the device's time zone. */
export const formatDay = (day: string, options = getDayFormat(new Date(day).getUTCFullYear())) =>
  new Date(day).toLocaleDateString(regionalLocale, { ...options, timeZone: "UTC" });

/** "4 Jan". */
export const formatShortDay = (day: string) => formatDay(day, { day: "numeric", month: "short" });

/** Lists the weekday names, starting with Monday. */
export const listWeekdayNames = (weekday: "narrow" | "short") =>
  Array.from({ length: 7 }, (_, index) => formatDay(`2024-01-0${index + 1}`, { weekday }));

/** Returns a key for the device's current date. It is stored and compared, never displayed. */
export const getTodayKey = () => new Date().toDateString();

/** Formats the time of day in the IANA time zone `zone`, or in the device's if `zone` is missing or invalid. */
export function formatTime(timestamp: string | number, zone?: string): string {
  try {
    return new Date(timestamp).toLocaleTimeString(regionalLocale, {
      hour: "numeric",
      minute: "2-digit",
      timeZone: zone,
    });
  } catch {
    return formatTime(timestamp);
  }
}

/** "Mon, Jan 4, 9:05 AM" in the device's time zone, with the year unless it is the current one. */
export function formatDateTime(timestamp: string | number) {
  const date = new Date(timestamp);
  return messages.dateTime(
    date.toLocaleDateString(regionalLocale, getDayFormat(date.getFullYear())),
    formatTime(timestamp),
  );
}

export const formatQuotation = messages.quotation;
export const formatPercent = messages.percent;

/** Joins independent details with a middle dot, omitting the falsy ones. */
export const joinDetails = (...details: (string | false | undefined)[]) => details.filter(Boolean).join(" · ");
