import type { Seen } from "../../agent/task.ts";
import { type Control, find, isDialog } from "../../page/snapshot.ts";
import { isInput } from "../applying/form-labels.ts";
import type { CardAct } from "../profile/card-controls.ts";
import { cardControl, cardOf, openMore } from "../profile/card-place.ts";
import { newNotices } from "../reading/dialogs.ts";
import { noticeOf } from "../tasks/notice-place.ts";
import { isLabelled, type Term } from "../vocabulary/index.ts";
import type { GapFinder } from "./gap.ts";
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
