import type { Mission } from "../../data/types";

/** The number of walks before a mission can be offered again. */
export const missionCooldownWalks = 14;

/** Selects a mission that suits `isDaytime` and is not in `recentIds`. `random` is in [0, 1). */
export function selectMission(missions: Mission[], recentIds: string[], isDaytime: boolean, random: number) {
  const candidates = missions.filter(({ id, daylight }) => (isDaytime || !daylight) && !recentIds.includes(id));
  return candidates[Math.floor(random * candidates.length)];
}
