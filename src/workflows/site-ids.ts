import { AppError } from "../errors.ts";
import { readJob } from "../linkedin/jobs/read-job.ts";
import { parseCompany } from "../linkedin/pasted-links.ts";
import { findPlace, placeSearchUrl } from "../linkedin/people/places.ts";
import { findCompanyIds, searchPages } from "../linkedin/people/read-company.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import { fold } from "../page/page-text.ts";
import type { LinkBook, Named, NamedKind } from "../records/people/links.ts";
import type { Records } from "../records/records.ts";
import { sameCompanyAs } from "../records/tracker/company-names.ts";
import { isOnSite } from "../records/tracker/job-row.ts";

// The site filters only by its own ids. Those of a company, a school or a place are found on its pages, and remembered.

const NOUNS = { companies: "company", schools: "school", places: "place" } as const;

/** It has no `ids` if they were not found, and only `ids` if those were given. */
export type Resolved = Partial<Named>;

/** What leads to the ids: they themselves, a page, the page of a company's job, or nothing but the name. */
interface Lead extends Resolved {
  jobId?: string;
}

export async function remember(links: LinkBook, kind: NamedKind, { name, url, ids }: Resolved): Promise<void> {
  if (!name || !url) return;
  await links.update((data) => {
    const before = data[kind]?.find((known) => known.url === url);
    data[kind] = [...(data[kind] ?? []).filter((known) => known !== before), { name, url, ids: ids ?? before?.ids }];
  });
}

const isLink = (given: string): boolean =>
  /:\/\/|linkedin\.com|lnkd\.in|(^|\/)(company|school|showcase|in)\//i.test(given);

function severalCalled(kind: NamedKind, given: string, named: Named[]): AppError {
  return new AppError(
    "NEEDS_INPUT",
    `Several ${kind} are called ${given}.`,
    `Give the link of the one that you mean: ${named.map(({ url }) => url).join(" ")}`,
  );
}

async function leadTo({ links, tracker }: Records, kind: NamedKind, given: string): Promise<Lead> {
  const known = (await links.read())[kind] ?? [];
  if (/^\d+$/.test(given)) return { ids: [given] };
  if (kind === "places") return known.find(({ url }) => url === placeSearchUrl(given)) ?? {};
  if (isLink(given)) {
    const url = parseCompany(given);
    const id = /\/company\/(\d+)\/$/.exec(url)?.[1];
    return id ? { ids: [id] } : (known.find((other) => other.url === url) ?? { url });
  }
  const isNamed = sameCompanyAs(given);
  const named = known.filter(({ name, url }) => isNamed(name) || url.endsWith(`/${given}/`));
  if (new Set(named.map(({ ids, url }) => ids?.join() ?? url)).size > 1) throw severalCalled(kind, given, named);
  if (named[0] || kind === "schools") return named[0] ?? {};
  const jobs = [...(await tracker.read()).jobs.values()].filter(({ id, company }) => isOnSite(id) && isNamed(company));
  return { jobId: jobs.sort((a, b) => a.lastSeen.localeCompare(b.lastSeen)).at(-1)?.id };
}

/** The site's search also finds names that are only alike, so a result counts only if it alone has the whole name. */
async function pageCalled(context: ReadContext, kind: "companies" | "schools", given: string): Promise<Resolved> {
  const isNamed = sameCompanyAs(given);
  const named = (await searchPages(context, kind, given)).filter(({ name }) => isNamed(name));
  const exact = named.filter(({ name }) => fold(name) === fold(given));
  const [only = {}, other] = exact.length > 0 ? exact : named;
  if (other) throw severalCalled(kind, given, named);
  return only;
}

async function follow(context: ReadContext, kind: NamedKind, given: string, lead: Lead): Promise<Resolved> {
  if (kind === "places") return findPlace(context, given);
  const job = lead.jobId ? await readJob(context, lead.jobId) : undefined;
  const page = job
    ? { name: job.company, url: job.companyUrl }
    : lead.url
      ? lead
      : await pageCalled(context, kind, given);
  if (!page.url) return {};
  const { name, ids } = await findCompanyIds(context, page.url, kind === "schools" ? "schoolFilter" : "currentCompany");
  return { name: page.name ?? name, url: page.url, ids };
}

/**
 * Refuses a bad link before any browser starts, and gives the function that finds the ids. For a name that cannot be
 * found, that gives none, and the caller drops the filter. A link that cannot is an error.
 */
export async function resolverOf(
  records: Records,
  kind: NamedKind,
  given: string | undefined,
): Promise<(context: ReadContext) => Promise<Resolved>> {
  if (given === undefined) return async () => ({});
  const lead = await leadTo(records, kind, given);
  const [noun, isName] = [NOUNS[kind], kind === "places" || !isLink(given)];
  return async (context) => {
    if (lead.ids) return lead;
    const found = await follow(context, kind, given, lead).catch((error: unknown): Resolved => {
      const isMiss = error instanceof AppError && ["NOT_FOUND", "LINKEDIN_CHANGED", "NEEDS_INPUT"].includes(error.code);
      if (!isName || !isMiss) throw error;
      const advice = error.code === "NEEDS_INPUT" ? error.advice : "";
      context.log.warn([`The ${noun} ${given} was not found. ${error.message}`, advice]);
      return {};
    });
    await remember(records.links, kind, found);
    if (found.ids || isName) return found;
    throw new AppError(
      "LINKEDIN_CHANGED",
      `The ${noun}'s page has no link to its people, so its id is not known.`,
      `Give the ${noun}'s name, which is then searched for as keywords.`,
    );
  };
}
