import { useState } from "preact/hooks";
import { useQuery } from "../../../data/query";
import type { ServerConfig } from "../../../data/types";
import { Button } from "../../../ui/Button";
import type { IconName } from "../../../ui/Icon";
import { Callout, IconTile } from "../../../ui/primitives";
import { navigateBack } from "../../../ui/router";
import { Screen } from "../../../ui/Screen";
import { buildModelsForm, buildTailnetForm, buildTelegramForm, settingsPath, type ServerForm } from "../serverForms";
import { SettingSheet } from "../ServerSettings";
import { ComponentRow } from "../StatusSection";
import { messages } from "./messages";
import { closeSteps, type SetupStep, type StepName } from "./steps";
import { useSetupSteps } from "./useSetupSteps";

const pollDelayMs = 2000;

const stepForms: Record<StepName, { icon: IconName; buildForm: (config: ServerConfig) => ServerForm }> = {
  phone: { icon: "link", buildForm: buildTailnetForm },
  telegram: { icon: "send", buildForm: buildTelegramForm },
  models: { icon: "download", buildForm: buildModelsForm },
};

/** The first-run checklist. */
export function SetupScreen() {
  const steps = useSetupSteps(pollDelayMs);
  const openNames = steps.filter(({ state }) => state === "open").map(({ name }) => name);
  const skipOpenSteps = () => {
    closeSteps(openNames, "skipped");
    navigateBack("#/");
  };
  return (
    <Screen title={messages.title} backHref="#/">
      {steps.length > 0 && openNames.length === 0 ? (
        <Callout icon="check" tone="progress" action={{ label: messages.backToWalk, href: "#/" }}>
          {messages.allDone}
        </Callout>
      ) : (
        <p class="footnote">{messages.intro}</p>
      )}
      <ol class="stack">
        {steps.map((step) => (
          <StepCard key={step.name} {...step} />
        ))}
      </ol>
      <Button icon="check" href="#/settings/check">
        {messages.checkPhone}
      </Button>
      {openNames.length > 0 && (
        <Button variant="text" onClick={skipOpenSteps}>
          {messages.skipAll}
        </Button>
      )}
    </Screen>
  );
}

function StepCard({ name, components, state }: SetupStep) {
  const config = useQuery<ServerConfig>(settingsPath).data;
  const [isFormOpen, setFormOpen] = useState(false);
  const { title, body, action } = messages.steps[name];
  const { icon, buildForm } = stepForms[name];
  const isDone = state === "done";
  return (
    <li class="list">
      <div class="row">
        <IconTile icon={isDone ? "check" : icon} tone={isDone ? "progress" : "accent"} />
        <h2 class="grow">{title}</h2>
        {state !== "open" && <span class={`chip tone-${isDone ? "progress" : "neutral"}`}>{messages[state]}</span>}
      </div>
      {state === "open" && (
        <>
          <p class="row">{body}</p>
          <ul>
            {components.map((component) => (
              <ComponentRow key={component.part} {...component} />
            ))}
          </ul>
          <div class="row">
            <Button variant="primary" class="grow" disabled={!config} onClick={() => setFormOpen(true)}>
              {action}
            </Button>
            <Button variant="text" onClick={() => closeSteps([name], "skipped")}>
              {messages.skip}
            </Button>
          </div>
        </>
      )}
      {isFormOpen && config && <SettingSheet form={buildForm(config)} onClose={() => setFormOpen(false)} />}
    </li>
  );
}
