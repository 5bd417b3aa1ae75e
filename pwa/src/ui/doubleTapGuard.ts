/** The longest double-click interval among the platforms' defaults. */
const guardDurationMs = 500;

const controlSelector = "a, button, summary, label:has([type=checkbox], [type=radio], [type=file])";
/** Marks a control, or a group of controls, that is meant to be tapped in quick succession. */
const repeatableSelector = "[data-repeatable]";

/**
 * Makes every double tap and double click act once. After a control is activated, a transparent overlay covers the
 * point for `guardDurationMs`, so the second tap reaches neither that control nor whatever has replaced it.
 */
export function installDoubleTapGuard() {
  const overlay = Object.assign(document.createElement("div"), { className: "double-tap-guard", popover: "manual" });
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Everything outside the topmost modal dialog is inert, so the overlay follows dialogs as they open and close.
  const attachOverlay = () => {
    const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (overlay.parentNode === parent) return;
    parent.append(overlay);
    overlay.showPopover();
  };
  const dialogObserver = new MutationObserver(attachOverlay);
  const detachOverlay = () => {
    dialogObserver.disconnect();
    overlay.remove();
  };

  const handleClick = ({ target, detail: clickCount, clientX, clientY }: MouseEvent) => {
    // A click from the keyboard or a script has a count of 0 and no position.
    if (clickCount === 0 || !(target instanceof Element) || target.closest(repeatableSelector)) return;
    if (!target.closest(controlSelector) && !(target instanceof HTMLDialogElement)) return;
    Object.assign(overlay.style, { left: `${clientX}px`, top: `${clientY}px` });
    attachOverlay();
    dialogObserver.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    clearTimeout(timer);
    timer = setTimeout(detachOverlay, guardDurationMs);
  };
  addEventListener("click", handleClick, { capture: true });
}
