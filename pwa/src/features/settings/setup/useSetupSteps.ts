import { useEffect } from "preact/hooks";
import { statusPath, useQuery } from "../../../data/query";
import type { ServerStatus, Walk } from "../../../data/types";
import { closeSteps, listSteps } from "./steps";

/** Returns the first-run steps, or none in the demo and before the status is known. `pollDelayMs` enables polling. */
export function useSetupSteps(pollDelayMs: number | false = false) {
  const status = useQuery<ServerStatus>(statusPath, { getPollDelayMs: () => pollDelayMs }).data;
  const walks = useQuery<Walk[]>("/api/walks").data;
  const isPhoneInUse = matchMedia("(pointer: coarse)").matches || !!walks?.some(({ source }) => source === "app");
  const steps = status && walks && !status.demo ? listSteps(status.parts, isPhoneInUse) : [];
  useEffect(() =>
    closeSteps(
      steps.filter(({ state }) => state === "done").map(({ name }) => name),
      "done",
    ),
  );
  return steps;
}
