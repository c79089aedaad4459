import { clickOn } from "../../agent/plan.ts";
import type { Baseline, Place, Seen, Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { find, isEditor } from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { isKeyOf, memberIdOf } from "../people/names.ts";
import {
  cardControl,
  identifyPerson,
  isOffLimits,
  openMore,
  parseOtherPerson,
  profileCard,
  usualClick,
} from "../profile/card-place.ts";
import { readTopCard } from "../profile/top-card.ts";
import { dialogsOf, offersPremium } from "../reading/dialogs.ts";
import { conversationOfMessage, toPerson } from "../requests/facts.ts";
import { unknownControl } from "../tasks/dead-ends.ts";
import { greetingCautions } from "../tasks/greeting.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { attachmentOf, attachmentRows, type Upload } from "../tasks/uploads.ts";
import { addressedBy, composeUrl, plannedUrl } from "../urls.ts";
import { cardButtons } from "../words/write-gaps.ts";
import { type Composer, readComposers } from "./composer.ts";
import {
  checkAttachment,
  MESSAGE_TEXT,
  messageComposer,
  messageKey,
  messageParts,
  proofIn,
  sendButton,
  usualSend,
} from "./composer-place.ts";
import { holdsText } from "./conversation.ts";
import type { ReadMessage } from "./messages.ts";

const messageButton = cardButtons(["connected", "unknown"], "message");

export const message: TaskKind = {
  noun: "message",
  subjectLabel: "To",
  text: MESSAGE_TEXT,
  parseSubject: parseOtherPerson,
  create: (request) => messageTask(request.subject, request.text ?? "", attachmentOf(request)),
  check: checkAttachment,
  rows: attachmentRows,
  gaps: { preparing: [messageButton, sendButton], unproven: [messageButton] },
  done: (name) => `Message sent to ${name}`,
  duplicateKey: messageKey,
  cautions: ({ text }, { name }) => greetingCautions("message", text, name),
};

/** Sends `text` to the person at `url`, in a composer that is addressed to them alone. */
export function messageTask(url: string, text: string, file?: Upload): Task {
  const composer: Place = {
    ...messageComposer(text, file, composerOf),
    detour,
    route(address, seen) {
      const [link, ids = []] = [composeLink(seen), addressedBy(plannedUrl(address))];
      if (!link || ids.length === 0 || !ids.every((id) => isKeyOf(seen.subject, id))) return undefined;
      return seen.trail.at(-1)?.opened === link ? [] : [{ type: "navigate", url: link }];
    },
    deadEnd: (seen) =>
      deadEnd(
        seen,
        new AppError(
          "LINKEDIN_CHANGED",
          `No message box appeared that is clearly addressed to ${seen.subject.name} alone.`,
          "Close other chats on the site and try again.",
        ),
      ),
  };
  /** In each box that is theirs. */
  const newMessages = (seen: Seen, baseline: Baseline): ReadMessage[][] =>
    readComposers(seen)
      .filter(({ recipient }) => recipient === "proven")
      .map((box) => oursSince(baseline, box, seen, file ? 2 : 1));
  return {
    verb: "message",
    text,
    details: file && { attachment: file },
    start: url,
    goal: "Send {{name}} the message {{text}}.",
    identify: (page) => identifyPerson(page, url),
    lacksAlias: (subject) => !memberIdOf(subject),

    status(seen) {
      if (seen.subject.url === seen.account.url) throw notConnected("That is your own profile.");
      if (seen.place !== composer || !wantsPayment(seen)) return undefined;
      throw notConnected(`LinkedIn offers InMail or Premium in place of a message to ${seen.subject.name}.`);
    },

    places: [cardWithMessage(composer), composer],
    forbids: (name, subject) => isOffLimits(name, subject, ["connect", "sendWithoutNote"]),

    parts(seen) {
      // A message that continues a conversation names only that, and only the messages in the box tell which it is.
      const conversation = (composerOf(seen)?.messages ?? []).flatMap(({ id }) => conversationOfMessage(id));
      return messageParts(seen, { ...toPerson(seen.subject), conversation }, text, file);
    },

    baseline(seen) {
      const box = composerOf(seen);
      return box?.messages.at(-1)?.id ?? (box && !box.hasHeader ? null : undefined);
    },

    evidence(seen, baseline) {
      const [opener, isOpen] = [cardControl(seen, "message"), seen.place === composer];
      const link = isOpen ? detour(seen)?.goTo : opener ? undefined : composeLink(seen);
      if (link) return { type: "navigate", url: link };
      if (!isOpen) return opener && clickOn(opener);
      return newMessages(seen, baseline)
        .map((ours) => proofIn(ours, text, file))
        .find(Boolean);
    },

    copies: (seen, baseline) =>
      Math.max(0, ...newMessages(seen, baseline).map((ours) => ours.filter((sent) => holdsText(sent, text)).length)),
  };
}

function cardWithMessage(composer: Place): Place {
  return {
    ...profileCard({
      act: "message",
      effect: ({ role }) => ({ kind: "read", act: "message", to: composer, loadsPage: role === "link" }),
      ifRenamed(seen) {
        const url = composeLink(seen);
        return url ? { kind: "standIn", act: "message", to: composer, url } : { kind: "unknown" };
      },
    }),
    recipe(seen) {
      const [opener, more, later] = [cardControl(seen, "message"), openMore(seen), usualSend(seen)];
      if (opener) return { now: [clickOn(opener)], later };
      // A connection's Message is never under More. If it is not in the card, it has a name that is not known.
      return { now: more && !isConnected(seen) ? [more] : [], later: [usualClick("message", seen), ...later] };
    },
    deadEnd: (seen) => deadEnd(seen, unknownControl("Message button", seen)),
  };
}

function deadEnd(seen: Seen, otherwise: AppError): AppError {
  if (composerOf(seen)) return unknownControl("Send button", seen);
  const state = readTopCard(seen.first)?.state;
  return state === "connected" || state === "unknown"
    ? otherwise
    : notConnected(`You are not connected to ${seen.subject.name}.`);
}

function isConnected({ first }: Seen): boolean {
  return readTopCard(first)?.state === "connected";
}

function composeLink({ subject }: Seen): string | undefined {
  const id = memberIdOf(subject);
  return id && composeUrl(id);
}

function composerOf(seen: Seen): Composer | undefined {
  const theirs = readComposers(seen).filter((composer) => composer.recipient === "proven" && !isPaid(composer, seen));
  return theirs.find(({ inMain }) => inMain) ?? theirs.at(-1);
}

function isPaid({ isInMail, hasField }: Composer, seen: Seen): boolean {
  return isInMail || (hasField && !isConnected(seen));
}

/** A recipient's chip shows only a name, which a namesake could share. The compose link made from their id settles it. */
function detour(seen: Seen): { goTo: string } | undefined {
  const link = composeLink(seen);
  if (!link || seen.trail.some(({ opened }) => opened === link) || composerOf(seen)) return undefined;
  return readComposers(seen).some(({ recipient }) => recipient === "named") ? { goTo: link } : undefined;
}

function wantsPayment(seen: Seen): boolean {
  if (composerOf(seen)) return false;
  const connected = isConnected(seen);
  if (
    readComposers(seen).some((composer) => isPaid(composer, seen) && (composer.recipient !== "another" || !connected))
  )
    return true;
  const main = addressedBy(seen.page.url) ? find(seen.page.root, ({ role }) => role === "main") : undefined;
  const offers = [...dialogsOf(seen.page), ...(main ? [main] : [])];
  return !connected && offers.some((offer) => offersPremium(offer) && !find(offer, isEditor));
}

/** With nothing seen before the write, our `count` messages must be the whole conversation: else an older twin could pass for it. */
function oursSince(
  baseline: Baseline,
  { messages }: Composer,
  { account, subject }: Seen,
  count: number,
): ReadMessage[] {
  const last = messages.findIndex(({ id }) => id === baseline);
  const later = (baseline === null ? messages.length <= count : last >= 0) ? messages.slice(last + 1) : [];
  const isOurs = (author: string): boolean =>
    memberIdOf(account) ? isKeyOf(account, author) : !isKeyOf(subject, author);
  return later.filter(({ author }) => author?.key && isOurs(author.key));
}

function notConnected(reason: string): AppError {
  return new AppError("NOT_CONNECTED", reason, [
    "Messages go to connections only.",
    say`Invite them with ${step("connect")}.`,
  ]);
}
