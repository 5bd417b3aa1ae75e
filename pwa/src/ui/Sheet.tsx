import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { messages } from "./messages";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal bottom sheet. It is open while mounted. Once it has received input, a tap outside no longer closes it. */
export function Sheet({ title, onClose, children }: Props) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialogRef.current?.showModal(), []);
  const hasInputRef = useRef(false);
  const closeDialog = () => dialogRef.current?.close();
  return (
    <dialog
      ref={dialogRef}
      class="sheet"
      aria-label={title}
      onClose={onClose}
      onInput={() => (hasInputRef.current = true)}
      onClick={(event) => event.target === dialogRef.current && !hasInputRef.current && closeDialog()}
    >
      <div class="stack">
        <header class="cluster">
          <h2 class="grow">{title}</h2>
          <Button variant="text" icon="close" label={messages.close} onClick={closeDialog} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
