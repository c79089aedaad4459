// This folder runs inside the page. The build bundles it into one script, which each snapshot evaluates, because
// pages may forbid script tags.
import type { WalkOptions } from "../snapshot.ts";
import { insertText, readEditor } from "./editor.ts";
import { guardInput, type InputGuard } from "./input-guard.ts";
import { isDisabled, nameOf } from "./semantics.ts";
import { walk } from "./walk.ts";

/** What must still be true at the moment of an input, as the snapshot saw it. */
export interface Expectation {
  ref: number;
  unchanged: { ref: number; name: string; href?: string }[];
  editor?: { ref: number; value: string };
}

/** One snapshot's elements, held in the page, so that a ref can never come to mean another element. */
export interface Capture {
  json: string;
  element(ref: number): HTMLElement;
  insert(ref: number, text: string): void;
  guard(kind: "click" | "enter", expected: Expectation): InputGuard;
  /** Scrolls the page's main scroller on by a screen, and says whether it moved. */
  scroll(): Promise<boolean>;
}

export function capture(options: WalkOptions): Capture {
  const { result, elements } = walk(options);
  const element = (ref: number): HTMLElement => elements[ref] as HTMLElement;
  return {
    json: JSON.stringify(result),
    element,
    insert: (ref, text) => insertText(element(ref), text),
    guard(kind, { ref, unchanged, editor }) {
      const isAsSeen = (seen: Expectation["unchanged"][number]): boolean => {
        const now = element(seen.ref);
        return (
          now.isConnected &&
          nameOf(now) === seen.name &&
          (seen.href === undefined || now.getAttribute("href") === seen.href)
        );
      };
      const isStillRight = (): boolean =>
        unchanged.every(isAsSeen) &&
        !isDisabled(element(ref)) &&
        (!editor || readEditor(element(editor.ref)) === editor.value);
      return guardInput(element(ref), kind, isStillRight);
    },
    async scroll() {
      const inner = [...document.querySelectorAll("main, [role=main], main > *")].reverse().flatMap(withAncestors);
      const moved = [...inner, document.scrollingElement].some((scroller) => {
        if (!scroller || scroller.clientHeight < innerHeight / 2) return false;
        const before = scroller.scrollTop;
        scroller.scrollBy({ top: scroller.clientHeight * 0.9, behavior: "instant" });
        return scroller.scrollTop > before;
      });
      // Lazy content learns that it is in view when a frame is drawn, which a hidden window may never do.
      await new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(resolve));
        setTimeout(resolve, 200);
      });
      return moved;
    },
  };
}

function withAncestors(element: Element): Element[] {
  return element.parentElement ? [element, ...withAncestors(element.parentElement)] : [element];
}
