import type { App } from "../app.ts";
import { AppError } from "../errors.ts";
import { parsePageUrl, reportPage } from "../linkedin/page-report.ts";
import { searchPeople } from "../linkedin/people-search.ts";
import { type Profile, readProfile } from "../linkedin/profile.ts";
import { readTopCard } from "../linkedin/readers/top-card.ts";
import { settledPage } from "../linkedin/reading.ts";
import { OWN_PROFILE_URL, parsePerson, profileLink } from "../linkedin/urls.ts";
import type { Invocation } from "./invocation.ts";
import type { Layout } from "./layout.ts";
import type { PlannerOptions } from "./options.ts";
import type { Report } from "./report.ts";

const INDENT = 12;

export interface SearchOptions extends PlannerOptions {
  max?: number;
  location?: string;
  company?: string;
  degree?: (1 | 2 | 3)[];
}

export async function search(invocation: Invocation, keywords: string, options: SearchOptions): Promise<Report> {
  if (!keywords.trim() || keywords.length > 500) {
    throw new AppError(
      "INVALID_INPUT",
      "The keywords must have 1 to 500 characters.",
      'Try: linkedin search "data engineer"',
    );
  }
  return searchWith(await invocation.openApp(), keywords.trim().toWellFormed(), options);
}

export async function searchWith(
  app: App,
  keywords: string,
  { planner, max, location, company, degree }: SearchOptions,
): Promise<Report> {
  const query = { keywords, max: max ?? app.settings.DEFAULT_MAX_RESULTS, location, company, degrees: degree };
  const found = await app.read(planner, (reading) => searchPeople(reading, query));
  const { results, filters, complete } = found;
  const columns = [
    { title: "Name" },
    { title: "Deg.", whole: true },
    { title: "Headline" },
    { title: "Location" },
    { title: "Link", whole: true },
  ];
  const rows = results.map((person) => [person.name, person.degree, person.headline, person.location, person.url]);
  const notes = [
    filters.applied.length > 0 && `Filtered by ${filters.applied.join(", ")}.`,
    filters.dropped.length > 0 &&
      `Not filtered by ${filters.dropped.join(", ")}: the site dropped it, or it was a name and went into the keywords.`,
    !complete && "There may be more results than could be read.",
  ].filter((note) => note !== false);
  return {
    json: { ...found, usage: app.usage },
    text: (layout) =>
      [
        rows.length > 0 ? layout.table(columns, rows) : "Nobody was found.",
        ...notes.flatMap((note) => layout.wrap(note)),
      ].join("\n"),
  };
}

export async function profile(
  invocation: Invocation,
  person: string | undefined,
  options: PlannerOptions & { brief?: boolean },
): Promise<Report> {
  const url = person === undefined ? OWN_PROFILE_URL : parsePerson(person);
  const app = await invocation.openApp();
  const found = await app.read(options.planner, (reading) => readProfile(reading, url, options.brief ?? false));
  return { json: { profile: found, usage: app.usage }, text: (layout) => describeProfile(found, layout) };
}

function describeProfile(person: Profile, layout: Layout): string {
  const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");
  const wrapped = (lines: string[] | undefined): string[] | undefined =>
    lines?.flatMap((line) => layout.wrap(line, INDENT));
  return layout.fields(
    [
      ["Name", joined(person.name, person.degree, person.connectionState.replace("_", " "))],
      ["Link", person.url],
      ["Headline", person.headline],
      ["Location", person.location],
      ["About", wrapped(person.about?.split("\n"))],
      ["Experience", wrapped(person.experience?.map((role) => `- ${joined(role.title, role.company, role.dates)}`))],
      ["Education", wrapped(person.education?.map((entry) => `- ${joined(entry.school, entry.degree, entry.dates)}`))],
      ["Skills", person.skills?.join(", ")],
      ["Not read", person.incompleteSections.join(", ") || undefined],
    ],
    INDENT,
  );
}

export async function snapshot(invocation: Invocation, link: string): Promise<Report> {
  const url = parsePageUrl(link);
  const app = await invocation.openApp();
  const page = await app.read("recipe", async ({ viewer }) => {
    await viewer.open(url);
    if (profileLink(url)?.subpage === "") await viewer.until((seen) => readTopCard(seen));
    await settledPage(viewer);
    return reportPage(await viewer.look({ boxes: true }));
  });
  const columns = [
    { title: "Id", whole: true },
    { title: "Role", whole: true },
    { title: "Name" },
    { title: "Purpose" },
  ];
  const rows = page.interactiveElements.map(({ id, type, name, purpose }) => [
    id,
    type,
    name,
    purpose === "other" ? "" : purpose,
  ]);
  return {
    json: { ...page },
    text: (layout) =>
      [
        layout.fields(
          [
            ["Title", page.title],
            ["Link", page.url],
            ["State", page.status.connectionState],
          ],
          7,
        ),
        layout.table(columns, rows),
        page.textContent
          .split("\n")
          .flatMap((line) => layout.wrap(line))
          .join("\n"),
      ].join("\n\n"),
  };
}
