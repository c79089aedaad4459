import { AppError } from "../errors.ts";
import { parseCompany, parsePageUrl, parsePerson } from "../linkedin/pasted-links.ts";
import type { Filters } from "../linkedin/reading/paging.ts";
import { OWN_PROFILE_URL, profileLink } from "../linkedin/urls.ts";
import { capitalised, joined } from "../text/phrases.ts";
import { operation } from "./operation.ts";
import { maxResults, person, planner } from "./params.ts";

export const searchParams = {
  keywords: { type: "words", usage: "<keywords...>", help: "what to search for" },
  planner,
  maxResults: { ...maxResults, help: "how many results, 25 at most (default: 10)" },
  location: { type: "words", usage: "--location <place>", help: "a place's name, or the site's numeric id" },
  start: { type: "count", usage: "--start <n>", help: "how many to skip, 75 at most", range: [0, 75] },
} as const;

export function keywordsOf(given: string): string {
  if (given.trim() && given.length <= 500) return given.trim().toWellFormed();
  throw new AppError(
    "INVALID_INPUT",
    "The keywords must have 1 to 500 characters.",
    'Try: linkedin search "data engineer"',
  );
}

export function searchNotes(found: {
  filters: Filters & { appliedHere?: string[] };
  complete: boolean;
  filteredOut?: number;
  limit?: string;
}): (string | false)[] {
  const { filters, complete, filteredOut, limit } = found;
  const { appliedHere = [] } = filters;
  const lost = filters.dropped.filter((name) => !appliedHere.includes(name));
  const flags = (names: string[]): string =>
    names.map((name) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`).join(", ");
  return [
    filters.applied.length > 0 && `Filtered by ${flags(filters.applied)}.`,
    appliedHere.length > 0 &&
      `The site dropped ${flags(appliedHere)}, so that was applied here, by what the rows say: ${filteredOut} left out.`,
    lost.length > 0 && `Not filtered by ${flags(lost)}: the site dropped it, or took it only as keywords.`,
    limit !== undefined &&
      `LinkedIn shows only a few results until its limit on searches is renewed. It says: ${limit}`,
    !complete && "There may be more results than could be read.",
  ];
}

/** `beyond` is what to do once no more can be skipped. */
export function moreResults(next: number, beyond: string): string {
  return next > searchParams.start.range[1] ? `There are more: ${beyond}.` : `There are more: add --start ${next}.`;
}

const heading = "For people:";

export const READING = {
  searchPeople: operation({
    effect: "read",
    command: { name: "search", summary: "search for people" },
    params: {
      ...searchParams,
      keywords: {
        type: "words",
        usage: "[keywords...]",
        help: "what to search for; for people, a company, a school, a title or --mutual-with will do",
        toolHelp: "what to search for",
      },
      company: {
        type: "words",
        usage: "--company <company>",
        help: "where they work: its name, its link or its numeric id",
        toolHelp: "A name or a link, as for `pastCompany` and `school`",
        heading,
      },
      pastCompany: {
        type: "words",
        usage: "--past-company <company>",
        help: "where they have worked",
        toolHelp: "",
        heading,
      },
      school: {
        type: "words",
        usage: "--school <school>",
        help: "where they studied: its name or its link",
        toolHelp: "",
        heading,
      },
      title: {
        type: "words",
        usage: "--title <words>",
        help: "words of their current job's title",
        toolHelp: "",
        heading,
      },
      mutualWith: {
        usage: "--mutual-with <person>",
        help: "the connections that you share with this person",
        byName: "person",
        heading,
      },
      degree: { type: "degrees", usage: "--degree <list>", help: "1, 2 or 3, such as 1,2", heading },
    },
    async run(services, { maxResults: max = services.settings.DEFAULT_MAX_RESULTS, degree, planner, ...query }) {
      const { findPeople } = await import("../workflows/referrals.ts");
      const isNarrowed = query.company ?? query.pastCompany ?? query.school ?? query.title ?? query.mutualWith;
      const keywords = query.keywords || !isNarrowed ? keywordsOf(query.keywords ?? "") : undefined;
      const degrees = degree?.length ? degree : undefined;
      return findPeople(services, { ...query, keywords, max, degrees }, planner);
    },
    text: (found, layout, { start = 0 }) =>
      layout.list(
        ["Name", { whole: "Deg." }, "Headline", "Location", { whole: "Link" }],
        found.results.map(({ name, degree, headline, location, url }) => [name, degree, headline, location, url]),
        found.limit ? "The site shows no results." : "Nobody was found.",
        [
          found.location && `The place is ${found.location.name}.`,
          found.company && `The company is ${found.company.url}`,
          found.pastCompany && `The past company is ${found.pastCompany.url}`,
          found.school && `The school is ${found.school.url}`,
          ...searchNotes(found),
          found.hasMore && found.complete && moreResults(start + found.results.length, "narrow the search"),
        ],
      ),
    tool: {
      name: "search_people",
      description:
        "Searches for people. With `company`, `pastCompany`, `school`, `title` or `mutualWith` (a profile link) it needs no keywords, and finds who could refer the user. A name that the site does not know is in `filters.dropped`.",
      output: ({ party, filters, flag, text }) => ({
        results: party.array(),
        filters,
        complete: flag,
        hasMore: flag,
        limit: text,
      }),
    },
  }),

  getProfile: operation({
    effect: "read",
    command: { name: "profile", summary: "read a profile", example: "https://www.linkedin.com/in/ana-ribeiro/" },
    params: {
      url: { ...person, usage: "[person]", help: `${person.help}; your own by default` },
      planner,
      brief: { type: "flag", usage: "--brief", help: "read the top card only, in one page load" },
    },
    async run(services, { url, brief = false, planner }) {
      const link = url === undefined ? OWN_PROFILE_URL : parsePerson(url);
      return {
        profile: await (await import("../workflows/show-pages.ts")).showProfile(services, link, brief, planner),
      };
    },
    text({ profile }, layout) {
      const wrapped = (lines?: string[]): string[] | undefined => lines?.flatMap((line) => layout.wrap(line, 16));
      const listed = <Row>(
        rows: Row[] | undefined,
        facts: (row: Row) => (string | undefined)[],
      ): string[] | undefined =>
        rows?.flatMap((row) =>
          layout.wrap(joined(...facts(row)), 18).map((line, at) => `${at === 0 ? "-" : " "} ${line}`),
        );
      return layout.fields(
        [
          ["Name", joined(profile.name, profile.degree, profile.connectionState.replace("_", " "))],
          ["Link", profile.url],
          ["Headline", profile.headline],
          ["Location", profile.location],
          ["Open to work", profile.openToWork ? "yes" : undefined],
          ["Mutual", profile.mutualConnections?.text],
          ["About", wrapped(profile.about?.split("\n"))],
          ["Experience", listed(profile.experience, (it) => [it.title, it.company, it.dates])],
          ["Education", listed(profile.education, (it) => [it.school, it.degree, it.dates])],
          ["Certifications", listed(profile.certifications, (it) => [it.name, it.issuer, it.dates])],
          ["Projects", listed(profile.projects, (it) => [it.name, it.associatedWith, it.dates])],
          ["Volunteering", listed(profile.volunteering, (it) => [it.role, it.organization, it.dates])],
          ["Skills", profile.skills?.join(", ")],
          ["Languages", listed(profile.languages, (it) => [it.name, it.proficiency])],
          ["Not read", [...(profile.notRead ?? []), ...profile.incompleteSections].join(", ") || undefined],
        ],
        16,
      );
    },
    tool: {
      name: "get_profile",
      description:
        "Reads a profile, the user's own by default, with `mutualConnections`. The person may see that it was viewed.",
      output: ({ party }) => ({ profile: party }),
    },
  }),

  getCompany: operation({
    effect: "read",
    command: { name: "company", summary: "read a company's page", example: "orchard-and-vale" },
    params: {
      url: { usage: "<company>", help: "a company's link, its last part, or its name", byName: "company" },
      planner,
    },
    async run(services, { url, planner }) {
      const [link, { showCompany }] = [parseCompany(url), await import("../workflows/show-pages.ts")];
      return { company: await showCompany(services, link, planner) };
    },
    text: ({ company }, layout) =>
      layout.fields(
        Object.entries(company).map(([name, value]) => [
          name === "url" ? "Link" : name === "notRead" ? "Not read" : capitalised(name),
          value && layout.paragraphs([value].flat().join(", "), 14),
        ]),
        14,
      ),
    tool: {
      name: "get_company",
      description: "Reads a company's About page.",
      output: ({ party }) => ({ company: party }),
    },
  }),

  getSnapshot: operation({
    effect: "read",
    command: {
      name: "agent snapshot",
      summary: "show a page as this tool reads it",
      example: "https://www.linkedin.com/in/ana-ribeiro/ --json",
    },
    params: { url: { usage: "<url>", help: "a page of linkedin.com" } },
    async run({ read }, input) {
      const { reportPage } = await import("../linkedin/report/page-report.ts");
      const { readTopCard } = await import("../linkedin/profile/top-card.ts");
      const url = parsePageUrl(input.url);
      return read("recipe", async ({ viewer }) => {
        await viewer.open(url);
        if (profileLink(url)?.subpage === "") await viewer.until((seen) => readTopCard(seen));
        await viewer.settled();
        return reportPage(await viewer.look({ boxes: true }));
      });
    },
    text: (page, layout) =>
      [
        layout.fields(
          [
            ["Title", page.title],
            ["Link", page.url],
            ["State", page.status.connectionState],
          ],
          7,
        ),
        layout.table(
          [{ whole: "Id" }, { whole: "Role" }, "Name", "Purpose"],
          page.interactiveElements.map((row) => [
            row.id,
            row.type,
            row.name,
            row.purpose === "other" ? "" : row.purpose,
          ]),
        ),
        layout.paragraphs(page.textContent).join("\n"),
      ].join("\n\n"),
  }),
};
