// Components of list and detail screens. They are separate from primitives.tsx to stay out of the start-up bundle.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { IconTile, type IconProps, type Target } from "./primitives";

/** A button that is replaced by `children` when clicked, so that they mount and fetch on demand. */
export function LoadMore({ label, children }: { label: string; children: ComponentChildren }) {
  const [isExpanded, setExpanded] = useState(false);
  return isExpanded ? <>{children}</> : <Button onClick={() => setExpanded(true)}>{label}</Button>;
}

/** Labelled values in three columns. */
export function Stats({ stats }: { stats: [name: string, value: string][] }) {
  return (
    <dl class="card stats">
      {stats.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="numeric">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface CaptionProps {
  title: ComponentChildren;
  /** The subtitle. */
  children?: ComponentChildren;
}

/** A row's title and subtitle, which fill the remaining width. */
export function Caption({ title, children, oneLine }: CaptionProps & { oneLine?: boolean }) {
  return (
    <span class="grow">
      <strong>{title}</strong>
      {children && <span class={`muted small ${oneLine ? "truncate" : ""}`}>{children}</span>}
    </span>
  );
}

type NavigationRowProps = CaptionProps & Partial<IconProps> & Target;

/** A row that is a link or a button. */
export function NavigationRow({ icon, tone, title, children, ...targetProps }: NavigationRowProps) {
  const content = (
    <>
      {icon && <IconTile icon={icon} tone={tone} />}
      <Caption title={title} oneLine>
        {children}
      </Caption>
      <Icon name="forward" size={18} />
    </>
  );
  return "href" in targetProps ? (
    <a class="row" {...targetProps}>
      {content}
    </a>
  ) : (
    <button class="row" type="button" {...targetProps}>
      {content}
    </button>
  );
}
