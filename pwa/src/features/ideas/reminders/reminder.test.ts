import { expect, test } from "vitest";
import type { Reminder } from "../../../data/types";
import { findDueOccurrence, formatRepeat } from "./reminder";

test("formatRepeat describes frequency, interval and weekdays", () => {
  expect(["none", "daily", "weekdays", "hourly/8", "weekly/2:monday,friday"].map(formatRepeat)).toEqual([
    "",
    "Every day",
    "Every weekday",
    "Every 8 hours",
    "Every 2 weeks · Mon, Fri",
  ]);
});

test("findDueOccurrence returns the latest occurrence that has passed", () => {
  const [sent_at, due_at] = ["2027-01-05T09:00:00Z", "2027-01-06T09:00:00Z"];
  const reminder: Reminder = { id: "a", task: "Stretch", state: "scheduled", repeat: "daily", sent_at, due_at };
  expect(findDueOccurrence(reminder, Date.parse(due_at) - 1)).toBe(sent_at);
  expect(findDueOccurrence(reminder, Date.parse(due_at))).toBe(due_at);
  expect(findDueOccurrence({ ...reminder, state: "cancelled" }, Date.parse(due_at))).toBeUndefined();
});
