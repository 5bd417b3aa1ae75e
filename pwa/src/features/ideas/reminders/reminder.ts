import { saveChange } from "../../../data/changes";
import { formatDateTime, joinDetails, listWeekdayNames } from "../../../data/format";
import type { Reminder } from "../../../data/types";
import { messages } from "./messages";

export const remindersPath = "/api/reminders";
export const unscheduledRemindersPath = `${remindersPath}?state=unscheduled`;
export const getReminderPath = (id: string) => `${remindersPath}/${id}`;

/** The values of `repeat` that the server accepts. */
export const repeatNames = ["none", "daily", "weekdays", "weekly", "monthly", "yearly"] as const;

const weekdayKeys = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** Describes a reminder's `repeat`, such as "weekly/2:monday,friday". Returns "" for "none". */
export function formatRepeat(repeat: string) {
  const [, frequency = "", interval = "1", weekdays = ""] = /^(\w+)(?:\/(\d+))?(?::(.*))?$/.exec(repeat) ?? [];
  const weekdayNames = listWeekdayNames("short").filter((_, index) => weekdays.includes(weekdayKeys[index] ?? ""));
  const describe = new Map(Object.entries(messages.repeats)).get(frequency);
  return describe ? joinDetails(describe(Number(interval)), weekdayNames.join(", ")) : "";
}

export const formatSchedule = ({ state, due_at, repeat }: Reminder) =>
  state === "scheduled" ? joinDetails(due_at && formatDateTime(due_at), formatRepeat(repeat)) : messages.states[state];

/** Returns the time of the occurrence that is due and not done, if any. It uses the device's clock, so it works offline. */
export function findDueOccurrence({ state, due_at, sent_at }: Reminder, now: number) {
  if (state !== "scheduled") return undefined;
  return due_at && Date.parse(due_at) <= now ? due_at : sent_at;
}

function saveReminderChange(
  { id }: Reminder,
  title: string,
  request: { method: "PUT" | "DELETE"; action?: string; body?: object },
  fields: Partial<Reminder>,
) {
  const resource = getReminderPath(id);
  const { method, action = "", body } = request;
  return saveChange({ title, resource, path: resource + action, method, body, effect: { type: "update", fields } });
}

/** Marks the due occurrence as done, or else the next one. */
export function completeReminder(reminder: Reminder) {
  const occurrence = findDueOccurrence(reminder, Date.now()) ?? reminder.due_at;
  // Only the server can compute the next occurrence.
  const recurringFields = { sent_at: undefined, due_at: occurrence === reminder.due_at ? undefined : reminder.due_at };
  return saveReminderChange(
    reminder,
    messages.completed,
    { method: "PUT", action: "/done", body: { due_at: occurrence } },
    reminder.repeat === "none" ? { state: "done" } : recurringFields,
  );
}

export function snoozeReminder(reminder: Reminder, minutes: number) {
  const until = new Date(Date.now() + minutes * 60_000).toISOString();
  const request = { method: "PUT", action: "/snooze", body: { until } } as const;
  return saveReminderChange(reminder, messages.snoozed, request, { due_at: until, sent_at: undefined });
}

/** Schedules `reminder` at `due`. If `repeat` is undefined, its recurrence is kept. */
export function moveReminder(reminder: Reminder, due: Date, repeat?: string) {
  const due_at = due.toISOString();
  return saveReminderChange(
    reminder,
    messages.moved,
    { method: "PUT", body: { due_at, repeat } },
    { state: "scheduled", due_at, sent_at: undefined, repeat: repeat ?? reminder.repeat },
  );
}

export const cancelReminder = (reminder: Reminder) =>
  saveReminderChange(reminder, messages.cancelled, { method: "DELETE" }, { state: "cancelled" });
