import { AppError, isPageFailure } from "../errors.ts";
import { parsePerson } from "../linkedin/pasted-links.ts";
import type { ResolvedName } from "../linkedin/people/named.ts";
import { isIdLink } from "../linkedin/urls.ts";
import { type Candidate, companiesCalled, jobsCalled, type Match, peopleCalled } from "../records/names/candidates.ts";
import { rowFit, UNSPACED } from "../records/names/matching.ts";
import { noteRecent } from "../records/names/recent.ts";
import type { Records, RecordsWithSite } from "../records/records.ts";
import { webLinkOf } from "../records/tracker/job-refs.ts";
import { type Advice, say, step } from "../text/advice.ts";

// From a name to the link, id or ref of the one thing that has it.

const MAX_NAME_LENGTH = 500;
const MAX_IN_ERROR = 8;
const MAX_TO_PICK = 15;
const INBOX_ROWS = 50;

type Sources = Records & Partial<RecordsWithSite>;

/** Asks the human which one is meant. */
export type Picker = (question: string, candidates: Candidate[]) => Promise<Candidate | undefined>;

const isNamed = ({ fit }: Match): boolean => fit === "whole" || fit === "namesake";

/** A conversation knows a person by their member id, and a list by their slug. Only their profile shows both. */
async function findPeople(sources: Sources, typed: string): Promise<Match[]> {
  const matches = await peopleCalled(sources, typed);
  const named = matches.filter(isNamed);
  const slug = named.find(({ aliases = [] }) => !aliases.some(isIdLink))?.url;
  if (named.length !== 2 || !slug || !named.some(({ url = "" }) => isIdLink(url)) || !sources.read) return matches;
  const { readPerson } = await import("../linkedin/messaging/read-thread.ts");
  try {
    await noteRecent(sources.links, await sources.read("recipe", ({ viewer }) => readPerson(viewer, slug)));
  } catch (error) {
    if (!isPageFailure(error)) throw error;
  }
  return peopleCalled(sources, typed);
}

/** The inbox is listed, which opens no conversation. */
async function findInInbox(sources: Sources, typed: string): Promise<Match[]> {
  const [people, { read }] = [await findPeople(sources, typed), sources];
  if (!read || people.filter(isNamed).length > 1) return people;
  const { listInbox } = await import("./conversations.ts");
  const { conversations } = await listInbox({ ...sources, read }, { max: INBOX_ROWS }, "recipe");
  const fitOf = rowFit(typed);
  const rows = conversations.flatMap(({ name, ref, time }) => {
    const fit = fitOf(name);
    return fit ? { name, url: ref, about: time, fit, source: "your inbox" } : [];
  });
  return rows.some(({ fit }) => fit === "whole") ? rows : [...people, ...rows];
}

interface Kind {
  find: (sources: Sources, typed: string) => Promise<Match[]>;
  /** What an error says that there is none of. */
  what: string;
  /** What names one for certain. */
  address: string;
  howToFind: Advice;
}

const PERSON = { address: "link", howToFind: say`Find them with ${step("search")}, and give their link.` };

const KINDS = {
  person: { ...PERSON, find: findPeople, what: "person in your records or recent results" },
  author: {
    ...PERSON,
    find: async (sources, typed) => [...(await findPeople(sources, typed)), ...(await companiesCalled(sources, typed))],
    what: "person or company in your records or recent results",
  },
  conversation: {
    find: findInInbox,
    what: "person in your records or among your latest conversations",
    address: "link or ref",
    howToFind: say`Give their link, or a ref from ${step("inbox")}.`,
  },
  company: {
    find: companiesCalled,
    what: "company with a known link",
    address: "link",
    howToFind: say`Give its link, which ${step("jobs show")} prints for one of its jobs.`,
  },
  job: {
    find: jobsCalled,
    what: "job in your tracker",
    address: "id",
    howToFind: say`Find it with ${step("jobs list")} or ${step("jobs search")}, and give its id.`,
  },
} satisfies Record<string, Kind>;

export type NameKind = keyof typeof KINDS;

/** The error for a name that means nothing, or several things. After its first line, the message has one for each candidate. */
function unclear(cause: string, matches: Match[], advice: Advice): AppError {
  const candidates = matches.slice(0, MAX_IN_ERROR).map(({ name, url, about }) => ({ name, url, about }));
  const listed = candidates.map(({ name, url, about }) => `${name}${about ? ` (${about})` : ""}, ${url ?? "no link"}`);
  const cut = matches.length > listed.length ? ` These are the first ${listed.length}.` : "";
  return Object.assign(new AppError("INVALID_INPUT", [cause + cut, ...listed].join("\n"), advice), { candidates });
}

function slugLinkOf(typed: string): string | undefined {
  try {
    return parsePerson(typed);
  } catch {
    return undefined;
  }
}

/** What could be meant: the whole names with their namesakes, or else what has all the words. */
function contenders(matches: Match[]): Match[] {
  return matches.filter(matches.some(({ fit }) => fit === "whole") ? isNamed : ({ fit }) => fit === "words");
}

/** Gives nothing where `given` is no name, and is left to the operation's own parser. */
export async function resolveName(
  sources: Sources,
  kind: NameKind,
  given: string,
  pick?: Picker,
): Promise<{ url: string; named: ResolvedName } | undefined> {
  const typed = given.trim();
  const slug = kind === "job" ? undefined : slugLinkOf(typed);
  if (typed.length > MAX_NAME_LENGTH || (slug && !UNSPACED.test(typed))) return undefined;
  const { find, what, address, howToFind }: Kind = KINDS[kind];
  // Booking.com and 王伟 may be addresses, so they are names only where something has that whole name.
  const mayBeAddress = kind === "job" ? webLinkOf(typed) !== undefined : !/\s/.test(typed);
  const matches = await (mayBeAddress && !slug && kind === "conversation" ? findPeople : find)(sources, typed);
  const isKnownSlug = slug !== undefined && matches.some(({ aliases }) => aliases?.includes(slug));
  if (isKnownSlug || (mayBeAddress && !matches.some(({ fit }) => fit === "whole"))) return undefined;

  const [found, quoted] = [contenders(matches), JSON.stringify(typed)];
  const choices = found.filter(({ url }) => url).slice(0, MAX_TO_PICK);
  if (found.length === 0) {
    const near = [...matches.filter(isNamed), ...matches.filter((match) => !isNamed(match))];
    throw unclear(`No ${what} is called ${quoted}.${near.length > 0 ? " Some are similar." : ""}`, near, howToFind);
  }
  if (choices.length === 0) throw unclear(`No link is known for ${quoted}.`, found, howToFind);
  const several = `${quoted} has ${found.length} matches`;
  const question = `${several}${choices.length < found.length ? `, ${choices.length} of them here` : ""}. Which one?`;
  const picked = found.length > 1 ? await pick?.(question, choices) : found[0];
  const chosen = choices.find((choice) => choice === picked);
  if (!chosen?.url) throw unclear(`${several}.`, found, `Give the ${address} of the one that you mean.`);
  const { url, name, source } = chosen;
  return { url, named: { given: typed, name, source, matches: found.length, isJob: kind === "job" || undefined } };
}
