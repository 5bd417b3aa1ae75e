import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { showError } from "./toast";

interface ButtonProps {
  variant?: "primary" | "text" | "danger";
  icon?: IconName;
  /** The accessible name of an icon-only button. */
  label?: string;
  /** Renders a link instead of a button. */
  href?: string;
  submit?: boolean;
  disabled?: boolean;
  /** Exempts the button from the double-tap guard, for an action such as paging or seeking. */
  repeatable?: boolean;
  class?: string;
  /** The button is disabled while a returned promise is pending. A rejection is shown as a toast. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({
  variant,
  icon,
  label,
  href,
  submit,
  disabled,
  repeatable,
  class: className,
  onClick,
  children,
}: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const commonProps = {
    class: ["button", variant, label && "icon-only", className].filter(Boolean).join(" "),
    "aria-label": label,
    "data-repeatable": repeatable ? "" : undefined,
  };
  const content = (
    <>
      {icon && <Icon name={icon} size={label ? 24 : 20} />}
      {children}
    </>
  );
  const handleClick = () => {
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    result.catch(showError).finally(() => setBusy(false));
  };
  return href ? (
    <a {...commonProps} href={href}>
      {content}
    </a>
  ) : (
    <button {...commonProps} type={submit ? "submit" : "button"} disabled={disabled || busy} onClick={handleClick}>
      {content}
    </button>
  );
}

interface FileButtonProps {
  /** Opens the camera in place of the file picker. */
  camera?: boolean;
  /** Restricts the file picker to images. */
  image?: boolean;
  multiple?: boolean;
  variant?: "primary";
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ camera, image, multiple, variant, onFiles, children }: FileButtonProps) {
  const handleChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    onFiles([...(input.files ?? [])]);
    input.value = ""; // Resetting the value lets the same file fire another change event.
  };
  // Other files have no `accept` filter, because iOS disables unknown types such as FIT and GPX.
  const isImage = camera ?? image;
  const captureProps = isImage && ({ accept: "image/*", capture: camera ? "environment" : undefined } as const);
  return (
    <label class={`button ${variant ?? ""}`}>
      <Icon name={isImage ? "camera" : "upload"} size={20} />
      {children}
      <input class="visually-hidden" type="file" {...captureProps} multiple={multiple} onChange={handleChange} />
    </label>
  );
}
