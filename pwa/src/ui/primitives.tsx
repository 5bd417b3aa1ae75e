import type { ComponentChildren } from "preact";
import { invalidateQueries, type Query } from "../data/query";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";
import { messages } from "./messages";

export type Tone = "accent" | "progress" | "idea" | "listening" | "danger" | "neutral";

export interface IconProps {
  icon: IconName;
  tone?: Tone;
}

/** The target of a link, or the handler of a button. */
export type Target = { href: string } | { onClick: () => unknown };
type Action = Target & { label: string };

interface ContainerProps {
  action?: Action;
  children: ComponentChildren;
}

export function ActionButton({ label, ...target }: Action) {
  return (
    <Button variant="text" {...target}>
      {label}
    </Button>
  );
}

export function Section({ title, action, children }: ContainerProps & { title: string }) {
  return (
    <section class="section stack">
      <header class="cluster">
        <h2 class="grow">{title}</h2>
        {action && <ActionButton {...action} />}
      </header>
      {children}
    </section>
  );
}

/** An icon on a tinted background. */
export function IconTile({ icon, tone = "accent", size }: IconProps & { size?: number }) {
  return (
    <span class={`icon-tile tone-${tone}`}>
      <Icon name={icon} size={size} />
    </span>
  );
}

/** A highlighted message with an optional action. */
export function Callout({ icon, tone = "idea", action, children }: IconProps & ContainerProps) {
  return (
    <div class={`callout cluster tone-${tone}`}>
      <Icon name={icon} size={20} />
      <p class="grow">{children}</p>
      {action && <ActionButton {...action} />}
    </div>
  );
}

/** Renders `text` as an alert, or nothing if it is empty. */
export function ErrorAlert({ text }: { text?: string }) {
  return text ? (
    <div role="alert">
      <Callout icon="warning" tone="danger">
        {text}
      </Callout>
    </div>
  ) : null;
}

type EmptyStateProps = IconProps & { title: string; body: string; action?: ComponentChildren };

/** A placeholder for a view without content. */
export function EmptyState({ icon, tone, title, body, action }: EmptyStateProps) {
  return (
    <div class="empty-state stack">
      <IconTile icon={icon} tone={tone} size={44} />
      <h2>{title}</h2>
      <p class="muted">{body}</p>
      {action}
    </div>
  );
}

/** `value` is from 0 to 1. */
export function ProgressBar({ value, label, tone = "progress" }: { value: number; label: string; tone?: Tone }) {
  const percent = Math.round(Math.min(1, Math.max(0, value)) * 100);
  return (
    <div class={`progress-bar tone-${tone}`} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

/** Renders `children` with the query's data, or else a loading or error state. */
export function QueryView<T>({ query, children }: { query: Query<T>; children: (data: T) => ComponentChildren }) {
  const { data, error } = query;
  if (data !== undefined) return <>{children(data)}</>;
  if (!error) return <div class="skeleton" role="progressbar" aria-label={messages.loading} />;
  const isOffline = error.kind === "unreachable";
  return (
    <EmptyState
      icon={isOffline ? "cloud-off" : "warning"}
      tone="neutral"
      title={isOffline ? messages.notCachedTitle : messages.loadErrorTitle}
      action={error.kind !== "not_found" && <Button onClick={invalidateQueries}>{messages.retry}</Button>}
      body={error.userMessage}
    />
  );
}
