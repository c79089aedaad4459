import type { Seen } from "../../agent/task.ts";
import { fold, linesOf, textOf } from "../../page/page-text.ts";
import { type Control, controlsIn, isDialog, isEditor, type PageNode } from "../../page/snapshot.ts";
import { isKeyOf, isPartOfName, spelledNameIn } from "../people/names.ts";
import { hasLine, newNotices, offersPremium } from "../reading/dialogs.ts";
import { invitedBy, profileLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";

export interface InvitationDialog {
  text: string[];
  controls: Control[];
  editor?: Control;
  limit?: number;
}

export type InvitationObstacle = "limit" | "wait" | "email" | "upsell";

function hasKnownControl(dialog: PageNode): boolean {
  const terms = ["addNote", "sendWithoutNote", "send"] as const;
  return controlsIn(dialog).some((control) => isEditor(control) || terms.some((term) => isLabelled(term, control)));
}

/** The name of somebody else than the subject whom the dialog names or links to. */
function otherPersonIn(dialog: PageNode, { subject, account }: Seen): string | undefined {
  const link = controlsIn(dialog).find(({ attrs }) => {
    const key = profileLink(attrs?.href)?.key;
    return key && !isKeyOf(subject, key) && !isKeyOf(account, key);
  });
  const named = linesOf(dialog).flatMap(({ text }) => spelledNameIn("invitee", text) ?? []);
  const name = named.find((other) => !isPartOfName(other, subject.name) && !isPartOfName(subject.name, other));
  return name ?? (link && (link.name || link.attrs?.href));
}

/** The dialog that the subject's invitation link opened, whomever it names. With two that could be it, there is none. */
function openedDialog(seen: Seen): PageNode | undefined {
  const invited = invitedBy(seen.page.url);
  if (invited && !isKeyOf(seen.subject, invited)) return undefined;
  const dialogs = newNotices(seen.page, seen.first).filter(isDialog);
  const naming = dialogs.filter((dialog) => fold(textOf(dialog)).includes(fold(seen.subject.name)));
  const [dialog, rival] =
    [dialogs.filter(hasKnownControl), naming, dialogs.filter((other) => !hasLine(other, "cookies"))].find(
      (some) => some.length > 0,
    ) ?? [];
  return rival ? undefined : dialog;
}

/** Whom the dialog would invite, if that is not the subject. */
export function readOtherInvitee(seen: Seen): string | undefined {
  const dialog = openedDialog(seen);
  return dialog && otherPersonIn(dialog, seen);
}

export function readInvitationDialog(seen: Seen): InvitationDialog | undefined {
  const dialog = openedDialog(seen);
  if (!dialog || otherPersonIn(dialog, seen)) return undefined;
  const controls = controlsIn(dialog);
  const editor = controls.find(isEditor);
  // The counter is believed over the help text, which says 300 even to accounts that get 200.
  const counter = linesOf(dialog).flatMap(({ text }) => /(?:^|\s)\d+\s?\/\s?(\d{3,4})$/.exec(text)?.[1] ?? []);
  const limits = [editor?.attrs?.maxlength, ...counter].map(Number).filter((limit) => limit > 0);
  const text = linesOf(dialog, ({ id }) => id).map((line) => line.text);
  return { text, controls, editor, limit: limits.length > 0 ? Math.min(...limits) : undefined };
}

/** What the site has put in an invitation's way. */
export function readInvitationObstacle(seen: Seen): InvitationObstacle | undefined {
  const notices = newNotices(seen.page, seen.first);
  const dialogs = notices.filter(isDialog);
  if (notices.some((notice) => hasLine(notice, "invitationLimit"))) return "limit";
  if (notices.some((notice) => hasLine(notice, "invitationWait"))) return "wait";
  const asksForEmail = ({ tag, role, name, attrs }: Control): boolean =>
    tag === "input" &&
    role === "textbox" &&
    (attrs?.type === "email" || attrs?.name === "email" || says("email", name));
  if (dialogs.flatMap(controlsIn).some(asksForEmail)) return "email";
  // The first screen may mention Premium too, beside buttons whose names are not known.
  const isFirstScreen = seen.trail.at(-1)?.act === "connect";
  const isUpsell = (dialog: PageNode): boolean => {
    const controls = controlsIn(dialog);
    const hasWayOn = controls.some(
      (control) =>
        isEditor(control) ||
        isLabelled("addNote", control) ||
        (isLabelled("send", control) && !isLabelled("sendWithoutNote", control)),
    );
    const choices = controls.filter((control) => control.role === "button" && !isLabelled("otherAct", control));
    const isOffer = offersPremium(dialog) || hasLine(dialog, "notesSpent");
    return isOffer && !hasWayOn && !(isFirstScreen && choices.length > 1);
  };
  return dialogs.some(isUpsell) && !notices.some((notice) => hasLine(notice, "invitationSent")) ? "upsell" : undefined;
}
