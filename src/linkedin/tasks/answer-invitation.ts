import { type Control, controlsIn, isClickable, isDialog } from "../../agent/snapshot.ts";
import { type Scene, SOUGHT, type Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { namesAnother } from "../readers/card-controls.ts";
import { newNotices } from "../readers/dialogs.ts";
import { type InvitationRow, readInvitationList } from "../readers/invitation-list.ts";
import { findLoadMore } from "../readers/load-more.ts";
import { plannedUrl, RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "../urls.ts";
import { foreignLanguage, isLabelled, says } from "../vocabulary/index.ts";
import { unreadControl } from "./dead-ends.ts";
import type { TaskKind } from "./kind.ts";
import {
  cardControl,
  cardOf,
  click,
  identifyPerson,
  isOwnProfile,
  openMore,
  parseOtherPerson,
} from "./profile-start.ts";

export const accept: TaskKind = {
  noun: "acceptance of an invitation",
  subjectLabel: "Person",
  parseSubject: parseOtherPerson,
  create: ({ subject }) => acceptTask(subject),
  done: (name) => `Accepted the invitation from ${name}`,
};

export const withdraw: TaskKind = {
  noun: "withdrawal of an invitation",
  subjectLabel: "Person",
  parseSubject: parseOtherPerson,
  create: ({ subject }) => withdrawTask(subject),
  cautions: (_request, { name }) => [
    `After a withdrawal you must wait up to three weeks before you can invite ${name} again.`,
  ],
  done: (name) => `Withdrew the invitation to ${name}`,
};

interface Way {
  verb: "accept" | "withdraw";
  /** The control on their profile, and else the list that has one. */
  cardAct: "accept" | "pending";
  listUrl: string;
  proof(scene: Scene): string | undefined;
  /** Refuses what their profile shows to be impossible. */
  check(scene: Scene): void;
}

function acceptTask(url: string): Task {
  return answerTask(url, {
    verb: "accept",
    cardAct: "accept",
    listUrl: RECEIVED_INVITATIONS_URL,
    proof: (scene) => (cardOf(scene)?.state === "connected" ? "their profile shows that you are connected" : undefined),
    check(scene) {
      if (cardOf(scene)?.state === "pending")
        throw noInvitation(`It is you who have invited ${scene.subject.name}.`, "");
    },
  });
}

function withdrawTask(url: string): Task {
  const task = answerTask(url, {
    verb: "withdraw",
    cardAct: "pending",
    listUrl: SENT_INVITATIONS_URL,
    proof: (scene) =>
      cardControl(scene, "connect") && cardOf(scene)?.state === "not_connected"
        ? "their profile offers Connect, so no invitation is pending"
        : undefined,
    check(scene) {
      const [state, { name }] = [cardOf(scene)?.state, scene.subject];
      if (state === "connected") throw noInvitation(`You are connected to ${name} already.`, " --sent");
      if (state === "incoming") throw noInvitation(`It is ${name} who has invited you.`, " --sent");
      // The first click could be made, and the question that follows it not be answered.
      if (foreignLanguage(scene.page.language)) throw unreadControl("Withdraw button", scene);
    },
  });
  const find = ({ page, first, subject }: Scene): Control | undefined =>
    newNotices(page, first)
      .filter(isDialog)
      .flatMap(controlsIn)
      .find(
        (control) => isClickable(control) && isLabelled("withdraw", control) && !namesAnother(control.name, subject),
      );
  return { ...task, followUp: { name: "Withdraw", find } };
}

/** One click, on the person's own card. Where that has no such control, on their row in the list of invitations. */
function answerTask(url: string, way: Way): Task {
  const isInList = ({ trail }: Scene): boolean => trail.some(({ opened }) => opened === way.listUrl);
  const rowOf = ({ page, subject }: Scene): InvitationRow | undefined =>
    page.url.startsWith(way.listUrl)
      ? readInvitationList(page)?.rows.find((row) => subject.aliases.includes(row.url))
      : undefined;
  const controlOf = (scene: Scene): Control | undefined =>
    isInList(scene) ? rowOf(scene)?.answer : cardControl(scene, way.cardAct);
  const isAtEnd = ({ trail }: Scene): boolean => trail.findLast(({ act, opened }) => act ?? opened)?.act === SOUGHT;
  const otherTab = ({ page, trail }: Scene): Control | undefined =>
    way.verb === "accept" && trail.every(({ act }) => act !== "tab") ? readInvitationList(page)?.otherTab : undefined;
  const furtherRows = (scene: Scene): Control | undefined =>
    isAtEnd(scene) ? (findLoadMore(scene.page) ?? otherTab(scene)) : undefined;
  return {
    verb: way.verb,
    startUrl: url,
    goal: `${way.verb === "accept" ? "Accept the invitation from" : "Withdraw the invitation to"} {{name}}, with one click on their own control.`,
    identify: (page) => identifyPerson(page, url),

    precondition(scene) {
      const proof = way.proof(scene);
      if (!proof) way.check(scene);
      if (!isAtEnd(scene) || rowOf(scene) || furtherRows(scene)) return proof;
      if (readInvitationList(scene.page)?.unread.some((link) => scene.subject.aliases.includes(link)))
        throw unreadControl(`${way.verb === "accept" ? "Accept" : "Withdraw"} button`, scene);
      const [whose, flag] = way.verb === "accept" ? ["from", ""] : ["to", " --sent"];
      throw noInvitation(`No invitation ${whose} ${scene.subject.name} was found.`, flag);
    },

    detour: (scene) => (!isInList(scene) && cardOf(scene) && !controlOf(scene) ? way.listUrl : undefined),
    seeks: (scene) =>
      isInList(scene) && readInvitationList(scene.page) !== undefined && !rowOf(scene) && !isAtEnd(scene),

    scope(scene) {
      const [control, row, further] = [controlOf(scene), rowOf(scene), furtherRows(scene)];
      // More is in sight only for the evidence: while preparing, a card without the control leads to the list.
      const onward = row ? undefined : (further ?? cardControl(scene, "more"));
      if (!control)
        return onward && { place: further ? "list of invitations" : "profile card", text: [], controls: [onward] };
      const form = { witnesses: row && [row.link] };
      return { place: row ? "invitation" : "profile card", text: [scene.subject.name], controls: [control], form };
    },

    effectOf(control, scene) {
      if (control === controlOf(scene)) return { kind: "commit" };
      if (control === furtherRows(scene))
        return { kind: "read", act: control === otherTab(scene) ? "tab" : "batch", loadsPage: true };
      return control === cardControl(scene, "more") ? { kind: "read", act: "more" } : { kind: "otherAct" };
    },

    forbids: (name, subject) =>
      namesAnother(name, subject) || says("connect", name) || (says("otherAct", name) && !says(way.verb, name)),
    route: (address, { subject }) =>
      plannedUrl(address) === way.listUrl || isOwnProfile(plannedUrl(address), subject) ? [] : undefined,
    recipe: (_scene, { controls }) => ({ now: controls.map(click), later: [] }),
    deadEnd: (scene) => unreadControl(way.verb === "accept" ? "Accept button" : "Withdraw button", scene),
    baseline: () => null,
    refusal: () => undefined,

    evidence(scene) {
      const [proof, more] = [way.proof(scene), way.verb === "withdraw" && !controlOf(scene) && openMore(scene)];
      return proof ? { proof } : more ? { next: more } : undefined;
    },
  };
}

function noInvitation(reason: string, flag: string): AppError {
  return new AppError("NOT_FOUND", `${reason} Nothing was done.`, `See \`linkedin invitations list${flag}\`.`);
}
