import { type Action, isOpen } from "../actions/action.ts";
import { say, step } from "../advice.ts";
import { AppError } from "../errors.ts";
import { parsePerson } from "../linkedin/pasted-links.ts";
import { OWN_PROFILE_URL } from "../linkedin/urls.ts";
import { fold } from "../page/page-text.ts";
import type { Contact } from "./contacts.ts";
import type { Records } from "./records.ts";
import { FORGOTTEN, mentions, patternOf, scrubbed, type Traces, tracesOf } from "./traces.ts";

/** State that is not about people, and may yet mention one. */
export interface Mentioning {
  count(pattern: RegExp): Promise<number>;
  erase(pattern: RegExp): Promise<void>;
}

/** Scripts may rely on these counts. The other kinds are named only where they hold something. */
const ALWAYS_COUNTED = ["notes", "answers", "snapshots"];

export interface Erasure extends Traces {
  /** How many of each kind of record hold something of theirs. */
  counts: Record<string, number>;
}

function isTheirs({ subject }: Action, { links }: Traces): boolean {
  return [...subject.aliases, subject.author].some((link) => link && links.includes(link));
}

/** A contact without a link can be told only by its name. */
function isTheirContact({ url, name }: Contact, { links, names }: Traces): boolean {
  return url ? links.includes(url) : names.some((known) => fold(known) === fold(name));
}

/** What of another action may mention them. A namesake's records keep the namesake's name. */
function freeTextsOf(action: Action, traces: Traces): { texts: unknown; pattern: RegExp } {
  const { intent, plan, subject, error, questions } = action;
  const names = traces.names.filter(
    (name) => ![subject.name, action.account.name].some((own) => fold(own).includes(fold(name))),
  );
  return {
    texts: [intent.text, intent.details, plan.premise, plan.cautions, subject.description, error, questions],
    pattern: patternOf({ links: traces.links, names }),
  };
}

function touchedActions(actions: Action[], traces: Traces): Action[] {
  const anyMention = patternOf(traces);
  const touched = actions.filter((action) => {
    if (isTheirs(action, traces)) return true;
    const other = mentions(action, anyMention) && freeTextsOf(action, traces);
    return other && mentions(other.texts, other.pattern);
  });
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
  const lessons = { direct: false, openers: [] };
  Object.assign(action, {
    intent: { verb: intent.verb, subject: "" },
    subject: { name: FORGOTTEN, url: "", aliases: [] },
    plan: { hash: "", source: plan.source, mode: plan.mode, steps: [], sequel: [], lessons, cautions: [] },
    marker: marker && { at: marker.at, baseline: null },
    error: error && { code: error.code, message: "The reason was erased with the person.", advice: [] },
  } satisfies Partial<Action>);
}

function scrub(action: Action, pattern: RegExp): void {
  const { intent, plan, subject } = action;
  Object.assign(intent, scrubbed({ text: intent.text, details: intent.details }, pattern));
  Object.assign(plan, scrubbed({ premise: plan.premise, cautions: plan.cautions }, pattern));
  Object.assign(subject, scrubbed({ description: subject.description }, pattern));
  Object.assign(action, scrubbed({ error: action.error, questions: action.questions }, pattern));
}

/** What forgetting would erase. `person` is a link, or the name of a contact that has none. */
export async function planErasure(
  { book, contacts }: Records,
  others: Record<string, Mentioning>,
  person: string,
): Promise<Erasure> {
  const [{ actions }, known] = await Promise.all([book.read(), contacts.list()]);
  const unlinked = known.find(({ url, name }) => !url && fold(name) === fold(person));
  const found = unlinked ? { links: [], names: [unlinked.name] } : tracesOf(parsePerson(person), actions, known);
  const begun = await contacts.unfinishedErasures(found.links);
  const traces = {
    links: [...new Set([found, ...begun].flatMap(({ links }) => links))],
    names: [...new Set([found, ...begun].flatMap(({ names }) => names))],
  };
  const own = [OWN_PROFILE_URL, ...actions.flatMap(({ account }) => account.aliases)];
  if (traces.links.some((link) => own.includes(link)))
    throw new AppError("INVALID_INPUT", "That is your own account.", "To erase everything, delete the state folder.");
  const counts: Erasure["counts"] = {
    actions: touchedActions(actions, traces).length,
    contacts: known.filter((contact) => isTheirContact(contact, traces)).length || begun.length,
  };
  for (const [name, other] of Object.entries(others)) {
    const count = await other.count(patternOf(traces));
    if (count > 0 || ALWAYS_COUNTED.includes(name)) counts[name] = count;
  }
  return { ...traces, counts };
}

/** Each step erases something that the person was found by, so their traces are stored first and go with the last write. */
export async function erase(
  { book, contacts }: Records,
  others: Record<string, Mentioning>,
  traces: Traces,
): Promise<void> {
  touchedActions((await book.read()).actions, traces);
  await contacts.beginErasure(traces);
  for (const other of Object.values(others)) await other.erase(patternOf(traces));
  await book.change(({ actions, editable, move, note }) => {
    for (const action of touchedActions(actions, traces).map(editable)) {
      if (isOpen(action)) move(action, "CANCELLED");
      if (isTheirs(action, traces)) blank(action);
      else scrub(action, freeTextsOf(action, traces).pattern);
      const { updatedAt } = action;
      note(action, "REDACTED");
      Object.assign(action, { redacted: true, updatedAt });
    }
  });
  await contacts.finishErasure(traces, (contact) => isTheirContact(contact, traces));
}
