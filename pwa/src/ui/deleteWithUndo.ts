import { deleteResource, restoreResource } from "../data/changes";
import { messages } from "./messages";
import { navigateBack } from "./router";
import { showToast } from "./toast";

/**
 * Deletes the resource at `path` through the outbox, and shows `toastText` with an action that restores it. If the
 * screen shows only that resource, pass `backHref` to leave it.
 */
export async function deleteWithUndo(path: string, backHref: string | undefined, toastText: string) {
  if (backHref) navigateBack(backHref);
  const isAcknowledged = await deleteResource(path, toastText);
  showToast(isAcknowledged ? toastText : `${toastText} ${messages.changePending}`, {
    label: messages.undo,
    run: () => restoreResource(path, messages.deletionUndone),
  });
}
