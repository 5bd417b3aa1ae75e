import { createPersistentSignal } from "../../../data/persistentSignal";
import type { ComponentStatus } from "../../../data/types";

export const stepNames = ["phone", "telegram", "models"] as const;
export type StepName = (typeof stepNames)[number];

/** The server components that each step sets up. */
const componentNames: Record<StepName, string[]> = {
  phone: ["tailnet"],
  telegram: ["telegram"],
  models: ["speech", "language model", "embedding model"],
};

export interface SetupStep {
  name: StepName;
  components: ComponentStatus[];
  state: "open" | "done" | "skipped";
}

/** The steps that were completed or skipped on this device. A later fault does not reopen one. */
export const closedSteps = createPersistentSignal<Partial<Record<StepName, "done" | "skipped">>>("setup.steps", {});

/**
 * Lists the first-run steps. A step is done when its components are ready, except "phone": a ready tailnet is only its
 * means, so it is done if `isPhoneInUse`.
 */
export function listSteps(statuses: ComponentStatus[], isPhoneInUse: boolean): SetupStep[] {
  return stepNames.map((name) => {
    const components = statuses.filter(({ part }) => componentNames[name].includes(part));
    const isDone = name === "phone" ? isPhoneInUse : components.every(({ state }) => state === "ready");
    return { name, components, state: isDone ? "done" : (closedSteps.value[name] ?? "open") };
  });
}

export function closeSteps(names: readonly StepName[], state: "done" | "skipped") {
  const changedNames = names.filter((name) => closedSteps.value[name] !== state);
  if (changedNames.length > 0)
    closedSteps.value = { ...closedSteps.value, ...Object.fromEntries(changedNames.map((name) => [name, state])) };
}
