import { expect, test } from "vitest";
import { selectMission } from "./select";

const missions = [
  { id: "leaves", title: "", text: "", daylight: true },
  { id: "sound", title: "", text: "", daylight: false },
  { id: "smells", title: "", text: "", daylight: false },
];

const listPossibleIds = (recentIds: string[], isDaytime: boolean) => [
  ...new Set([0, 0.4, 0.7, 0.999].map((random) => selectMission(missions, recentIds, isDaytime, random)?.id)),
];

test("selectMission allows every mission in daytime", () =>
  expect(listPossibleIds([], true)).toEqual(["leaves", "sound", "smells"]));

test("selectMission excludes recent missions", () =>
  expect(listPossibleIds(["sound"], true)).toEqual(["leaves", "smells"]));

test("selectMission excludes daylight missions at night", () =>
  expect(listPossibleIds([], false)).toEqual(["sound", "smells"]));
