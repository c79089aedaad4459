const INPUT_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "keydown", "keypress", "keyup"];

export interface InputGuard {
  /**
   * Ends the guard, and says whether the input reached its target. If real input never arrived, because the target
   * was covered or lost the focus, it is given to the target directly.
   */
  finish(): boolean;
}

/**
 * Lets the coming click or Enter through only to `target`, and only if `isStillRight` holds at that very moment.
 * Between a snapshot and the input, a page can rename the control, move it, or hand the focus to another chat.
 */
export function guardInput(target: HTMLElement, kind: "click" | "enter", isStillRight: () => boolean): InputGuard {
  let state: "waiting" | "delivered" | "refused" | "substituted" = "waiting";
  const listener = (event: Event): void => {
    if (!event.isTrusted) return;
    const onTarget = event.composedPath().includes(target);
    if (onTarget && state === "waiting") state = isStillRight() ? "delivered" : "refused";
    if (state === "substituted" ? !onTarget : onTarget && state === "delivered") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of INPUT_EVENTS) addEventListener(type, listener, true);
  if (kind === "enter") target.focus();
  return {
    finish() {
      if (state === "waiting" && isStillRight()) {
        // The listener stays, so that real input which is merely late cannot act a second time.
        state = "substituted";
        const enter = { key: "Enter", code: "Enter", keyCode: 13, bubbles: true, cancelable: true, composed: true };
        if (kind === "click") target.click();
        else target.dispatchEvent(new KeyboardEvent("keydown", enter));
        return true;
      }
      for (const type of INPUT_EVENTS) removeEventListener(type, listener, true);
      return state === "delivered";
    },
  };
}
