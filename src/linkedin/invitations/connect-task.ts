import { clickOn, type Step } from "../../agent/plan.ts";
import type { Effect, Place, Seen, Task } from "../../agent/task.ts";
import { isAfterStandIn } from "../../agent/task-run.ts";
import { AppError } from "../../errors.ts";
import { closest, controlsIn } from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { linkForShell } from "../pasted-links.ts";
import { isKeyOf, slugOf } from "../people/names.ts";
import {
  cardControl,
  cardOf,
  identifyPerson,
  isOffLimits,
  openMore,
  parseOtherPerson,
  profileCard,
  usualClick,
} from "../profile/card-place.ts";
import { ACTS, sameText, toPerson } from "../requests/facts.ts";
import { unknownControl } from "../tasks/dead-ends.ts";
import { greetingCautions } from "../tasks/greeting.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { invitationUrl, invitedBy, plannedUrl, profileLink, SENT_INVITATIONS_URL } from "../urls.ts";
import { knowsLanguage } from "../vocabulary/index.ts";
import { cardButtons, notices } from "../words/write-gaps.ts";
import { checkInvitee, invitationDialog, invitationRefusal, unavailable, usualDialogSteps } from "./dialog-place.ts";
import { INVITATION_REFUSALS, invitationButtons, pendingButton } from "./gaps.ts";
import { checkNotHeld } from "./limits.ts";

export const connect: TaskKind = {
  noun: "invitation",
  subjectLabel: "To",
  text: { noun: "note", maxLength: 300, optional: true },
  parseSubject: parseOtherPerson,
  create: ({ subject, text }) => connectTask(subject, text),
  gaps: {
    preparing: [cardButtons(["not_connected", "unknown"], "connect", "pending", "accept"), invitationButtons],
    unproven: [pendingButton],
    refused: [notices(...INVITATION_REFUSALS)],
  },
  done: (name) => `Invitation sent to ${name}`,
  // A second invitation is a duplicate whatever its note, since the site can be slow to show the first as pending.
  duplicateKey: () => "invitation",
  checkHolds: checkNotHeld,
  cautions: ({ text }, { name }) => greetingCautions("note", text, name),
};

/** Invites the person at `url`, with `note` if there is one. */
export function connectTask(url: string, note: string | undefined): Task {
  const dialog: Place = {
    ...invitationDialog(note),
    route: (address, seen) => routeToDialog(address, seen, dialog),
    // If the link shows no dialog, Connect itself is the way. That click may send at once, so it cannot carry a note.
    fallback: (seen) =>
      note === undefined && isAfterStandIn(seen) && !seen.pastClicks.direct
        ? { ...seen.pastClicks, direct: true }
        : undefined,
  };
  return {
    verb: "connect",
    text: note,
    start: url,
    goal: `Send {{name}} an invitation to connect, ${note === undefined ? "without a note" : "with the note {{text}}"}.`,
    identify: (page) => identifyPerson(page, url),

    status(seen) {
      const refused = seen.place === dialog && invitationRefusal(seen, note);
      if (refused) throw refused;
      if (seen.place === dialog) checkInvitee(seen);
      const { subject, account } = seen;
      const state = cardOf(seen)?.state;
      if (state === "self" || subject.url === account.url) throw unavailable("That is your own profile.");
      if (state !== "incoming") return provenState(seen);
      throw new AppError(
        "INCOMING_INVITATION",
        `${subject.name} has already invited you.`,
        say`Accept it with ${step("invitations accept", linkForShell(subject.url))}.`,
      );
    },

    places: [cardWithConnect(dialog, note), dialog],
    forbids: (name, subject) =>
      isOffLimits(name, subject, note === undefined ? ["message"] : ["message", "sendWithoutNote"]),
    parts: ({ subject }) => [{ act: ACTS.invite, to: toPerson(subject), isText: sameText(note ?? "") }],
    refusal: (seen) => invitationRefusal(seen, note),
    evidence,
  };
}

function cardWithConnect(dialog: Place, note: string | undefined): Place {
  // Clicking Connect can send at once. The invitation link only shows the dialog, so it is opened instead.
  const effect = ({ subject, pastClicks }: Seen): Effect => {
    const slug = slugOf(subject);
    if (!slug) return { kind: "otherAct" };
    if (pastClicks.direct && note === undefined) return { kind: "mayCommit", act: "connect", to: dialog };
    return { kind: "standIn", act: "connect", to: dialog, url: invitationUrl(slug) };
  };
  return {
    ...profileCard({ act: "connect", effect: (_control, seen) => effect(seen), ifRenamed: effect }),
    recipe(seen) {
      const [control, more, later] = [cardControl(seen, "connect"), openMore(seen), usualDialogSteps(seen, note)];
      if (control) return { now: [clickOn(control)], later };
      return { now: more ? [more] : [], later: [usualClick("connect", seen), ...later] };
    },
    deadEnd: (seen) => (knowsLanguage(seen.page.language) ? noConnect(seen) : unknownControl("Connect button", seen)),
  };
}

/** A plan may open the invitation link only for someone who has a Connect, as far as their page can be read. */
function routeToDialog(address: string, seen: Seen, dialog: Place): Step[] | undefined {
  const slug = invitedBy(plannedUrl(address));
  if (!slug || !isKeyOf(seen.subject, slug)) return undefined;
  if (seen.place === dialog) return [];
  const open: Step = { type: "navigate", url: invitationUrl(slug) };
  const [control, more] = [cardControl(seen, "connect"), openMore(seen)];
  if (control) return [clickOn(control)];
  if (more) return [more, open];
  if (knowsLanguage(seen.page.language)) throw noConnect(seen);
  return [open];
}

/** The profile shows Pending. Where its card shows neither that nor Connect, More and then the sent list are tried. */
function evidence(seen: Seen): string | Step | undefined {
  if (seen.trail.at(-1)?.opened === SENT_INVITATIONS_URL) return listedAsSent(seen);
  const proof = provenState(seen);
  if (proof || !cardOf(seen) || cardControl(seen, "connect")) return proof;
  // Both may be under More, or have names that are not known. The sent list can be read without knowing any name.
  const isMenuLoading =
    seen.trail.length > 0 && controlsIn(seen.page.root).length <= controlsIn(seen.first.root).length;
  return openMore(seen) ?? (isMenuLoading ? undefined : { type: "navigate", url: SENT_INVITATIONS_URL });
}

function provenState(seen: Seen): string | undefined {
  const state = cardOf(seen)?.state;
  if (state === "pending") return "their profile shows the invitation as Pending";
  return state === "connected" ? "their profile shows that you are connected" : undefined;
}

function listedAsSent({ page, subject }: Seen): string | undefined {
  if (!page.url.startsWith(SENT_INVITATIONS_URL)) return undefined;
  const isListed = controlsIn(page.root).some((link) => {
    const row = closest(link, ({ role }) => role === "listitem");
    const place = closest(row, ({ role }) => ["main", "complementary", "dialog"].includes(role ?? ""));
    return place?.role === "main" && isKeyOf(subject, profileLink(link.attrs?.href)?.key ?? "");
  });
  return isListed ? "they are in your list of sent invitations" : undefined;
}

function noConnect({ subject }: Seen): AppError {
  return unavailable(`${subject.name}'s profile offers no Connect, even under More.`);
}
