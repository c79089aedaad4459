import type { Party, Premise, Scene, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { parseThread } from "../pasted-links.ts";
import { type Composer, readComposers } from "../readers/composer.ts";
import { holdsText } from "../readers/conversation.ts";
import { contentOf, describeAttachment } from "../readers/message-content.ts";
import { checkStillAtThread, isMine, readThreadPane, type ThreadPane } from "../readers/thread-pane.ts";
import { plannedUrl, threadIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { composerEffect, composerRecipe, composerScope, MESSAGE_PROOF, MESSAGE_TEXT, messageKey } from "./composing.ts";
import { unknownControl } from "./dead-ends.ts";
import { greetingCautions } from "./greeting.ts";
import type { TaskKind } from "./kind.ts";

export const reply: TaskKind = {
  noun: "reply",
  subjectLabel: "To",
  text: MESSAGE_TEXT,
  parseSubject: parseThread,
  create: ({ subject, text = "" }, approved) => replyTask(subject, text, approved),
  rows: (_request, premise) => [
    {
      label: "Received",
      lines: [premise?.received === undefined ? { text: "nothing yet" } : { text: premise.received, style: "exact" }],
    },
  ],
  // An open conversation shows a new message only if the site pushes it.
  keptPageMs: 30_000,
  done: (name) => `Reply sent to ${name}`,
  duplicateKey: messageKey,
  cautions: ({ text }, { name }) => greetingCautions("message", text, name),
};

function paneOf({ page, account, subject }: Scene): ThreadPane | undefined {
  const pane = readThreadPane(page, account);
  return pane?.url === subject.url ? pane : undefined;
}

function premiseOf(scene: Scene): Premise | undefined {
  const pane = paneOf(scene);
  if (!pane) return undefined;
  const { participants, messages } = pane;
  const received = messages.findLast(({ author }) => !isMine(author, scene.account, participants));
  const content = received && contentOf(received);
  return {
    participants: linksOf(pane).sort().join(" "),
    ...(pane.words && { header: pane.words }),
    lastMessage: messages.at(-1)?.id ?? "",
    ...(content && {
      received: content.text || (content.attachments ?? []).map((held) => `[${describeAttachment(held)}]`).join("\n"),
    }),
  };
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
      "The conversation has no header that says who is in it. Nothing was sent.",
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
  return now.received === approved.received
    ? undefined
    : "The message that you are answering has been edited or deleted";
}

/** The box under the thread's own messages, while its participants are those that were read at the start. */
function composerOf(scene: Scene): Composer | undefined {
  const pane = paneOf(scene);
  const isSame = pane && linksOf(pane).every((link) => scene.subject.aliases.includes(link));
  return isSame ? readComposers(scene).find(({ inMain, hasHeader }) => inMain && hasHeader) : undefined;
}

/** Sends `text` in the conversation at `url`, as long as that still ends as it did in the `approved` preview. */
function replyTask(url: string, text: string, approved: Premise | undefined): Task {
  const checkUnchanged = (scene: Scene): void => {
    const now = premiseOf(scene);
    const change = approved && now && changeBetween(approved, now);
    if (!change) return;
    throw new AppError(
      "THREAD_CHANGED",
      `${change} since you approved the reply. Nothing was sent.`,
      `Read it with \`linkedin thread ${url}\`, and reply again.`,
    );
  };
  return {
    verb: "reply",
    text,
    startUrl: url,
    goal: "Send the message {{text}} in the open conversation with {{name}}.",

    identify(page, account) {
      checkStillAtThread(page, url);
      const pane = readThreadPane(page, account);
      return pane && recipientsOf(pane);
    },

    precondition(scene) {
      checkUnchanged(scene);
      if (paneOf(scene)?.isSponsored && !composerOf(scene)) {
        throw new AppError(
          "NOT_CONNECTED",
          "This is a sponsored message, which has no box to reply in. Nothing was sent.",
          "If you mean to press one of its buttons, open it in your own browser.",
        );
      }
      if (!composerOf(scene)?.isInMail) return undefined;
      throw new AppError(
        "NOT_CONNECTED",
        "This conversation offers only an InMail, which may cost a credit. Nothing was sent.",
        "Reply on the site if you mean to spend one.",
      );
    },

    scope(scene) {
      const composer = composerOf(scene);
      return composer && composerScope(composer);
    },

    effectOf: composerEffect,
    forbids: (name) => says("otherAct", name),
    route: (address) => (threadIdOf(plannedUrl(address)) === threadIdOf(url) ? [] : undefined),
    recipe: composerRecipe,

    deadEnd: (scene) =>
      composerOf(scene)
        ? unknownControl("Send button", scene)
        : new AppError(
            "LINKEDIN_CHANGED",
            "This conversation has no box to reply in. Nothing was sent.",
            "Open it in your own browser to see what it offers.",
          ),

    premise: premiseOf,

    baseline(scene) {
      checkUnchanged(scene);
      return premiseOf(scene)?.lastMessage;
    },

    refusal: () => undefined,

    evidence(scene, baseline) {
      const { messages = [], participants = [] } = paneOf(scene) ?? {};
      const last = messages.findIndex(({ id }) => id === baseline);
      const later = last < 0 ? [] : messages.slice(last + 1);
      const isThere = later.some((seen) => isMine(seen.author, scene.account, participants) && holdsText(seen, text));
      return isThere ? { proof: MESSAGE_PROOF } : undefined;
    },
  };
}
