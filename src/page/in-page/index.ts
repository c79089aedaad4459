// This folder runs inside the page. The build bundles it into one script, which each snapshot evaluates, because
// pages may forbid script tags.
import type { WalkOptions } from "../snapshot.ts";
import { type Changes, showsBusy, watchChanges } from "./changes.ts";
import { insertText, readEditor } from "./editor.ts";
import { contentOf, selectOption, settleField } from "./fields.ts";
import { guardInput, type InputGuard } from "./input-guard.ts";
import { scrollAround, scrollPage } from "./scrolling.ts";
import { isDisabled, nameOf } from "./semantics.ts";
import { walk } from "./walk.ts";

/** What must still be true at the moment of an input, as the snapshot saw it. */
export interface Expectation {
  ref: number;
  unchanged: { ref: number; name: string; href?: string }[];
  editor?: { ref: number; value: string };
  /** The fields that must hold what they held. */
  fields: number[];
}

/** One snapshot's elements, held in the page, so that a ref can never come to mean another element. */
export interface Capture {
  json: string;
  changes: Changes;
  showsBusy(): boolean;
  element(ref: number): HTMLElement;
  insert(ref: number, text: string): void;
  settle(ref: number): void;
  select(ref: number, index: number): void;
  guard(kind: "click" | "enter", expected: Expectation): InputGuard;
  /** Scrolls on by a screen, and says whether it moved: the list that holds `ref`, or else the page's main scroller. */
  scroll(around?: { ref: number; up?: boolean }): Promise<boolean>;
}

export function capture(options: WalkOptions): Capture {
  const { result, elements } = walk(options);
  const element = (ref: number): HTMLElement => elements[ref] as HTMLElement;
  const held = elements.map(contentOf);
  return {
    json: JSON.stringify(result),
    changes: watchChanges(),
    showsBusy,
    element,
    insert: (ref, text) => insertText(element(ref), text),
    settle: (ref) => settleField(element(ref)),
    select: (ref, index) => selectOption(element(ref) as HTMLSelectElement, index),
    guard(kind, { ref, unchanged, editor, fields }) {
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
        fields.every((field) => element(field).isConnected && contentOf(element(field)) === held[field]) &&
        !isDisabled(element(ref)) &&
        (!editor || readEditor(element(editor.ref)) === editor.value);
      return guardInput(element(ref), kind, isStillRight);
    },
    scroll: (around) => (around ? scrollAround(element(around.ref), around.up ?? false) : scrollPage()),
  };
}
