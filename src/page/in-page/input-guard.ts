const INPUT_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "keydown", "keypress", "keyup"];

export interface InputGuard {
  /** Where to click, if the target is in plain sight: in the top frame, at rest, enabled and uncovered. */
  aim(): { x: number; y: number } | undefined;
  /**
   * Ends the guard, and says whether the input reached its target: all of it, none of it, or only its start. If real
   * input never arrived, because the target was covered or lost the focus, it is given to the target directly.
   */
  finish(): "delivered" | "refused" | "cut";
}

/**
 * Lets the coming click or Enter through only to `target`, and only while `isStillRight` holds. Between a snapshot and
 * the input, or between the press and the click, a page can rename the control, or hand the focus to another chat.
 */
export function guardInput(target: HTMLElement, kind: "click" | "enter", isStillRight: () => boolean): InputGuard {
  let state: "waiting" | "begun" | "delivered" | "refused" | "cut" | "substituted" = "waiting";
  const acting = kind === "click" ? "click" : "keydown";
  const listener = (event: Event): void => {
    if (!event.isTrusted) return;
    const onTarget = event.composedPath().includes(target);
    if (onTarget && (state === "waiting" || state === "begun")) {
      if (!isStillRight()) state = state === "waiting" ? "refused" : "cut";
      else state = event.type === acting ? "delivered" : "begun";
    }
    if (state === "substituted" ? !onTarget : onTarget && (state === "begun" || state === "delivered")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of INPUT_EVENTS) addEventListener(type, listener, true);
  if (kind === "enter") target.focus();
  return {
    aim() {
      const isMoving = document.getAnimations().some(({ playState }) => playState === "running");
      if (window !== top || isMoving || target.closest(":disabled, [aria-disabled=true]")) return undefined;
      const { left, top: upper, width, height } = target.getBoundingClientRect();
      const [x, y] = [left + width / 2, upper + height / 2];
      const hit = (target.getRootNode() as Document | ShadowRoot).elementFromPoint?.(x, y);
      return target.contains(hit ?? null) ? { x, y } : undefined;
    },
    finish() {
      if (state === "waiting" && isStillRight()) {
        // The listener stays, so that real input which is merely late cannot act a second time.
        state = "substituted";
        const enter = { key: "Enter", code: "Enter", keyCode: 13, bubbles: true, cancelable: true, composed: true };
        if (kind === "click") target.click();
        else target.dispatchEvent(new KeyboardEvent("keydown", enter));
        return "delivered";
      }
      for (const type of INPUT_EVENTS) removeEventListener(type, listener, true);
      if (state === "begun" || state === "delivered") return "delivered";
      return state === "cut" ? state : "refused";
    },
  };
}
