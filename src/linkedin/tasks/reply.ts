import type { Premise, Scene, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { parseThread } from "../pasted-links.ts";
import { type Composer, readComposers } from "../readers/composer.ts";
import { bodyOf, holdsText } from "../readers/conversation.ts";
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
  return {
    participants: participants
      .map(({ url }) => url)
      .sort()
      .join(" "),
    lastMessage: messages.at(-1)?.id ?? "",
    ...(received && { received: bodyOf(received) }),
  };
}

/** The box under the thread's own messages, while its participants are those that were read at the start. */
function composerOf(scene: Scene): Composer | undefined {
  const isSame = paneOf(scene)?.participants.every(({ url }) => scene.subject.aliases.includes(url));
  return isSame ? readComposers(scene).find(({ inMain, hasHeader }) => inMain && hasHeader) : undefined;
}

/** Sends `text` in the conversation at `url`, as long as that still ends as it did in the `approved` preview. */
function replyTask(url: string, text: string, approved: Premise | undefined): Task {
  const checkUnchanged = (scene: Scene): void => {
    const now = premiseOf(scene);
    if (!approved || !now || (now.lastMessage === approved.lastMessage && now.participants === approved.participants))
      return;
    throw new AppError(
      "THREAD_CHANGED",
      "The conversation has a new message, or other participants, since you approved the reply. Nothing was sent.",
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
      const participants = readThreadPane(page, account)?.participants;
      const links = participants?.map((other) => other.url) ?? [];
      const name = participants?.map((other) => other.name).join(", ");
      return name === undefined ? undefined : { name, url, aliases: [url, ...links], description: links.join(" ") };
    },

    precondition(scene) {
      checkUnchanged(scene);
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
