import { Icon } from "../../../ui/Icon";
import { IconTile } from "../../../ui/primitives";
import { messages } from "./messages";
import { useSetupSteps } from "./useSetupSteps";

/** A link to the first-run checklist that names the next step. It renders nothing once no step is open. */
export function SetupLink() {
  const steps = useSetupSteps();
  const openSteps = steps.filter(({ state }) => state === "open");
  if (!openSteps[0]) return null;
  return (
    <a class="card row" href="#/settings/start">
      <IconTile icon="list" />
      <span class="grow">
        <strong>{messages.title}</strong>
        <span class="muted small truncate">{messages.nextStep(messages.steps[openSteps[0].name].title)}</span>
      </span>
      <span class="chip">{messages.progress(steps.length - openSteps.length, steps.length)}</span>
      <Icon name="forward" size={18} />
    </a>
  );
}
