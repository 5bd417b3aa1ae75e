import { useState } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import { messages } from "./messages";
import { Sheet } from "./Sheet";

interface Props {
  /** The label of the button that opens the dialog. */
  label: string;
  icon?: IconName;
  variant?: "text" | "danger";
  question: string;
  /** A description of the consequences. */
  warning: string;
  confirmLabel: string;
  onConfirm: () => Promise<unknown>;
}

/** A button that asks for confirmation before an irreversible action. */
export function ConfirmButton({ label, icon, variant, question, warning, confirmLabel, onConfirm }: Props) {
  const [isOpen, setOpen] = useState(false);
  const closeSheet = () => setOpen(false);
  return (
    <>
      <Button variant={variant} icon={icon} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Sheet title={question} onClose={closeSheet}>
          <p class="footnote">{warning}</p>
          <Button variant="danger" onClick={() => onConfirm().finally(closeSheet)}>
            {confirmLabel}
          </Button>
          <Button onClick={closeSheet}>{messages.cancelConfirmation}</Button>
        </Sheet>
      )}
    </>
  );
}
