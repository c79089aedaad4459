import type { PlannerMode } from "../agent/planner.ts";
import { AppError } from "../errors.ts";
import { readPerson } from "../linkedin/messaging/read-thread.ts";
import { parsePerson } from "../linkedin/pasted-links.ts";
import { memberIdOf } from "../linkedin/people/names.ts";
import { type PeopleQuery, type PeopleSearch, searchPeople } from "../linkedin/people/search-people.ts";
import type { RecordsWithSite } from "../records/records.ts";
import { type Resolved, resolverOf } from "./site-ids.ts";

// Finding people by where they work, studied or live, or by whom they know.

const KINDS = { location: "places", company: "companies", pastCompany: "companies", school: "schools" } as const;

type NamedFilter = keyof typeof KINDS;

/** With what each name or link was taken for. A place has no page. */
export type FoundPeople = PeopleSearch & Partial<Record<NamedFilter, Pick<Resolved, "name" | "url">>>;

export async function findPeople(
  services: RecordsWithSite,
  query: Omit<PeopleQuery, NamedFilter> & Partial<Record<NamedFilter, string>>,
  mode: PlannerMode,
): Promise<FoundPeople> {
  const person = query.mutualWith === undefined ? undefined : parsePerson(query.mutualWith);
  const resolvers = await Promise.all(
    (Object.keys(KINDS) as NamedFilter[]).map(
      async (filter) => [filter, await resolverOf(services, KINDS[filter], query[filter])] as const,
    ),
  );
  return services.read(mode, async (context) => {
    const byIds: PeopleQuery = { ...query };
    const taken: Pick<FoundPeople, NamedFilter> = {};
    for (const [filter, resolve] of resolvers) {
      const { ids, name, url } = await resolve(context);
      if (ids) byIds[filter] = ids;
      if (ids && url) taken[filter] = filter === "location" ? { name } : { name, url };
    }
    const shared = person && {
      mutualWith: memberIdOf(await readPerson(context.viewer, person)),
      degrees: [1 as const],
    };
    const found = await searchPeople(context, { ...byIds, ...shared });
    // With nothing else to go by, the site shows people at random.
    const hasWords = query.keywords ?? resolvers.some(([filter]) => typeof byIds[filter] === "string");
    if (!hasWords && found.filters.applied.every((filter) => ["degree", "location"].includes(filter)))
      throw new AppError(
        "LINKEDIN_CHANGED",
        "The site dropped the filter, so its results would be anybody.",
        "Search with keywords instead, such as the company's name.",
      );
    return { ...found, ...taken };
  });
}
