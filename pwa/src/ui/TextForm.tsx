import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { getUserMessage } from "../data/api";
import { discardDraft, loadDraft, saveDraft } from "../data/drafts";
import { Button } from "./Button";
import { messages } from "./messages";
import { Callout, ErrorAlert } from "./primitives";

interface Props {
  label: string;
  placeholder?: string;
  initialValue?: string;
  rows?: number;
  maxLength?: number;
  submitLabel: string;
  busyLabel?: string;
  autofocus?: boolean;
  /**
   * Identifies the draft. The default is the URL and `label`, so a form that edits one of several things on a screen
   * must set it. Use the resource's path if there is one: deleting the resource then deletes the draft.
   */
  draftKey?: string;
  /** A rejection is shown under the input, and the text is retained. */
  onSubmit: (text: string) => Promise<unknown>;
  /** Rendered below the submit button. */
  children?: ComponentChildren;
}

/** A textarea with a submit button. Its text is kept as a draft until it is submitted or discarded. */
export function TextForm(props: Props) {
  const { label, placeholder, rows = 3, maxLength = 4096, submitLabel, busyLabel = submitLabel } = props;
  const { initialValue = "", draftKey = `${location.hash} ${label}` } = props;
  const [restoredDraft, setRestoredDraft] = useState(() => loadDraft(draftKey));
  const [text, setText] = useState(restoredDraft || initialValue);
  const [busy, setBusy] = useState(false);
  const [errorMessage, setErrorMessage] = useState<string>();
  const editText = (value: string) => {
    setText(value);
    if (value === initialValue) discardDraft(draftKey);
    else saveDraft(draftKey, value);
  };
  const clearDraft = () => {
    discardDraft(draftKey);
    setRestoredDraft("");
  };
  const resetText = () => {
    clearDraft();
    setText(initialValue);
  };
  const handleSubmit = (event: Event) => {
    event.preventDefault();
    setBusy(true);
    setErrorMessage(undefined);
    props
      .onSubmit(text.trim())
      .then(clearDraft)
      .catch((error: unknown) => setErrorMessage(getUserMessage(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={handleSubmit}>
      <textarea
        class="input"
        aria-label={label}
        placeholder={placeholder}
        rows={rows}
        maxLength={maxLength}
        autofocus={props.autofocus}
        value={text}
        onInput={(event) => editText(event.currentTarget.value)}
      />
      {restoredDraft && (
        <Callout icon="edit" action={{ label: messages.discardDraft, onClick: resetText }}>
          {messages.draftRestored}
        </Callout>
      )}
      <ErrorAlert text={errorMessage} />
      <Button variant="primary" submit disabled={busy || !text.trim()}>
        {busy ? busyLabel : submitLabel}
      </Button>
      {props.children}
    </form>
  );
}
