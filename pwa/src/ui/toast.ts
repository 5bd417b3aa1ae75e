import { signal } from "@preact/signals";
import { getUserMessage } from "../data/api";

interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
}

export const toast = signal<Toast>();

/** Shows `text` above the tab bar, for longer if it has an `action`. */
export function showToast(text: string, action?: Toast["action"]) {
  const newToast = { text, action };
  toast.value = newToast;
  setTimeout(
    () => {
      if (toast.value === newToast) toast.value = undefined;
    },
    action ? 12_000 : 5000,
  );
}

export function showError(error: unknown) {
  console.warn(error);
  showToast(getUserMessage(error));
}
