import { useState } from "preact/hooks";
import { showError } from "./toast";

/** Handles a control's new value. It returns a promise if the value is saved asynchronously. */
export type ChangeHandler<T> = (value: T) => unknown;

/**
 * Returns the value for a control to show, and its change handler. While `onChange` is saving a new value, that one is
 * shown, so that a render does not revert the control. If saving fails, the error is shown and `value` returns.
 */
export function usePendingValue<T>(value: T, onChange: ChangeHandler<T>) {
  const [pending, setPending] = useState<{ value: T }>();
  const handleChange = (newValue: T) => {
    const result = onChange(newValue);
    if (!(result instanceof Promise)) return;
    const change = { value: newValue };
    setPending(change);
    result.catch(showError).finally(() => setPending((latest) => (latest === change ? undefined : latest)));
  };
  return [pending ? pending.value : value, handleChange] as const;
}
