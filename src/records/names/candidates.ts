import { companyUrlOf, isIdLink, profileLink } from "../../linkedin/urls.ts";
import { joined } from "../../text/phrases.ts";
import { membersIn, type Person, peopleIn } from "../people/traces.ts";
import type { Records } from "../records.ts";
import { nameOf, statusWordOf } from "../tracker/job-row.ts";
import { companyFit, type Fit, jobFit, personFit } from "./matching.ts";
import { recentIn } from "./recent.ts";

// Everything in the records that a name may mean.

export interface Candidate {
  name: string;
  /** What to give in place of the name: a link, an id or a ref. A contact may have none. */
  url?: string;
  /** What tells it from its namesakes. */
  about?: string;
}

export interface Match extends Candidate {
  fit: Fit;
  /** Where it is known from, such as "your contacts". */
  source: string;
  /** Of a person or a company: all their known links. */
  aliases?: string[];
}

interface Entry extends Person, Pick<Match, "about" | "source"> {}

const FITS: Fit[] = ["whole", "namesake", "words", "near"];

/** Entries that share a link, also by way of a third, are of one person or company. Each group keeps their order. */
function grouped(entries: Entry[]): Entry[][] {
  const parents = new Map<string, string>();
  const rootOf = (link: string): string => {
    const parent = parents.get(link) ?? link;
    return parent === link ? link : rootOf(parent);
  };
  for (const { aliases } of entries) {
    const [first = "", ...others] = aliases;
    for (const other of others) parents.set(rootOf(other), rootOf(first));
  }
  const groups = new Map<string | Entry, Entry[]>();
  for (const entry of entries) {
    const key = entry.aliases[0] ? rootOf(entry.aliases[0]) : entry;
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

function matchesAmong(entries: Entry[], fitOf: (name: string) => Fit | undefined): Match[] {
  return grouped(entries).flatMap((group) => {
    const fits = group.map(({ name }) => fitOf(name));
    const fit = FITS.find((one) => fits.includes(one));
    const best = group[fits.indexOf(fit)];
    if (!fit || !best) return [];
    const aliases = [...new Set(group.flatMap((entry) => entry.aliases))];
    const source = new Intl.ListFormat("en-GB").format(new Set(group.map((entry) => entry.source)));
    const about = group.find((entry) => entry.about)?.about;
    return { name: best.name, url: aliases.find((link) => !isIdLink(link)) ?? aliases[0], about, fit, source, aliases };
  });
}

const from = (source: string, people: (Person & { about?: string })[]): Entry[] =>
  people.map(({ name, aliases, about }) => ({ name, aliases, about, source }));

export async function peopleCalled({ book, contacts, links, tracker }: Records, typed: string): Promise<Match[]> {
  const actions = (await book.read()).actions.toReversed();
  const known = (await contacts.list()).map(({ name, url, position, company }) => ({
    name,
    aliases: url ? [url] : [],
    about: joined(position, company) || undefined,
  }));
  const hirers = [...(await tracker.read()).jobs.values()].flatMap(({ hiringTeam = [] }) =>
    hiringTeam.map(({ name, url, headline }) => ({ name, aliases: [url], about: headline })),
  );
  const entries = [
    ...from(
      "recent results",
      (await recentIn(links)).filter(({ aliases }) => profileLink(aliases[0])),
    ),
    ...from("your earlier actions", [...peopleIn(actions, []), ...membersIn(actions)]),
    ...from(
      "your conversations",
      (await links.read()).people.map(({ person }) => person),
    ),
    ...from("your contacts", known),
    ...from("a job's hiring team", hirers),
  ];
  return matchesAmong(entries, personFit(typed));
}

export async function companiesCalled({ links }: Records, typed: string): Promise<Match[]> {
  const seen = (await links.read()).companies.map(({ name, url, ids = [] }) => ({
    name,
    // The other ids are those of its subsidiaries.
    aliases: [url, ...(ids.length === 1 ? [companyUrlOf(`/company/${ids[0]}/`) ?? url] : [])],
  }));
  const recent = (await recentIn(links)).filter(({ aliases }) => companyUrlOf(aliases[0]));
  return matchesAmong(
    [...from("the pages that you have read", seen), ...from("recent results", recent)],
    companyFit(typed),
  );
}

/** The jobs that the user has done something about come first, and then the most recently seen. */
export async function jobsCalled({ tracker }: Records, typed: string): Promise<Match[]> {
  const fitOf = jobFit(typed);
  const found = [...(await tracker.read()).jobs.values()].flatMap((job) => {
    const fit = fitOf(job.title, job.company);
    const isPursued = !["discovered", "passed"].includes(statusWordOf(job));
    return fit ? { job, fit, rank: `${Number(isPursued)}${job.lastSeen}` } : [];
  });
  return found
    .sort((a, b) => (a.rank < b.rank ? 1 : a.rank > b.rank ? -1 : 0))
    .map(({ job, fit }) => ({
      name: nameOf(job),
      url: job.id,
      about: joined(statusWordOf(job) !== "discovered" && statusWordOf(job), job.location?.split(",")[0]) || undefined,
      fit,
      source: "your tracker",
    }));
}
