import { expect, test } from "vitest";
import { getMetersToGoal, listMilestones } from "./milestones";

test.each([
  [0, 5, 0, []],
  [990, 1004, 0, ["1 kilometre"]],
  [1004, 1020, 1000, []],
  [1990, 2010, 2005, ["2 kilometres", "You have reached this week's goal."]],
])("listMilestones from %i m to %i m with goal at %i m", (previousMeters, currentMeters, metersToGoal, expected) => {
  expect(listMilestones(previousMeters, currentMeters, metersToGoal)).toEqual(expected);
});

test("getMetersToGoal ignores previous week", () => {
  const weeks = [{ start: "2027-01-04", distance_m: 18_000, outside_s: 0, walks: 4 }];
  const activity = { week: { distance_m: 18_000, goal_m: 20_000 }, weeks };
  const getRemaining = (day: string) => getMetersToGoal(activity, new Date(`${day}T12:00`).getTime());
  expect([getRemaining("2027-01-10"), getRemaining("2027-01-11"), getMetersToGoal(undefined, 0)]).toEqual([
    2000, 20_000, 0,
  ]);
});
