import { type ClickOptions, click } from "../../agent/commits/click.ts";
import { clickOn } from "../../agent/plan.ts";
import { LIST_END, type Place, type Seen, type Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { type Control, controlsIn, isClickable, isDialog } from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { degreeOnCard } from "../people/degree-gap.ts";
import { namesAnother } from "../profile/card-controls.ts";
import {
  cardControl,
  cardOf,
  identifyPerson,
  isOwnProfile,
  openMore,
  parseOtherPerson,
} from "../profile/card-place.ts";
import { newNotices } from "../reading/dialogs.ts";
import type { List } from "../reading/list.ts";
import { valueOn } from "../reading/reader.ts";
import { ACTS, toPerson } from "../requests/facts.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { plannedUrl, profileLink, RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "../urls.ts";
import { isLabelled, knowsWord, says, wordFor } from "../vocabulary/index.ts";
import { cardButtons, sureButton } from "../words/write-gaps.ts";
import { emptyList, invitationRow } from "./gaps.ts";
import { type InvitationRow, invitationList, type Tabs } from "./list.ts";

export const accept: TaskKind = {
  noun: "acceptance of an invitation",
  subjectLabel: "Person",
  parseSubject: parseOtherPerson,
  create: ({ subject }) => acceptTask(subject),
  gaps: {
    preparing: [invitationRow("accept", "ignore")],
    proving: [(seen) => degreeOnCard(cardOf(seen), ["firstDegree"])],
  },
  done: (name) => `Accepted the invitation from ${name}`,
};

export const ignore: TaskKind = {
  noun: "ignoring of an invitation",
  subjectLabel: "Person",
  parseSubject: parseOtherPerson,
  create: ({ subject }) => ignoreTask(subject),
  cautions: () => ["The invitation is removed, and cannot be accepted afterwards. They are not told."],
  gaps: { preparing: [invitationRow("ignore", "accept")], proving: [invitationRow("ignore", "accept"), emptyList] },
  done: (name) => `Ignored the invitation from ${name}`,
};

export const withdraw: TaskKind = {
  noun: "withdrawal of an invitation",
  subjectLabel: "Person",
  parseSubject: parseOtherPerson,
  create: ({ subject }) => withdrawTask(subject),
  cautions: (_request, { name }) => [
    `After a withdrawal you must wait up to three weeks before you can invite ${name} again.`,
  ],
  gaps: {
    preparing: [invitationRow("withdraw")],
    answering: [sureButton("withdraw")],
    proving: [cardButtons(["not_connected", "unknown"], "connect", "pending")],
  },
  done: (name) => `Withdrew the invitation to ${name}`,
};

/** What accepting, ignoring and withdrawing differ in. */
interface Response extends ClickOptions {
  verb: "accept" | "ignore" | "withdraw";
  /** The control on their profile, and else the list that has one. */
  cardAct: "accept" | "ignore" | "pending";
  listUrl: string;
  /** What their profile shows once it is done. Without it, the proof is that the invitation has gone. */
  proof?(seen: Seen): string | undefined;
  /** Refuses what their profile shows to be impossible. */
  check(seen: Seen): void;
}

function acceptTask(url: string): Task {
  return answerTask(url, {
    verb: "accept",
    cardAct: "accept",
    listUrl: RECEIVED_INVITATIONS_URL,
    proof: (seen) => (cardOf(seen)?.state === "connected" ? "their profile shows that you are connected" : undefined),
    check(seen) {
      if (cardOf(seen)?.state === "pending")
        throw noInvitation(`It is you who have invited ${seen.subject.name}.`, "received");
    },
  });
}

function ignoreTask(url: string): Task {
  return answerTask(url, {
    verb: "ignore",
    cardAct: "ignore",
    listUrl: RECEIVED_INVITATIONS_URL,
    check(seen) {
      const [state, { name }] = [cardOf(seen)?.state, seen.subject];
      if (state === "connected") throw noInvitation(`You are connected to ${name} already.`, "received");
      if (state === "pending") throw noInvitation(`It is you who have invited ${name}.`, "received");
    },
  });
}

function withdrawTask(url: string): Task {
  return answerTask(url, {
    verb: "withdraw",
    cardAct: "pending",
    listUrl: SENT_INVITATIONS_URL,
    proof: (seen) =>
      cardControl(seen, "connect") && cardOf(seen)?.state === "not_connected"
        ? "their profile offers Connect, so no invitation is pending"
        : undefined,
    check(seen) {
      const [state, { name }] = [cardOf(seen)?.state, seen.subject];
      if (state === "connected") throw noInvitation(`You are connected to ${name} already.`, "sent");
      if (state === "incoming") throw noInvitation(`It is ${name} who has invited you.`, "sent");
    },
    areYouSure: { name: "Withdraw", find: findWithdraw },
  });
}

/** Ignore has one longer name on a profile and another in the list, and only the one may have been learned. */
function isOwnAct(name: string, verb: Response["verb"]): boolean {
  return says(verb, name) || (verb === "ignore" && says(verb, name.split(" ")[0] ?? ""));
}

function findWithdraw({ page, first, subject }: Seen): Control | undefined {
  return newNotices(page, first)
    .filter(isDialog)
    .flatMap(controlsIn)
    .find((control) => isClickable(control) && isLabelled("withdraw", control) && !namesAnother(control.name, subject));
}

/** One click, on the person's own card. Where that has no such control, on their row in the list of invitations. */
function answerTask(url: string, response: Response): Task {
  const listOn = ({ page }: Seen): List<InvitationRow, Tabs> | undefined =>
    page.url.startsWith(response.listUrl) ? valueOn(invitationList, page) : undefined;
  const rowOf = (seen: Seen): InvitationRow | undefined =>
    listOn(seen)?.rows.find((row) => seen.subject.aliases.includes(row.url));
  const buttonOf = (seen: Seen): Control | undefined => rowOf(seen)?.[response.verb === "ignore" ? "ignore" : "answer"];
  const isAtEnd = ({ trail }: Seen): boolean => trail.findLast(({ act, opened }) => act ?? opened)?.act === LIST_END;
  const otherTab = (seen: Seen): Control | undefined =>
    response.verb !== "withdraw" && seen.trail.every(({ act }) => act !== "tab")
      ? listOn(seen)?.extra.otherTab
      : undefined;
  const loadMore = (seen: Seen): Control | undefined => [listOn(seen)?.more].find((more) => typeof more === "object");
  const furtherRows = (seen: Seen): Control | undefined =>
    isAtEnd(seen) ? (loadMore(seen) ?? otherTab(seen)) : undefined;
  /** A row that could not be read may be the subject's, unless it links to somebody else. */
  const isUnread = (seen: Seen): boolean =>
    listOn(seen)?.entries.some(({ row, key }) => !row && (seen.subject.aliases.includes(key) || !profileLink(key))) ??
    false;
  const noButton = (seen: Seen): AppError => unreadControl(`${wordFor(response.verb, "en")} button`, seen);
  const both: Pick<Place, "recipe" | "deadEnd" | "commit"> = {
    recipe: (_seen, { controls }) => ({ now: controls.map(clickOn) }),
    deadEnd: noButton,
    commit: click(response),
  };

  // The card's click is followed by the site's question. The list shows the word that answers it before any click.
  const usesCard = (seen: Seen): boolean =>
    cardControl(seen, response.cardAct) !== undefined &&
    (!response.areYouSure || knowsWord(response.verb, seen.page.language));
  const card: Place = {
    ...both,
    name: "profile card",
    detour: (seen) => (cardOf(seen) && !usesCard(seen) ? { goTo: response.listUrl } : undefined),
    find(seen) {
      const [control, more] = [cardControl(seen, response.cardAct), cardControl(seen, "more")];
      // More is in scope only for the evidence: while preparing, a card without the control leads to the list.
      return control
        ? { text: [seen.subject.name], controls: [control], form: {} }
        : more && { text: [], controls: [more] };
    },
    effectOf(control, seen) {
      if (control === cardControl(seen, response.cardAct)) return { kind: "commit" };
      return control === cardControl(seen, "more") ? { kind: "read", act: "more" } : { kind: "otherAct" };
    },
    route: (address, { subject }) => (isOwnProfile(plannedUrl(address), subject) ? [] : undefined),
  };

  const list: Place = {
    ...both,
    name: "list of invitations",
    detour: (seen) => (listOn(seen) && !rowOf(seen) && !isAtEnd(seen) ? "scroll" : undefined),
    find(seen) {
      const [row, further] = [rowOf(seen), furtherRows(seen)];
      if (!row) return further && { text: [], controls: [further] };
      const button = buttonOf(seen);
      return button && { text: [seen.subject.name], controls: [button], form: { witnesses: row.link && [row.link] } };
    },
    effectOf(control, seen) {
      if (control === buttonOf(seen)) return { kind: "commit" };
      if (control !== furtherRows(seen)) return { kind: "otherAct" };
      return { kind: "read", act: control === otherTab(seen) ? "tab" : "batch", loadsPage: true };
    },
    route: (address) => (plannedUrl(address) === response.listUrl ? [] : undefined),
  };

  /** An invitation's absence proves something only in the place where it was seen before, which is the baseline. */
  const hasGone: Task["evidence"] = (seen, baseline) => {
    if (baseline === card.name) {
      const { state = "unknown", controls = [] } = cardOf(seen) ?? {};
      // A card whose buttons are yet to be drawn offers no Accept either.
      const isDrawn = controls.some(({ act }) => act !== "unknown");
      const isGone = isDrawn && !["incoming", "connected"].includes(state) && !cardControl(seen, "ignore");
      return isGone ? "their profile no longer offers Accept or Ignore, and you are not connected" : undefined;
    }
    // An invitation that was accepted has left the list too.
    if (cardOf(seen)?.state === "connected") return undefined;
    if (seen.place !== list) return { type: "navigate", url: response.listUrl };
    if (!listOn(seen) || rowOf(seen) || isUnread(seen)) return undefined;
    if (!isAtEnd(seen)) return { type: "scroll" };
    const { places = 0, total = 0, more } = listOn(seen) ?? {};
    if (!loadMore(seen) && (more || places < total)) return undefined;
    const further = furtherRows(seen);
    return further ? clickOn(further) : "your list of invitations, read to its end, no longer has theirs";
  };

  return {
    verb: response.verb,
    start: url,
    identify: (page) => identifyPerson(page, url),

    status(seen) {
      const proof = response.proof?.(seen);
      if (!proof) response.check(seen);
      if (!isAtEnd(seen) || rowOf(seen) || furtherRows(seen)) return proof;
      if (isUnread(seen)) throw noButton(seen);
      const [whose, list] = response.verb !== "withdraw" ? (["from", "received"] as const) : (["to", "sent"] as const);
      throw noInvitation(`No invitation ${whose} ${seen.subject.name} was found.`, list);
    },

    places: [card, list],
    forbids: (name, subject) =>
      namesAnother(name, subject) ||
      says("connect", name) ||
      (says("otherAct", name) && !isOwnAct(name, response.verb)),
    parts: ({ subject }) => [{ act: ACTS[response.verb], to: toPerson(subject) }],
    baseline: response.proof ? undefined : ({ place }) => place.name,
    evidence(seen, baseline) {
      if (!response.proof) return hasGone(seen, baseline);
      return (
        response.proof(seen) ??
        (response.verb === "withdraw" && !cardControl(seen, response.cardAct) ? openMore(seen) : undefined)
      );
    },
  };
}

function noInvitation(reason: string, list: "received" | "sent"): AppError {
  const listing = list === "sent" ? step("invitations list", "--sent") : step("invitations list");
  return new AppError("NOT_FOUND", reason, say`See ${listing}.`);
}
