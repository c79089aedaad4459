import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, type Step, TYPE_TEXT } from "../../agent/plan.ts";
import type { Effect, Place, Scope, Seen } from "../../agent/task.ts";
import type { Facts, Part } from "../../browser/writes.ts";
import { fold } from "../../page/page-text.ts";
import { type Control, closest, isClickable } from "../../page/snapshot.ts";
import { usualClick } from "../profile/card-place.ts";
import { ACTS, memberIds, sameText } from "../requests/facts.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { attachmentOf, loadUpload, type Upload } from "../tasks/uploads.ts";
import { isLabelled, knowsLanguage } from "../vocabulary/index.ts";
import type { GapFinder } from "../words/gap.ts";
import { plainLines } from "../words/regions.ts";
import { has, isStuck } from "../words/write-gaps.ts";
import { findUpload, holdsFile } from "./attachments.ts";
import { type Composer, readComposers } from "./composer.ts";
import { holdsText } from "./conversation.ts";
import type { ReadMessage } from "./messages.ts";

const MAX_MESSAGE_LENGTH = 8000;

export const MESSAGE_TEXT: TaskKind["text"] = { noun: "message", maxLength: MAX_MESSAGE_LENGTH };

/** The proof, if the account's new messages are the text and the file. The site may show those as two. */
export function proofIn(ours: ReadMessage[], text: string, file: Upload | undefined): string | undefined {
  if (!ours.some((sent) => holdsText(sent, text))) return undefined;
  if (!file) return "the conversation shows your message, word for word, after a reload";
  return ours.some((sent) => holdsFile(sent, file.name))
    ? `the conversation shows your message, word for word, and the file ${file.name}, after a reload`
    : undefined;
}

/** The text and the file, which the site may send together or apart. */
export function messageParts({ account }: Seen, to: Facts, text: string, file: Upload | undefined): Part[] {
  const sender = memberIds(account.aliases);
  return [
    { act: ACTS.message, to, settings: { sender }, isText: sameText(text) },
    ...(file ? [{ act: ACTS.file, to, settings: { sender, name: [fold(file.name)] } }] : []),
  ];
}

export const checkAttachment: TaskKind["check"] = (request) => {
  const file = attachmentOf(request);
  if (file) loadUpload(file);
};

/** The same text is a duplicate whether it went as a message or as a reply. */
export const messageKey: TaskKind["duplicateKey"] = (request) =>
  [`message ${request.text}`, attachmentOf(request)?.sha256].filter(Boolean).join("\n");

function composerEffect(control: Control): Effect {
  if (!isClickable(control)) return { kind: "unknown" };
  if (isLabelled("otherAct", control)) return { kind: "otherAct" };
  return { kind: isLabelled("send", control) || control.attrs?.type === "submit" ? "commit" : "unknown" };
}

function composerScope(composer: Composer, file: Upload | undefined): Scope {
  const { editor, controls, files, saysEnterSends } = composer;
  // A Send button is disabled while the box is empty, so a disabled button with an unknown name may be it.
  // The button that collapses the box, which has aria-expanded, is not.
  const maySend = (control: Control): boolean =>
    control.disabled === true && composerEffect(control).kind === "unknown" && !control.attrs?.["aria-expanded"];
  const hasSend = controls.some((control) => composerEffect(control).kind === "commit");
  const sendsOnEnter = !hasSend && (saysEnterSends || !controls.some(maySend));
  const limit = Number(editor.attrs?.maxlength) || MAX_MESSAGE_LENGTH;
  const witnesses = [...composer.witnesses, ...files.flatMap(({ remove }) => remove ?? [])];
  const upload = file && findUpload(composer.form, file.name);
  return { text: [], controls, form: { editor, limit, sendsOnEnter, witnesses, files, upload } };
}

export function usualSend(seen: Seen): Step[] {
  return [TYPE_TEXT, usualClick("send", seen)];
}

/** The box in which a message or a reply is written. `composerOf` gives it only while it is the subject's. */
export function messageComposer(
  text: string,
  file: Upload | undefined,
  composerOf: (seen: Seen) => Composer | undefined,
): Omit<Place, "deadEnd"> {
  return {
    name: "message composer",
    effectOf: composerEffect,
    commit: typeAndSend(text, { file: file && { name: file.name, load: () => loadUpload(file) } }),

    find(seen) {
      const composer = composerOf(seen);
      return composer && composerScope(composer, file);
    },

    recipe(seen, { controls, form }) {
      const button = controls.find((control) => composerEffect(control).kind === "commit");
      const send = button ? clickOn(button) : form?.sendsOnEnter && ({ type: "press", key: "Enter" } as const);
      const steps = send ? [TYPE_TEXT, send] : usualSend(seen);
      // In a language without a vocabulary, the recipe cannot tell whether Enter sends.
      const isSure = button || composerOf(seen)?.saysEnterSends || knowsLanguage(seen.page.language);
      return send && isSure ? { now: steps } : { now: [], later: steps };
    },
  };
}

/** Where sending may miss a word. */
export const sendButton: GapFinder = (seen) => {
  const editor = seen.place.name === "message composer" && seen.place.find(seen)?.form?.editor;
  const box = editor && readComposers(seen).find((candidate) => candidate.editor === editor);
  if (!box || box.saysEnterSends || has(box.controls, "send")) return undefined;
  if (knowsLanguage(seen.page.language) && box.controls.some(({ attrs }) => attrs?.type === "submit")) return undefined;
  // Lines are taken only from a form that holds nothing of the conversation.
  const form = closest(box.editor, ({ tag }) => tag === "form");
  const isApart = form && !box.messages.some(({ item }) => closest(item, (node) => node === form));
  return {
    about: "the box in which a message is written",
    parts: [
      { terms: ["send"], shown: box.controls.filter(({ role }) => role === "button") },
      { terms: ["enterSends"], shown: isApart ? plainLines(form) : [] },
    ],
    needed: isStuck(seen) ? ["send", "enterSends"] : [],
  };
};
