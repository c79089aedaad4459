import type { Seen } from "../../agent/task.ts";
import { type Control, controlsIn, find, isDialog, isEditor, type PageNode } from "../../page/snapshot.ts";
import { isInput } from "../applying/form-labels.ts";
import type { CardAct } from "../profile/card-controls.ts";
import { cardControl, cardOf, openMore } from "../profile/card-place.ts";
import { dialogsOf, newNotices } from "../reading/dialogs.ts";
import { noticeOf } from "../tasks/notice-place.ts";
import { isLabelled, knowsLanguage, says, type Term } from "../vocabulary/index.ts";
import type { GapFinder, Part } from "./gap.ts";
import { buttonsIn, plainLines } from "./regions.ts";

// Where a write may miss a word. Each kind of write names the finders that it needs, in its `gaps`.

export const MAX_STEP_BUTTONS = 5;

export const has = (controls: Control[], ...terms: Term[]): boolean =>
  controls.some((control) => terms.some((term) => isLabelled(term, control)));

export function isStuck(seen: Seen): boolean {
  const scope = seen.place.find(seen);
  return !scope || seen.place.recipe(seen, scope).now.length === 0;
}

/** A card that has none of `acts`, in one of the `states` in which it should. */
export function cardButtons(states: string[], ...acts: (CardAct & Term)[]): GapFinder {
  return (seen) => {
    const card = cardOf(seen);
    if (!card || seen.place.name !== "profile card" || !states.includes(card.state)) return undefined;
    if (acts.some((act) => cardControl(seen, act))) return undefined;
    const terms: Term[] = cardControl(seen, "more") ? acts : [...acts, "more"];
    const shown = card.controls.filter(({ act }) => act === "unknown").map(({ control }) => control);
    const isUnderMore = openMore(seen) !== undefined && card.state !== "connected";
    return { about: "the top of a person's profile", parts: [{ terms, shown }], needed: isUnderMore ? [] : terms };
  };
}

/** The site's "are you sure?". */
export function sureButton(term: Term): GapFinder {
  return ({ page, first }) => {
    const shown = newNotices(page, first).filter(isDialog).flatMap(buttonsIn);
    return { about: "a dialog that asks whether you are sure", parts: [{ terms: [term], shown }], needed: [term] };
  };
}

/** A notice stands where the form should. One that is still loading has only the button that closes it. */
export const noticeButton: GapFinder = (seen) => {
  const notice = noticeOf(seen);
  const shown = notice ? buttonsIn(notice).filter((button) => !isLabelled("otherAct", button)) : [];
  if (shown.length === 0 || has(shown, "passNotice")) return undefined;
  return {
    about: "a notice that stands before a form",
    parts: [{ terms: ["passNotice"], shown }],
    needed: ["passNotice"],
  };
};

export function notices(...terms: Term[]): GapFinder {
  return ({ page, first }) => {
    // A form shows the user's answers.
    const shown = newNotices(page, first).flatMap((notice) => (find(notice, isInput) ? [] : plainLines(notice)));
    return { about: "the notices that followed a click", parts: [{ terms, shown }], needed: [] };
  };
}

export function editDialog(field: "headline" | "about"): GapFinder {
  return (seen) => {
    if (seen.place.name !== "edit dialog") return undefined;
    const dialog = dialogsOf(seen.page).findLast(
      (node) =>
        !says("chat", node.name ?? "") && !wasOpenBefore(node, seen) && find(node, ({ role }) => role === "textbox"),
    );
    if (!dialog) return undefined;
    const controls = controlsIn(dialog);
    const boxes = controls.filter(({ role }) => role === "textbox");
    const lacksSave = !has(controls, "saveEdit");
    const lacksBox = field === "headline" && (lacksSave ? !boxes.some(isEditor) : !seen.place.find(seen));
    const switches = controls.filter(({ role, field: state }) => state?.checked && role !== "radio");
    const parts: Part[] = [
      { terms: lacksSave ? ["saveEdit"] : [], shown: buttonsIn(dialog).slice(-MAX_STEP_BUTTONS) },
      { terms: lacksBox ? ["headline"] : [], shown: boxes },
      { terms: ["notify"], shown: switches },
    ];
    const needed = parts.flatMap(({ terms }) => terms);
    const mayNotify = !knowsLanguage(seen.page.language) || switches.some(({ role }) => role === "switch");
    return {
      about: "the form that edits your profile",
      parts,
      needed: needed.filter((term) => term !== "notify" || mayNotify),
    };
  };
}

/** A dialog that was open before the first step is a chat or the like. */
function wasOpenBefore(dialog: PageNode, { first }: Seen): boolean {
  return dialogsOf(first).some(({ name }) => name === dialog.name);
}
