import type { PlannerMode } from "../agent/planner.ts";
import { AppError } from "../errors.ts";
import { readJob } from "../linkedin/jobs/read-job.ts";
import { readPerson } from "../linkedin/messaging/read-thread.ts";
import { parseCompany, parsePerson } from "../linkedin/pasted-links.ts";
import { memberIdOf } from "../linkedin/people/names.ts";
import { findCompanyIds } from "../linkedin/people/read-company.ts";
import { type PeopleQuery, type PeopleSearch, searchPeople } from "../linkedin/people/search-people.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import type { LinkBook, Links } from "../records/people/links.ts";
import type { RecordsWithSite } from "../records/records.ts";
import { sameCompanyAs } from "../records/tracker/company-names.ts";
import { isOnSite } from "../records/tracker/job-row.ts";

// Finding people by where they work or whom they know. The site filters only by its own ids.

type Company = Links["companies"][number];

/** What leads to a company's ids: they themselves, its page, or the page of one of its jobs. */
interface Lead extends Partial<Company> {
  jobId?: string;
}

export async function noteCompany(links: LinkBook, { name, url, ids }: Partial<Company>): Promise<void> {
  if (!name || !url) return;
  await links.update((data) => {
    const before = data.companies.find((company) => company.url === url);
    data.companies = [
      ...data.companies.filter((company) => company !== before),
      { name, url, ids: ids ?? before?.ids },
    ];
  });
}

const isLink = (given: string): boolean =>
  /:\/\/|linkedin\.com|lnkd\.in|(^|\/)(company|school|showcase|in)\//i.test(given);

async function leadTo({ links, tracker }: RecordsWithSite, given: string): Promise<Lead | undefined> {
  const { companies } = await links.read();
  if (/^\d+$/.test(given)) return { ids: [given] };
  if (isLink(given)) {
    const url = parseCompany(given);
    const id = /\/company\/(\d+)\/$/.exec(url)?.[1];
    return id ? { ids: [id] } : (companies.find((company) => company.url === url) ?? { url });
  }
  const isNamed = sameCompanyAs(given);
  const named = companies.filter(({ name, url }) => isNamed(name) || url.endsWith(`/${given}/`));
  if (new Set(named.map(({ ids, url }) => ids?.join() ?? url)).size > 1)
    throw new AppError(
      "NEEDS_INPUT",
      `Several companies that you have seen are called ${given}.`,
      `Give the link of the one that you mean: ${named.map(({ url }) => url).join(" ")}`,
    );
  const jobs = [...(await tracker.read()).jobs.values()].filter(({ id, company }) => isOnSite(id) && isNamed(company));
  const latest = jobs.sort((a, b) => a.lastSeen.localeCompare(b.lastSeen)).at(-1);
  return named[0] ?? (latest && { jobId: latest.id });
}

async function follow(context: ReadContext, links: LinkBook, lead: Lead): Promise<Partial<Company>> {
  if (lead.ids) return lead;
  const job = lead.jobId ? await readJob(context, lead.jobId) : undefined;
  const url = lead.url ?? job?.companyUrl;
  if (!url) return {};
  const { name, ids } = await findCompanyIds(context, url);
  const company = { name: lead.name ?? job?.company ?? name, url, ids };
  await noteCompany(links, company);
  return company;
}

/** A name whose company cannot be found goes into the keywords, and the result says so. A link cannot. */
async function companyFor(context: ReadContext, links: LinkBook, given: string, lead: Lead): Promise<Partial<Company>> {
  const company = await follow(context, links, lead).catch((error: unknown): Partial<Company> => {
    if (isLink(given) || !(error instanceof AppError) || !["NOT_FOUND", "LINKEDIN_CHANGED"].includes(error.code))
      throw error;
    context.log.warn(`The page of ${given} was not found. ${error.message}`);
    return {};
  });
  if (company.ids || !isLink(given)) return company;
  throw new AppError(
    "LINKEDIN_CHANGED",
    "The company's page has no link to its people, so its id is not known.",
    "Give the company's name, which is then searched for as keywords.",
  );
}

export interface FoundPeople extends PeopleSearch {
  /** The company that a name or a link was taken for. */
  company?: { name?: string; url: string };
}

export async function findPeople(
  services: RecordsWithSite,
  query: Omit<PeopleQuery, "company"> & { company?: string },
  mode: PlannerMode,
): Promise<FoundPeople> {
  const { company: given, keywords } = query;
  const person = query.mutualWith === undefined ? undefined : parsePerson(query.mutualWith);
  const lead = given ? await leadTo(services, given) : undefined;
  return services.read(mode, async (context) => {
    const { ids, name, url } = given && lead ? await companyFor(context, services.links, given, lead) : {};
    const shared = person && {
      mutualWith: memberIdOf(await readPerson(context.viewer, person)),
      degrees: [1 as const],
    };
    const found = await searchPeople(context, { ...query, company: ids ?? given, ...shared });
    // With nothing else to go by, the site shows people at random.
    const asked = [...(ids ? ["company"] : []), ...(person ? ["mutualWith"] : [])];
    if (!keywords && asked.length > 0 && asked.every((filter) => found.filters.dropped.includes(filter)))
      throw new AppError(
        "LINKEDIN_CHANGED",
        "The site dropped the filter, so its results would be anybody.",
        "Search with the company's name as keywords instead.",
      );
    return { ...found, company: ids && url ? { name, url } : undefined };
  });
}
