import { enqueuePut } from "../../data/outbox";
import { createPersistentSignal } from "../../data/persistentSignal";
import { getDeviceTimeZone } from "../../data/prefs";
import { fetchAndCache, readCachedResponse } from "../../data/query";
import type { Mission, MissionProof, Walk } from "../../data/types";
import { announceText } from "../../player/speech";
import { isDaylight } from "./daylight";
import { messages } from "./messages";
import { missionCooldownWalks, selectMission } from "./select";

const missionsPath = "/api/missions";

export const missionsEnabled = createPersistentSignal("missions", true);

interface MissionOffer {
  walkId: string;
  mission: Mission;
  state: "open" | "done" | "declined";
}

/** The mission offered on the latest walk. */
export const missionOffer = createPersistentSignal<MissionOffer | null>("mission", null);
const recentMissionIds = createPersistentSignal<string[]>("recent-missions", []);

export const announceMission = ({ title, text }: Mission) =>
  announceText(messages.announcement(title.replace(/\w$/, "$&."), text));

/** Returns the start of the latest cached walk in the device's time zone. A new walk has no fix yet. */
async function findUsualLocation() {
  const walks = await readCachedResponse<Walk[]>("/api/walks");
  return walks?.find(({ zone, sketch }) => zone === getDeviceTimeZone() && sketch)?.sketch?.[0];
}

/** Offers a mission at most once per `walkId`, preferring the cached mission list. */
export async function offerMission(walkId: string) {
  const missions =
    (await readCachedResponse<Mission[]>(missionsPath)) ?? (await fetchAndCache<Mission[]>(missionsPath));
  const isDaytime = isDaylight(Date.now(), await findUsualLocation());
  const mission = selectMission(missions, recentMissionIds.value, isDaytime, Math.random());
  if (!mission || !missionsEnabled.value || missionOffer.value?.walkId === walkId) return;
  missionOffer.value = { walkId, mission, state: "open" };
  recentMissionIds.value = [...recentMissionIds.value, mission.id].slice(-missionCooldownWalks);
  announceMission(mission);
}

export async function completeMission(offer: MissionOffer, evidence: Omit<MissionProof, "at">) {
  const { walkId, mission } = offer;
  const at = Date.now();
  const path = `/api/walks/${walkId}/missions/${mission.id}`;
  const body = { at: new Date(at).toISOString(), ...evidence };
  await enqueuePut(mission.id, { noun: "mission", lane: `mission ${walkId}`, at, path, body });
  missionOffer.value = { ...offer, state: "done" };
}
