import { serverReachable, statusPath, useQuery } from "../../data/query";
import type { ComponentStatus, ServerStatus } from "../../data/types";
import { Icon } from "../../ui/Icon";
import { ProgressBar, QueryView, Section, type Tone } from "../../ui/primitives";
import { messages } from "./messages";

const stateTones: Record<ComponentStatus["state"], Tone> = {
  ready: "progress",
  working: "listening",
  off: "neutral",
  fault: "danger",
};

const getPollDelayMs = ({ parts: components }: ServerStatus) =>
  components.some(({ state }) => state === "working") && 2000;

export function StatusSection() {
  const query = useQuery<ServerStatus>(statusPath, { getPollDelayMs });
  return (
    <Section title={messages.statusTitle}>
      <QueryView query={query}>
        {({ version, parts: components }) => (
          <>
            <ul class="list">
              {components.map((component) => (
                <ComponentRow key={component.part} {...component} />
              ))}
            </ul>
            <p class="footnote">
              {messages.version(version)}
              {!serverReachable.value && ` ${messages.staleStatus}`}
            </p>
          </>
        )}
      </QueryView>
    </Section>
  );
}

export function ComponentRow({ part, state, detail, link, progress }: ComponentStatus) {
  const componentName = messages.componentNames[part] ?? part;
  return (
    <li class="component-status">
      <p class="cluster">
        <strong class="grow">{componentName}</strong>
        <span class={`chip tone-${stateTones[state]}`}>{messages.states[state]}</span>
      </p>
      <p class="muted small">{detail}</p>
      {progress !== undefined && (
        <ProgressBar value={progress} label={messages.componentProgress(componentName)} tone="listening" />
      )}
      {link && (
        <a class="button" href={link} target="_blank" rel="noopener noreferrer">
          <Icon name="link" size={20} />
          {messages.openComponentLink(componentName)}
        </a>
      )}
    </li>
  );
}
