import { type Step, TEXT_PLACEHOLDER } from "../../agent/plan.ts";
import { type Control, isClickable } from "../../agent/snapshot.ts";
import type { Effect, Scene, Scope, Task } from "../../agent/types.ts";
import type { Composer } from "../readers/composer.ts";
import { isLabelled, knowsLanguage, wordFor } from "../vocabulary/index.ts";
import type { TaskKind } from "./kind.ts";
import { click } from "./profile-start.ts";

// What a new message and a reply have in common: the composer.

const MAX_MESSAGE_LENGTH = 8000;

export const MESSAGE_TEXT: TaskKind["text"] = { noun: "message", maxLength: MAX_MESSAGE_LENGTH };
export const MESSAGE_PROOF = "the conversation shows your message, word for word, after a reload";

/** The same text is a duplicate whether it went as a message or as a reply. */
export const messageKey: TaskKind["duplicateKey"] = ({ text }) => `message ${text}`;

export function composerEffect(control: Control): Effect {
  if (!isClickable(control)) return { kind: "unknown" };
  if (isLabelled("otherAct", control)) return { kind: "otherAct" };
  return { kind: isLabelled("send", control) || control.attrs?.type === "submit" ? "commit" : "unknown" };
}

export function composerScope({ editor, controls, witnesses, saysEnterSends }: Composer): Scope {
  // A Send button is disabled while the box is empty, which gives it away under any name. One that folds the box is not it.
  const maySend = (control: Control): boolean =>
    control.disabled === true && composerEffect(control).kind === "unknown" && !control.attrs?.["aria-expanded"];
  const hasSend = controls.some((control) => composerEffect(control).kind === "commit");
  const sendsOnEnter = !hasSend && (saysEnterSends || !controls.some(maySend));
  const limit = Number(editor.attrs?.maxlength) || MAX_MESSAGE_LENGTH;
  return { place: "message composer", text: [], controls, form: { editor, limit, sendsOnEnter, witnesses } };
}

const TYPE_MESSAGE: Step = { type: "type", role: "textbox", text: TEXT_PLACEHOLDER };

export function usualSend({ page }: Scene): Step[] {
  return [TYPE_MESSAGE, click({ role: "button", name: wordFor("send", page.language) })];
}

export const composerRecipe: Task["recipe"] = (scene, { controls, form }) => {
  const button = controls.find((control) => composerEffect(control).kind === "commit");
  const commit = button ? click(button) : form?.sendsOnEnter && ({ type: "press", key: "Enter" } as const);
  const steps = commit ? [TYPE_MESSAGE, commit] : usualSend(scene);
  // In a language without a vocabulary, the recipe cannot tell what the form says.
  return commit && knowsLanguage(scene.page.language) ? { now: steps, later: [] } : { now: [], later: steps };
};
