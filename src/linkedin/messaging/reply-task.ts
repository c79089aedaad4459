import type { Baseline, Party, Place, Premise, Seen, Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { say, step } from "../../text/advice.ts";
import { parseThread } from "../pasted-links.ts";
import { conversationIds, memberIds } from "../requests/facts.ts";
import { unknownControl } from "../tasks/dead-ends.ts";
import { greetingCautions } from "../tasks/greeting.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { attachmentOf, attachmentRows, type Upload } from "../tasks/uploads.ts";
import { plannedUrl, threadIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type Composer, readComposers } from "./composer.ts";
import {
  checkAttachment,
  MESSAGE_TEXT,
  messageComposer,
  messageKey,
  messageParts,
  proofIn,
  sendButton,
} from "./composer-place.ts";
import { holdsText } from "./conversation.ts";
import { type Content, describeAttachment } from "./message-content.ts";
import type { ReadMessage } from "./messages.ts";
import { checkStillAtThread, isMine, readThreadPane, saidIn, type ThreadPane } from "./thread-pane.ts";

export const reply: TaskKind = {
  noun: "reply",
  subjectLabel: "To",
  text: MESSAGE_TEXT,
  parseSubject: parseThread,
  create: (request, approved) => replyTask(request.subject, request.text ?? "", attachmentOf(request), approved),
  gaps: { preparing: [sendButton] },
  check: checkAttachment,
  rows: (request, premise) => [
    ...(premise?.quote ? [{ label: "Quoted", lines: [{ text: premise.quote, style: "exact" as const }] }] : []),
    {
      label: "Received",
      lines: [premise?.received === undefined ? { text: "nothing yet" } : { text: premise.received, style: "exact" }],
    },
    ...attachmentRows(request),
  ],
  // An open conversation shows a new message only if the site pushes it.
  keptPageMs: 30_000,
  done: (name) => `Reply sent to ${name}`,
  duplicateKey: messageKey,
  cautions: ({ text }, { name }) => greetingCautions("message", text, name),
};

function paneOf({ page, account, subject }: Seen): ThreadPane | undefined {
  const pane = readThreadPane(page, account);
  return pane?.url === subject.url ? pane : undefined;
}

function premiseOf(seen: Seen, approved: Premise | undefined): Premise | undefined {
  const pane = paneOf(seen);
  if (!pane) return undefined;
  const { participants, messages } = pane;
  const received = messages.findLast(({ author }) => !isMine(author, seen.account, participants));
  const said = received && saidIn(received, pane, seen.account);
  // An approval from an earlier version has hashed the quote as the start of the text.
  const isJoined = said?.quote && approved && !approved.quote;
  const content = isJoined ? { text: `${said.quote}\n${said.text}`.trim() } : said;
  return {
    participants: linksOf(pane).sort().join(" "),
    ...(pane.words && { header: pane.words }),
    lastMessage: messages.at(-1)?.id ?? "",
    ...(content && { received: receivedText(content) }),
    ...(content?.quote && { quote: content.quote }),
  };
}

/** Approvals are stored with this text, and a picture without a name has always been worded as `unknown` in it. */
function receivedText({ text, attachments = [] }: Content): string {
  const named = attachments.filter(({ kind, name }) => kind !== "image" || name);
  const shown = named.length > 0 ? named : [{ kind: "unknown" } as const];
  return text || shown.map((held) => `[${describeAttachment(held)}]`).join("\n");
}

function linksOf({ participants }: ThreadPane): string[] {
  return participants.flatMap(({ url }) => url ?? []);
}

/** Whom a reply goes to. Where the header does not name everybody, those who wrote must not pass for all of them. */
function recipientsOf(pane: ThreadPane): Party {
  const { url, participants, isComplete, words } = pane;
  if (!isComplete && !words) {
    throw new AppError(
      "LINKEDIN_CHANGED",
      "The conversation has no header that says who is in it.",
      "Reply in your own browser.",
    );
  }
  const names = participants.map(({ name }) => name).join(", ");
  const about = isComplete ? words && `The header says: ${words}` : "The header does not name everybody who gets this.";
  const links = linksOf(pane);
  return {
    name: isComplete ? names : (words ?? names),
    url,
    aliases: [url, ...links],
    description: [about, ...links].filter(Boolean).join(" "),
  };
}

/** What has happened to the conversation since the preview, if anything. */
function changeBetween(approved: Premise, now: Premise): string | undefined {
  if (now.lastMessage !== approved.lastMessage) return "The conversation has a new message, or has lost one,";
  if (now.participants !== approved.participants || now.header !== approved.header)
    return "The conversation has other participants, or another name,";
  return now.received === approved.received && now.quote === approved.quote
    ? undefined
    : "The message that you are answering has been edited or deleted";
}

/** The box under the thread's own messages, while its participants are those that were read at the start. */
function composerOf(seen: Seen): Composer | undefined {
  const pane = paneOf(seen);
  const isSame = pane && linksOf(pane).every((link) => seen.subject.aliases.includes(link));
  return isSame ? readComposers(seen).find(({ inMain, hasHeader }) => inMain && hasHeader) : undefined;
}

/** Sends `text` in the conversation at `url`, as long as that still ends as it did in the `approved` preview. */
function replyTask(url: string, text: string, file: Upload | undefined, approved: Premise | undefined): Task {
  const checkUnchanged = (seen: Seen): void => {
    const now = premiseOf(seen, approved);
    const change = approved && now && changeBetween(approved, now);
    if (!change) return;
    throw new AppError(
      "THREAD_CHANGED",
      `${change} since you approved the reply.`,
      say`Read it with ${step("thread", url)}, and reply again.`,
    );
  };
  const composer: Place = {
    ...messageComposer(text, file, composerOf),
    route: (address) => (threadIdOf(plannedUrl(address)) === threadIdOf(url) ? [] : undefined),
    deadEnd: (seen) =>
      composerOf(seen)
        ? unknownControl("Send button", seen)
        : new AppError(
            "LINKEDIN_CHANGED",
            "This conversation has no box to reply in.",
            "Open it in your own browser to see what it offers.",
          ),
  };
  return {
    verb: "reply",
    text,
    details: file && { attachment: file },
    start: url,
    goal: "Send the message {{text}} in the open conversation with {{name}}.",

    identify(page, account) {
      checkStillAtThread(page, url);
      const pane = readThreadPane(page, account);
      return pane && recipientsOf(pane);
    },

    status(seen) {
      checkUnchanged(seen);
      if (paneOf(seen)?.isSponsored && !composerOf(seen)) {
        throw new AppError(
          "NOT_CONNECTED",
          "This is a sponsored message, which has no box to reply in.",
          "If you mean to press one of its buttons, open it in your own browser.",
        );
      }
      if (!composerOf(seen)?.isInMail) return undefined;
      throw new AppError(
        "NOT_CONNECTED",
        "This conversation offers only an InMail, which may cost a credit.",
        "Reply on the site if you mean to spend one.",
      );
    },

    places: [composer],
    forbids: (name) => says("otherAct", name),
    premise: (seen) => premiseOf(seen, approved),

    parts(seen) {
      const to = { conversation: conversationIds(threadIdOf(url)), person: memberIds(seen.subject.aliases) };
      return messageParts(seen, to, text, file);
    },

    baseline(seen) {
      checkUnchanged(seen);
      return premiseOf(seen, approved)?.lastMessage;
    },

    evidence: (seen, baseline) => proofIn(oursSince(baseline, seen), text, file),
    copies: (seen, baseline) => oursSince(baseline, seen).filter((sent) => holdsText(sent, text)).length,
  };
}

function oursSince(baseline: Baseline, seen: Seen): ReadMessage[] {
  const { messages = [], participants = [] } = paneOf(seen) ?? {};
  const last = messages.findIndex(({ id }) => id === baseline);
  const later = last < 0 ? [] : messages.slice(last + 1);
  return later.filter(({ author }) => isMine(author, seen.account, participants));
}
