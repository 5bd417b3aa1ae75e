import { expect, test } from "vitest";
import type { DogProgress } from "../../data/types";
import { addUnsentWalks } from "./progress";
import { selectKind, toggleDog } from "./selection";

const luna: DogProgress = {
  id: "luna",
  name: "Luna",
  goal_min: 60,
  walks: 1,
  distance_m: 0,
  outside_s: 600,
  day_ends_at: "2027-01-05T00:00:00Z",
};
const dogs = [luna, { ...luna, id: "rex" }];

test("kind and dogs follow each other", () => {
  const withRex = toggleDog({ kind: "dog" }, "luna", dogs);
  expect(withRex).toEqual({ kind: "dog", dog_ids: ["rex"] });
  expect(toggleDog(withRex, "rex", dogs)).toEqual({ kind: "plain", dog_ids: [] });
  expect(selectKind(withRex, "podcast", dogs)).toEqual({ kind: "podcast", dog_ids: ["rex"] });
  expect(toggleDog({ kind: "plain" }, "luna", dogs)).toEqual({ kind: "dog", dog_ids: ["luna"] });
});

test.each([
  ["2027-01-04T20:00:00Z", 1500],
  ["2027-01-05T08:00:00Z", 0],
])("addUnsentWalks at %s gives %i s", (now, expectedSeconds) => {
  const walk = { kind: "dog", started_at: "2027-01-04T18:00:00Z", outside_s: 900 } as const;
  expect(addUnsentWalks(luna, [walk, { ...walk, dog_ids: ["rex"] }], Date.parse(now)).outside_s).toBe(expectedSeconds);
});
