import "./form.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { getUserMessage } from "../data/api";
import { Button } from "./Button";
import { ErrorAlert } from "./primitives";

interface FormProps {
  submitLabel: string;
  /** Receives the named inputs once they are valid. A rejection is shown above the button, and the input is retained. */
  onSubmit: (fields: Record<string, string | undefined>) => Promise<unknown>;
  children: ComponentChildren;
}

/** A form of uncontrolled inputs, which the browser validates. */
export function Form({ submitLabel, onSubmit, children }: FormProps) {
  const [isBusy, setBusy] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const handleSubmit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    setBusy(true);
    setErrorMessage(undefined);
    onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>)
      .catch((error: unknown) => setErrorMessage(getUserMessage(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={handleSubmit}>
      {children}
      <ErrorAlert text={errorMessage} />
      <Button variant="primary" submit disabled={isBusy}>
        {submitLabel}
      </Button>
    </form>
  );
}

/** A visible label above one input. */
export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}
