import { fold } from "../../agent/page-text.ts";
import type { Step } from "../../agent/plan.ts";
import type { Control, Snapshot } from "../../agent/snapshot.ts";
import type { Effect, Party, Scene, Scope } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { parsePerson } from "../pasted-links.ts";
import { type CardAct, namesAnother } from "../readers/card-controls.ts";
import { isKeyOf, memberIdOf } from "../readers/names.ts";
import { readTopCard, type TopCard } from "../readers/top-card.ts";
import { isMemberId, OWN_PROFILE_URL, profileLink } from "../urls.ts";
import { says, type Term } from "../vocabulary/index.ts";

// What the tasks that start on a person's profile have in common.

const cards = new WeakMap<Scene, TopCard | undefined>();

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
    `${url} leads to another profile: ${person.name}, ${person.url}. Nothing was sent.`,
    "If that is the person you mean, run the command with that link.",
  );
}

/** The card on show, if it is the subject's. */
export function cardOf(scene: Scene): TopCard | undefined {
  if (!cards.has(scene)) {
    const card = readTopCard(scene.page, scene.trail.at(-1)?.act === "more");
    cards.set(scene, card && scene.subject.aliases.includes(card.person.url) ? card : undefined);
  }
  return cards.get(scene);
}

export function cardControl(scene: Scene, act: CardAct): Control | undefined {
  return cardOf(scene)?.controls.find((candidate) => candidate.act === act)?.control;
}

export function cardScope(scene: Scene): Scope | undefined {
  const card = cardOf(scene);
  if (!card || card.controls.length === 0) return undefined;
  const text = [card.person.name, ...(card.degree ? [card.degree] : [])];
  return { place: "profile card", text, controls: card.controls.map(({ control }) => control) };
}

/**
 * What a control of the card does for a task that wants `act`. Where the vocabulary knows no such control, an unknown
 * one may be it under another name; it is then never clicked, and `standIn` is opened in its place.
 */
export function cardEffect(
  control: Control,
  scene: Scene,
  wanted: { act: CardAct; known: Effect; standIn: Effect },
): Effect {
  const act = cardOf(scene)?.controls.find((candidate) => candidate.control === control)?.act;
  if (act === "more") return { kind: "read", act };
  if (act === wanted.act) return wanted.known;
  if (act !== "unknown") return { kind: "otherAct" };
  return cardControl(scene, wanted.act) ? { kind: "unknown" } : wanted.standIn;
}

export function click({ role, name }: Pick<Control, "role" | "name">): Step {
  return { type: "click", role, name };
}

/** The click on More, unless it has been made. */
export function openMore(scene: Scene): Step | undefined {
  const more = cardControl(scene, "more");
  const isOpen = more?.attrs?.["aria-expanded"] === "true" || scene.trail.at(-1)?.act === "more";
  return more && !isOpen ? click(more) : undefined;
}

/** Whether the last move was the task's `act`, as against a return to the profile. */
export function isPast(act: string, { trail, subject }: Scene): boolean {
  const turn = trail.findLast((done) => done.act === act || done.opened);
  return turn !== undefined && !isOwnProfile(turn.opened, subject);
}

export function isOwnProfile(url: string | undefined, subject: Party): boolean {
  const link = profileLink(url);
  return link?.subpage === "" && isKeyOf(subject, link.key);
}

export function routeToProfile({ trail, subject }: Scene): Step[] {
  return trail.some(({ act, opened }) => act ?? opened) ? [{ type: "navigate", url: subject.url }] : [];
}

/** Whether a label is another person's, or that of an act that is neither this task's nor any of `others`. */
export function isOffLimits(label: string, subject: Party, others: Term[]): boolean {
  const terms: Term[] = ["pending", "accept", "connected", "editProfile", "otherAct", ...others];
  return namesAnother(label, subject) || terms.some((term) => says(term, fold(label)));
}
