import { click } from "../../agent/commits/click.ts";
import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, type Step, TYPE_TEXT } from "../../agent/plan.ts";
import type { Effect, Place, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { type Control, isClickable } from "../../page/snapshot.ts";
import { usualClick } from "../profile/card-place.ts";
import { unknownControl } from "../tasks/dead-ends.ts";
import { isLabelled } from "../vocabulary/index.ts";
import { readInvitationDialog, readInvitationObstacle, readOtherInvitee } from "./dialog.ts";
import { invitationLimit } from "./limits.ts";

/** The dialog that sends an invitation, with `note` if there is one. */
export function invitationDialog(note: string | undefined): Place {
  const effectOf = (control: Control): Effect => {
    if (!isClickable(control)) return { kind: "unknown" };
    if (isLabelled("addNote", control)) return { kind: "read", act: "addNote" };
    if (isLabelled("sendWithoutNote", control)) return { kind: note === undefined ? "commit" : "otherAct" };
    if (isLabelled("send", control)) return { kind: "commit" };
    const leadsAway = /^(https?:|\/(?!preload\/))/.test(control.attrs?.href ?? "");
    return { kind: leadsAway || isLabelled("otherAct", control) ? "otherAct" : "unknown" };
  };
  return {
    name: "invitation dialog",
    effectOf,
    commit: note === undefined ? click() : typeAndSend(note),

    find(seen) {
      const dialog = readInvitationDialog(seen);
      if (!dialog?.controls.some((control) => effectOf(control).kind !== "otherAct")) return undefined;
      const { text, controls, editor, limit } = dialog;
      return { text, controls, form: { editor, limit } };
    },

    recipe(seen, { controls, form }) {
      const [send, addNote] = ["commit", "read"].map((kind) => controls.find((it) => effectOf(it).kind === kind));
      const usual = usualDialogSteps(seen, note);
      if (note === undefined) return send ? { now: [clickOn(send)] } : { now: [], later: usual };
      if (form?.editor) return send ? { now: [TYPE_TEXT, clickOn(send)] } : { now: [], later: usual.slice(1) };
      return addNote ? { now: [clickOn(addNote)], later: usual.slice(1) } : { now: [], later: usual };
    },

    deadEnd(seen) {
      const dialog = readInvitationDialog(seen);
      if (dialog)
        return unknownControl(note === undefined || dialog.editor ? "Send button" : '"Add a note" button', seen);
      return unavailable(
        `The site showed no invitation dialog for ${seen.subject.name}${note === undefined ? "" : ", so a note cannot be added"}.`,
      );
    },
  };
}

/** A dialog for somebody else is not the same as none: no other way to invite is tried after it. */
export function checkInvitee(seen: Seen): void {
  const other = readOtherInvitee(seen);
  if (!other) return;
  throw new AppError(
    "LINKEDIN_CHANGED",
    `The site's invitation dialog names ${other}, and not ${seen.subject.name}.`,
    "Invite them in your own browser.",
  );
}

export function usualDialogSteps(seen: Seen, note: string | undefined): Step[] {
  if (note === undefined) return [usualClick("sendWithoutNote", seen)];
  return [usualClick("addNote", seen), TYPE_TEXT, usualClick("send", seen)];
}

export function invitationRefusal(seen: Seen, note: string | undefined): AppError | undefined {
  const { name } = seen.subject;
  switch (readInvitationObstacle(seen)) {
    case "limit":
      return invitationLimit();
    case "wait":
      return unavailable(`LinkedIn does not allow another invitation to ${name} so soon after a withdrawal.`);
    case "email":
      return new AppError(
        "EMAIL_REQUIRED",
        `LinkedIn asks for ${name}'s email address.`,
        "If you know it, invite them by hand.",
      );
    case "upsell":
      return note === undefined
        ? undefined
        : new AppError(
            "NOTE_QUOTA",
            "Your free notes are used up: LinkedIn offers Premium instead.",
            "Wait for next month's notes, or invite them without a note.",
          );
    default:
      return undefined;
  }
}

export function unavailable(reason: string): AppError {
  return new AppError("CONNECT_UNAVAILABLE", reason, "Open the profile in your own browser to see what it offers.");
}
