import { clickOn, type Step } from "../../agent/plan.ts";
import type { Effect, Party, Place, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { fold } from "../../page/page-text.ts";
import type { Control, Snapshot } from "../../page/snapshot.ts";
import { parsePerson } from "../pasted-links.ts";
import { isKeyOf, memberIdOf } from "../people/names.ts";
import { isMemberId, OWN_PROFILE_URL, plannedUrl, profileLink } from "../urls.ts";
import { says, type Term, wordFor } from "../vocabulary/index.ts";
import { type CardAct, namesAnother } from "./card-controls.ts";
import { readTopCard, type TopCard } from "./top-card.ts";

const cards = new WeakMap<Seen, TopCard | undefined>();

export function parseOtherPerson(input: string): string {
  const url = parsePerson(input);
  if (url !== OWN_PROFILE_URL) return url;
  throw new AppError("INVALID_INPUT", "That link means your own profile.", "Give the other person's link.");
}

/** The person that `url` names, once their card and its actions are there. */
export function identifyPerson(page: Snapshot, url: string): Party | undefined {
  const card = readTopCard(page);
  if (!card || card.controls.length === 0) return undefined;
  const { person } = card;
  if (person.aliases.includes(url)) return person;
  // The site leads a member id to its slug, and a classic card may not repeat the id.
  if (isMemberId(profileLink(url)?.key ?? "") && !memberIdOf(person))
    return { ...person, aliases: [...person.aliases, url] };
  throw new AppError(
    "NOT_FOUND",
    `${url} leads to another profile: ${person.name}, ${person.url}.`,
    "If that is the person you mean, give that link.",
  );
}

/** The card on show, if it is the subject's. */
export function cardOf(seen: Seen): TopCard | undefined {
  if (!cards.has(seen)) {
    const card = readTopCard(seen.page, seen.trail.at(-1)?.act === "more");
    cards.set(seen, card && seen.subject.aliases.includes(card.person.url) ? card : undefined);
  }
  return cards.get(seen);
}

export function cardControl(seen: Seen, act: CardAct): Control | undefined {
  return cardOf(seen)?.controls.find((candidate) => candidate.act === act)?.control;
}

/** The control of the card that a task is after. */
interface Wanted {
  act: CardAct;
  effect(control: Control, seen: Seen): Effect;
  /** Where the vocabulary knows no such control, an unknown one may be it under another name. This is its effect. */
  ifRenamed(seen: Seen): Effect;
}

/** The top card of the subject's profile, with its More menu. */
export function profileCard(wanted: Wanted): Omit<Place, "recipe" | "deadEnd"> {
  return {
    name: "profile card",

    find(seen) {
      const card = cardOf(seen);
      if (!card || card.controls.length === 0) return undefined;
      const text = [card.person.name, ...(card.degree ? [card.degree] : [])];
      return { text, controls: card.controls.map(({ control }) => control) };
    },

    effectOf(control, seen) {
      const act = cardOf(seen)?.controls.find((candidate) => candidate.control === control)?.act;
      if (act === "more") return { kind: "read", act };
      if (act === wanted.act) return wanted.effect(control, seen);
      if (act !== "unknown") return { kind: "otherAct" };
      return cardControl(seen, wanted.act) ? { kind: "unknown" } : wanted.ifRenamed(seen);
    },

    route(url, { trail, subject }) {
      if (!isOwnProfile(plannedUrl(url), subject)) return undefined;
      return trail.some(({ act, opened }) => act ?? opened) ? [{ type: "navigate", url: subject.url }] : [];
    },
  };
}

/** The click on a control that is not in sight, under its usual name in the page's language. */
export function usualClick(term: Term, { page }: Seen): Step {
  return clickOn({ role: "button", name: wordFor(term, page.language) });
}

/** The click on More, unless it has been made. */
export function openMore(seen: Seen): Step | undefined {
  const more = cardControl(seen, "more");
  const isOpen = more?.attrs?.["aria-expanded"] === "true" || seen.trail.at(-1)?.act === "more";
  return more && !isOpen ? clickOn(more) : undefined;
}

export function isOwnProfile(url: string | undefined, subject: Party): boolean {
  const link = profileLink(url);
  return link?.subpage === "" && isKeyOf(subject, link.key);
}

/** Whether a label is another person's, or that of an act that is neither this task's nor any of `others`. */
export function isOffLimits(label: string, subject: Party, others: Term[]): boolean {
  const terms: Term[] = ["pending", "accept", "connected", "editProfile", "otherAct", ...others];
  return namesAnother(label, subject) || terms.some((term) => says(term, fold(label)));
}
