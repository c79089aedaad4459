import { type Action, isOpen } from "../../actions/action.ts";
import { AppError } from "../../errors.ts";
import { parsePerson } from "../../linkedin/pasted-links.ts";
import { OWN_PROFILE_URL } from "../../linkedin/urls.ts";
import { fold } from "../../page/page-text.ts";
import { say, step } from "../../text/advice.ts";
import type { Records } from "../records.ts";
import type { Contact } from "./contacts.ts";
import { isSameName, patternOf } from "./name-patterns.ts";
import {
  FORGOTTEN,
  membersIn,
  mentions,
  nameInSlug,
  type Person,
  peopleIn,
  scrubbed,
  type Traces,
  tracesOf,
} from "./traces.ts";

/** State that is not about people, and may yet mention one. */
export interface Erasable {
  count(pattern: RegExp): Promise<number>;
  erase(pattern: RegExp): Promise<unknown>;
  /** The people whom this state knows by name and link. */
  people?(): Promise<Person[]>;
}

/** Scripts may rely on these counts. The other kinds are named only where they hold something. */
const ALWAYS_COUNTED = ["notes", "answers", "snapshots"];

export interface Erasure extends Traces {
  /** How many of each kind of record hold something of theirs. */
  counts: Record<string, number>;
  /** The names of everybody else in the records, which must stay whole. */
  others: string[];
  /** The links of those among them who have the very same name. */
  namesakes: string[];
  /** The name that their slug spells, where none is stored. */
  guess?: string;
}

function isTheirs({ subject }: Action, { links }: Traces): boolean {
  return [...subject.aliases, subject.author].some((link) => link && links.includes(link));
}

/** A contact without a link can be told only by its name. */
function isTheirContact({ url, name }: Contact, { links, names }: Traces): boolean {
  return url ? links.includes(url) : names.some((known) => fold(known) === fold(name));
}

/** Another contact may be "Assistant to" them. */
function workOf({ company, position, headline }: Contact): object {
  return { company, position, headline };
}

/** All of an action that may mention somebody. */
function textsOf({ id: _id, account: _account, ...texts }: Action): object {
  return texts;
}

function touchedActions(actions: Action[], traces: Traces, pattern: RegExp): Action[] {
  const touched = actions.filter((action) => isTheirs(action, traces) || mentions(textsOf(action), pattern));
  const unsettled = touched.find(({ status }) => status === "OUTCOME_UNKNOWN" || status === "EXECUTING");
  if (!unsettled) return touched;
  throw new AppError(
    "BLOCKED_BY_UNKNOWN",
    `Action ${unsettled.id} is ${unsettled.status}, and could not be settled once they are erased. Nothing was erased.`,
    say`Settle it first, with ${step("actions check", unsettled.id)} or ${step("actions resolve")}.`,
  );
}

/** Leaves what the caps count by: the kind, the status and the times. */
function blank(action: Action): void {
  const { intent, plan, marker, error } = action;
  const pastClicks = { direct: false, openers: [] };
  Object.assign(action, {
    intent: { verb: intent.verb, subject: "" },
    subject: { name: FORGOTTEN, url: "", aliases: [] },
    plan: { hash: "", source: plan.source, mode: plan.mode, steps: [], pastClicks, cautions: [] },
    evidence: action.evidence && "The evidence was erased with the person.",
    marker: marker && { at: marker.at, baseline: null },
    error: error && { code: error.code, message: "The reason was erased with the person.", advice: [] },
  } satisfies Partial<Action>);
}

/** `person` is a link, or the whole name of somebody for whom no link is stored. */
function findPerson(person: string, people: Person[], members: Person[], contacts: Contact[]): Traces {
  const unlinked = contacts.find(({ url, name }) => !url && fold(name) === fold(person));
  if (unlinked) return { links: [], names: [unlinked.name] };
  if (!/^[\p{L}\p{M}'’.-]+( [\p{L}\p{M}'’.-]+)+$/u.test(person.trim()))
    return tracesOf(parsePerson(person), people, members);
  const linked = [...people, ...members].filter(({ name }) => isSameName(name, person));
  if (linked.length === 0) return { links: [], names: [person.trim()] };
  throw new AppError(
    "INVALID_INPUT",
    `The records know that name with a link: ${linksOf(linked).join(", ")}.`,
    "Give the link of the person whom you mean.",
  );
}

function linksOf(people: Person[]): string[] {
  return [...new Set(people.flatMap(({ aliases }) => aliases.slice(0, 1)))];
}

/** What forgetting `person` would erase. */
export async function planErasure(
  { book, contacts }: Records,
  stores: Record<string, Erasable>,
  person: string,
): Promise<Erasure> {
  const [{ actions }, known] = await Promise.all([book.read(), contacts.list()]);
  const remembered = await Promise.all(Object.values(stores).map(async (store) => store.people?.() ?? []));
  const accounts = actions.map(({ account }) => account);
  const [people, members] = [[...peopleIn(actions, known), ...remembered.flat(), ...accounts], membersIn(actions)];
  const found = findPerson(person, people, members, known);
  const begun = await contacts.unfinishedErasures(found.links);
  const links = [...new Set([found, ...begun].flatMap((traces) => traces.links))];
  const names = [...new Set([found, ...begun].flatMap((traces) => traces.names))];
  const own = [OWN_PROFILE_URL, ...accounts.flatMap(({ aliases }) => aliases)];
  if (links.some((link) => own.includes(link)))
    throw new AppError("INVALID_INPUT", "That is your own account.", "To erase everything, delete the state folder.");

  const guess = names.length === 0 ? nameInSlug(links) : undefined;
  // A slug such as `data-engineer` spells no name, and a job's title shows that.
  if (guess && !(await stores.jobs?.count(patternOf({ links: [], names: [guess] })))) names.push(guess);
  const traces = { links, names };
  const rest = [...people, ...members].filter(
    ({ aliases, isPasserBy }: Person) => !isPasserBy && !aliases.some((link) => links.includes(link)),
  );
  const unlinked = known.filter((contact) => !contact.url && !isTheirContact(contact, traces));
  const others = [...new Set([...rest, ...unlinked].map(({ name }) => name))];
  const namesakes = linksOf(rest.filter((other) => names.some((name) => isSameName(name, other.name))));

  const pattern = patternOf(traces, others);
  const counts: Erasure["counts"] = {
    actions: touchedActions(actions, traces, pattern).length,
    contacts:
      known.filter((contact) => isTheirContact(contact, traces) || mentions(workOf(contact), pattern)).length ||
      begun.length,
  };
  for (const [name, store] of Object.entries(stores)) {
    const count = await store.count(pattern);
    if (count > 0 || ALWAYS_COUNTED.includes(name)) counts[name] = count;
  }
  return { ...traces, counts, others, namesakes, guess };
}

/** Each step erases something that the person was found by, so their traces are stored first and go with the last write. */
export async function erase(
  { book, contacts }: Records,
  stores: Record<string, Erasable>,
  erasure: Erasure,
): Promise<void> {
  const pattern = patternOf(erasure, erasure.others);
  touchedActions((await book.read()).actions, erasure, pattern);
  await contacts.beginErasure(erasure);
  for (const store of Object.values(stores)) await store.erase(pattern);
  await book.change(({ actions, editable, move, note }) => {
    for (const action of touchedActions(actions, erasure, pattern).map(editable)) {
      if (isOpen(action)) move(action, "CANCELLED");
      const isOwn = isTheirs(action, erasure);
      if (isOwn) blank(action);
      Object.assign(action, scrubbed(textsOf(action), isOwn ? patternOf(erasure) : pattern));
      const { updatedAt } = action;
      note(action, "REDACTED");
      Object.assign(action, { redacted: true, updatedAt });
    }
  });
  await contacts.finishErasure(erasure, (contact) =>
    isTheirContact(contact, erasure) ? [] : [{ ...contact, ...scrubbed(workOf(contact), pattern) }],
  );
}
