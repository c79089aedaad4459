import { type Step, TEXT_PLACEHOLDER } from "../../agent/plan.ts";
import { type Control, closest, controlsIn, isClickable } from "../../agent/snapshot.ts";
import type { Effect, Scene, Scope, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { linkForShell } from "../pasted-links.ts";
import { readInvitationDialog, readInvitationObstacle } from "../readers/invitation-dialog.ts";
import { isKeyOf, slugOf } from "../readers/names.ts";
import { invitationUrl, invitedBy, plannedUrl, profileLink, SENT_INVITATIONS_URL } from "../urls.ts";
import { isLabelled, knowsLanguage, type Term, wordFor } from "../vocabulary/index.ts";
import { unknownControl } from "./dead-ends.ts";
import { greetingCautions } from "./greeting.ts";
import type { TaskKind } from "./kind.ts";
import {
  cardControl,
  cardEffect,
  cardOf,
  cardScope,
  click,
  identifyPerson,
  isOffLimits,
  isOwnProfile,
  isPast,
  openMore,
  parseOtherPerson,
  routeToProfile,
} from "./profile-start.ts";

export const connect: TaskKind = {
  noun: "invitation",
  subjectLabel: "To",
  text: { noun: "note", maxLength: 300, optional: true },
  parseSubject: parseOtherPerson,
  create: ({ subject, text }) => connectTask(subject, text),
  done: (name) => `Invitation sent to ${name}`,
  // Whatever its note: the site can be slow to show the first as pending.
  duplicateKey: () => "invitation",
  cautions: ({ text }, { name }) => greetingCautions("note", text, name),
};

const TYPE_NOTE: Step = { type: "type", role: "textbox", text: TEXT_PLACEHOLDER };

/** Invites the person at `url`, with `note` if there is one. */
export function connectTask(url: string, note: string | undefined): Task {
  const inDialog = (scene: Scene): boolean => isPast("connect", scene);
  return {
    verb: "connect",
    text: note,
    startUrl: url,
    goal: `Send {{name}} an invitation to connect, ${note === undefined ? "without a note" : "with the note {{text}}"}.`,
    clickMayCommit: note === undefined,
    identify: (page) => identifyPerson(page, url),

    precondition(scene) {
      const refused = inDialog(scene) && refusal(scene, note);
      if (refused) throw refused;
      const { subject, account } = scene;
      const state = cardOf(scene)?.state;
      if (state === "self" || subject.url === account.url) throw unavailable("That is your own profile.");
      if (state !== "incoming") return provenState(scene);
      throw new AppError(
        "INCOMING_INVITATION",
        `${subject.name} has already invited you.`,
        `Accept it with \`linkedin invitations accept ${linkForShell(subject.url)}\`.`,
      );
    },

    scope(scene) {
      if (!inDialog(scene)) return cardScope(scene);
      const dialog = readInvitationDialog(scene);
      if (!dialog?.controls.some((control) => dialogEffect(control, note).kind !== "otherAct")) return undefined;
      const { text, controls, editor, limit } = dialog;
      return { place: "invitation dialog", text, controls, form: { editor, limit } };
    },

    effectOf(control, scene) {
      if (inDialog(scene)) return dialogEffect(control, note);
      const slug = slugOf(scene.subject);
      // Clicking Connect can send at once. The invitation link only shows the dialog.
      const standIn: Effect = slug
        ? { kind: "standIn", act: "connect", url: invitationUrl(slug) }
        : { kind: "otherAct" };
      return cardEffect(control, scene, { act: "connect", known: standIn, standIn });
    },

    forbids: (name, subject) =>
      isOffLimits(name, subject, note === undefined ? ["message"] : ["message", "sendWithoutNote"]),

    route(address, scene) {
      const target = plannedUrl(address);
      if (isOwnProfile(target, scene.subject)) return routeToProfile(scene);
      const slug = invitedBy(target);
      if (!slug || !isKeyOf(scene.subject, slug)) return undefined;
      if (inDialog(scene)) return [];
      // The link is opened only for someone who has a Connect, as far as their page can be read.
      const open: Step = { type: "navigate", url: invitationUrl(slug) };
      const [control, more] = [cardControl(scene, "connect"), openMore(scene)];
      if (control) return [click(control)];
      if (more) return [more, open];
      if (knowsLanguage(scene.page.language)) throw noConnect(scene);
      return [open];
    },

    recipe(scene, scope) {
      const button = (term: Term): Step => click({ role: "button", name: wordFor(term, scene.page.language) });
      const fromChooser =
        note === undefined ? [button("sendWithoutNote")] : [button("addNote"), TYPE_NOTE, button("send")];
      if (inDialog(scene)) return dialogRecipe(scope, note, fromChooser);
      const [control, more] = [cardControl(scene, "connect"), openMore(scene)];
      if (control) return { now: [click(control)], later: fromChooser };
      return { now: more ? [more] : [], later: [button("connect"), ...fromChooser] };
    },

    deadEnd(scene) {
      if (!inDialog(scene))
        return knowsLanguage(scene.page.language) ? noConnect(scene) : unknownControl("Connect button", scene);
      const dialog = readInvitationDialog(scene);
      if (dialog)
        return unknownControl(note === undefined || dialog.editor ? "Send button" : '"Add a note" button', scene);
      return unavailable(
        `The site showed no invitation dialog for ${scene.subject.name}${note === undefined ? "" : ", so a note cannot be added"}.`,
      );
    },

    baseline: () => null,
    refusal: (scene) => refusal(scene, note),

    evidence(scene) {
      const onSentList = scene.trail.at(-1)?.opened === SENT_INVITATIONS_URL;
      const proof = onSentList ? listedAsSent(scene) : provenState(scene);
      if (proof) return { proof };
      if (onSentList || !cardOf(scene) || cardControl(scene, "connect")) return undefined;
      // Neither Connect nor Pending is in sight: they are under More, or have names that only the list gets round.
      const more = openMore(scene);
      if (more) return { next: more };
      const isMenuLoading =
        scene.trail.length > 0 && controlsIn(scene.page.root).length <= controlsIn(scene.first.root).length;
      return isMenuLoading ? undefined : { next: { type: "navigate", url: SENT_INVITATIONS_URL } };
    },
  };
}

function dialogEffect(control: Control, note: string | undefined): Effect {
  if (!isClickable(control)) return { kind: "unknown" };
  if (isLabelled("addNote", control)) return { kind: "read", act: "addNote" };
  if (isLabelled("sendWithoutNote", control)) return { kind: note === undefined ? "commit" : "otherAct" };
  if (isLabelled("send", control)) return { kind: "commit" };
  const leadsAway = /^(https?:|\/(?!preload\/))/.test(control.attrs?.href ?? "");
  return { kind: leadsAway || isLabelled("otherAct", control) ? "otherAct" : "unknown" };
}

function dialogRecipe(
  { controls, form }: Scope,
  note: string | undefined,
  fromChooser: Step[],
): { now: Step[]; later: Step[] } {
  const known = (kind: Effect["kind"]): Control | undefined =>
    controls.find((control) => dialogEffect(control, note).kind === kind);
  const [send, addNote] = [known("commit"), known("read")];
  if (note === undefined) return send ? { now: [click(send)], later: [] } : { now: [], later: fromChooser };
  if (form?.editor)
    return send ? { now: [TYPE_NOTE, click(send)], later: [] } : { now: [], later: fromChooser.slice(1) };
  return addNote ? { now: [click(addNote)], later: fromChooser.slice(1) } : { now: [], later: fromChooser };
}

function provenState(scene: Scene): string | undefined {
  const state = cardOf(scene)?.state;
  if (state === "pending") return "their profile shows the invitation as Pending";
  return state === "connected" ? "their profile shows that you are connected" : undefined;
}

function listedAsSent({ page, subject }: Scene): string | undefined {
  if (!page.url.startsWith(SENT_INVITATIONS_URL)) return undefined;
  const isListed = controlsIn(page.root).some((link) => {
    const row = closest(link, ({ role }) => role === "listitem");
    const place = closest(row, ({ role }) => ["main", "complementary", "dialog"].includes(role ?? ""));
    return place?.role === "main" && isKeyOf(subject, profileLink(link.attrs?.href)?.key ?? "");
  });
  return isListed ? "they are in your list of sent invitations" : undefined;
}

function refusal(scene: Scene, note: string | undefined): AppError | undefined {
  const { name } = scene.subject;
  switch (readInvitationObstacle(scene)) {
    case "limit":
      return new AppError(
        "INVITATION_LIMIT",
        "LinkedIn says that you have reached its weekly invitation limit. Nothing was sent.",
        "Invitations are held for a week, or until `linkedin resume`. Messages still work.",
      );
    case "wait":
      return unavailable(`LinkedIn does not allow another invitation to ${name} so soon after a withdrawal.`);
    case "email":
      return new AppError(
        "EMAIL_REQUIRED",
        `LinkedIn asks for ${name}'s email address. Nothing was sent.`,
        "If you know it, invite them by hand.",
      );
    case "upsell":
      return note === undefined
        ? undefined
        : new AppError(
            "NOTE_QUOTA",
            "Your free notes are used up: LinkedIn offers Premium instead. Nothing was sent.",
            "Wait for next month's notes, or run the command without a note.",
          );
    default:
      return undefined;
  }
}

function noConnect({ subject }: Scene): AppError {
  return unavailable(`${subject.name}'s profile offers no Connect, even under More.`);
}

function unavailable(reason: string): AppError {
  return new AppError(
    "CONNECT_UNAVAILABLE",
    `${reason} Nothing was sent.`,
    "Open the profile in your own browser to see what it offers.",
  );
}
