import { ActionButton } from "./primitives";
import { toast } from "./toast";

// A popover is in the top layer, so the toast is also visible above a modal sheet.
const showPopover = (element: HTMLElement | null) => element?.showPopover();

export function Toaster() {
  const currentToast = toast.value;
  const runAction = () => {
    toast.value = undefined;
    return currentToast?.action?.run();
  };
  return (
    <div role="status">
      {currentToast && (
        <div key={currentToast} class="toast cluster" popover="manual" ref={showPopover}>
          <p class="grow">{currentToast.text}</p>
          {currentToast.action && <ActionButton label={currentToast.action.label} onClick={runAction} />}
        </div>
      )}
    </div>
  );
}
