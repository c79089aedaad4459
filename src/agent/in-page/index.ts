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
  name: string;
  editor?: { ref: number; value: string };
}

/** One snapshot's elements, held in the page, so that a ref can never come to mean another element. */
export interface Capture {
  json: string;
  element(ref: number): HTMLElement;
  insert(ref: number, text: string): void;
  guard(kind: "click" | "enter", expected: Expectation): InputGuard;
  /** Scrolls the page's main scroller on by a screen, and says whether it moved. */
  scroll(): boolean;
}

export function capture(options: WalkOptions): Capture {
  const { result, elements } = walk(options);
  const element = (ref: number): HTMLElement => elements[ref] as HTMLElement;
  return {
    json: JSON.stringify(result),
    element,
    insert: (ref, text) => insertText(element(ref), text),
    guard(kind, { ref, name, editor }) {
      const target = element(ref);
      return guardInput(
        target,
        kind,
        () =>
          target.isConnected &&
          !isDisabled(target) &&
          nameOf(target) === name &&
          (!editor || readEditor(element(editor.ref)) === editor.value),
      );
    },
    scroll() {
      const inner = [...document.querySelectorAll("main, [role=main], main > *")].reverse().flatMap(withAncestors);
      return [...inner, document.scrollingElement].some((scroller) => {
        if (!scroller || scroller.clientHeight < innerHeight / 2) return false;
        const before = scroller.scrollTop;
        scroller.scrollBy({ top: scroller.clientHeight * 0.9, behavior: "instant" });
        return scroller.scrollTop > before;
      });
    },
  };
}

function withAncestors(element: Element): Element[] {
  return element.parentElement ? [element, ...withAncestors(element.parentElement)] : [element];
}
