import { find, isEditor } from "../../agent/snapshot.ts";
import type { Baseline, Effect, Scene, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { type Composer, readComposers } from "../readers/composer.ts";
import { holdsText } from "../readers/conversation.ts";
import { dialogsOf, offersPremium } from "../readers/dialogs.ts";
import { isKeyOf, memberIdOf } from "../readers/names.ts";
import { readTopCard } from "../readers/top-card.ts";
import { addressedBy, composeUrl, plannedUrl } from "../urls.ts";
import { wordFor } from "../vocabulary/index.ts";
import {
  composerEffect,
  composerRecipe,
  composerScope,
  MESSAGE_PROOF,
  MESSAGE_TEXT,
  messageKey,
  usualSend,
} from "./composing.ts";
import { unknownControl } from "./dead-ends.ts";
import { greetingCautions } from "./greeting.ts";
import type { TaskKind } from "./kind.ts";
import {
  cardControl,
  cardEffect,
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

export const message: TaskKind = {
  noun: "message",
  subjectLabel: "To",
  text: MESSAGE_TEXT,
  parseSubject: parseOtherPerson,
  create: ({ subject, text = "" }) => messageTask(subject, text),
  done: (name) => `Message sent to ${name}`,
  duplicateKey: messageKey,
  cautions: ({ text }, { name }) => greetingCautions("message", text, name),
};

/** Sends `text` to the person at `url`, in a composer that is addressed to them alone. */
export function messageTask(url: string, text: string): Task {
  return {
    verb: "message",
    text,
    startUrl: url,
    goal: "Send {{name}} the message {{text}}.",
    identify: (page) => identifyPerson(page, url),
    lacksAlias: (subject) => !memberIdOf(subject),

    precondition(scene) {
      if (scene.subject.url === scene.account.url) throw notConnected("That is your own profile.");
      if (inComposer(scene) && wantsPayment(scene)) {
        throw notConnected(`LinkedIn offers InMail or Premium in place of a message to ${scene.subject.name}.`);
      }
      return undefined;
    },

    scope(scene) {
      if (!inComposer(scene)) return cardScope(scene);
      const composer = composerOf(scene);
      return composer && composerScope(composer);
    },

    detour,

    effectOf(control, scene) {
      if (inComposer(scene)) return composerEffect(control);
      const link = composeLink(scene);
      const standIn: Effect = link ? { kind: "standIn", act: "message", url: link } : { kind: "unknown" };
      return cardEffect(control, scene, {
        act: "message",
        known: { kind: "read", act: "message", loadsPage: control.role === "link" },
        standIn,
      });
    },

    forbids: (name, subject) => isOffLimits(name, subject, ["connect", "sendWithoutNote"]),

    route(address, scene) {
      const target = plannedUrl(address);
      if (isOwnProfile(target, scene.subject)) return routeToProfile(scene);
      const [link, ids = []] = [composeLink(scene), addressedBy(target)];
      if (!link || ids.length === 0 || !ids.every((id) => isKeyOf(scene.subject, id))) return undefined;
      return scene.trail.at(-1)?.opened === link ? [] : [{ type: "navigate", url: link }];
    },

    recipe(scene, scope) {
      if (scope.form) return composerRecipe(scene, scope);
      const [opener, more] = [cardControl(scene, "message"), openMore(scene)];
      if (opener) return { now: [click(opener)], later: usualSend(scene) };
      const usual = [click({ role: "button", name: wordFor("message", scene.page.language) }), ...usualSend(scene)];
      // A connection always has Message in the card itself, so there it has a name that is not known.
      return { now: more && !isConnected(scene) ? [more] : [], later: usual };
    },

    deadEnd(scene) {
      const { name } = scene.subject;
      if (composerOf(scene)) return unknownControl("Send button", scene);
      const state = readTopCard(scene.first)?.state;
      if (state !== "connected" && state !== "unknown") return notConnected(`You are not connected to ${name}.`);
      if (!inComposer(scene)) return unknownControl("Message button", scene);
      return new AppError(
        "LINKEDIN_CHANGED",
        `No message box appeared that is provably addressed to ${name} alone. Nothing was typed or sent.`,
        "Close other chats on the site and try again.",
      );
    },

    baseline(scene, hasWaited) {
      const composer = composerOf(scene);
      return composer?.messages.at(-1)?.id ?? (composer && !composer.hasHeader && hasWaited ? null : undefined);
    },

    refusal: () => undefined,

    evidence(scene, baseline) {
      const opener = cardControl(scene, "message");
      const link = inComposer(scene) ? detour(scene) : opener ? undefined : composeLink(scene);
      if (link) return { next: { type: "navigate", url: link } };
      if (!inComposer(scene)) return opener && { next: click(opener) };
      const isThere = readComposers(scene).some(
        (composer) => composer.recipient === "proven" && showsOurs(composer, text, baseline, scene),
      );
      return isThere ? { proof: MESSAGE_PROOF } : undefined;
    },
  };
}

function inComposer(scene: Scene): boolean {
  return isPast("message", scene);
}

function isConnected({ first }: Scene): boolean {
  return readTopCard(first)?.state === "connected";
}

function composeLink({ subject }: Scene): string | undefined {
  const id = memberIdOf(subject);
  return id && composeUrl(id);
}

function composerOf(scene: Scene): Composer | undefined {
  const theirs = readComposers(scene).filter((composer) => composer.recipient === "proven" && !isPaid(composer, scene));
  return theirs.find(({ inMain }) => inMain) ?? theirs.at(-1);
}

function isPaid({ isInMail, hasField }: Composer, scene: Scene): boolean {
  return isInMail || (hasField && !isConnected(scene));
}

/** A chip holds only a name. On the compose link made from their id, it is theirs. */
function detour(scene: Scene): string | undefined {
  const link = composeLink(scene);
  if (!inComposer(scene) || scene.trail.some(({ opened }) => opened === link) || composerOf(scene)) return undefined;
  return readComposers(scene).some(({ recipient }) => recipient === "named") ? link : undefined;
}

function wantsPayment(scene: Scene): boolean {
  if (composerOf(scene)) return false;
  const connected = isConnected(scene);
  if (
    readComposers(scene).some((composer) => isPaid(composer, scene) && (composer.recipient !== "another" || !connected))
  )
    return true;
  const main = addressedBy(scene.page.url) ? find(scene.page.root, ({ role }) => role === "main") : undefined;
  const offers = [...dialogsOf(scene.page), ...(main ? [main] : [])];
  return !connected && offers.some((offer) => offersPremium(offer) && !find(offer, isEditor));
}

/** With nothing seen before the write, ours must be the whole conversation: else an older twin could pass for it. */
function showsOurs({ messages }: Composer, text: string, baseline: Baseline, { account, subject }: Scene): boolean {
  const last = messages.findIndex(({ id }) => id === baseline);
  const later = (baseline === null ? messages.length === 1 : last >= 0) ? messages.slice(last + 1) : [];
  const isOurs = (author: string): boolean =>
    memberIdOf(account) ? isKeyOf(account, author) : !isKeyOf(subject, author);
  return later.some((seen) => seen.author?.key && isOurs(seen.author.key) && holdsText(seen, text));
}

function notConnected(reason: string): AppError {
  return new AppError(
    "NOT_CONNECTED",
    `${reason} Nothing was sent.`,
    "Messages go to connections only. Invite them with `linkedin connect`.",
  );
}
