import { capitalised } from "../actions/preview.ts";
import { parsePageUrl, reportPage } from "../linkedin/page-report.ts";
import { parseCompany, parsePerson } from "../linkedin/pasted-links.ts";
import { readTopCard } from "../linkedin/readers/top-card.ts";
import { readCompany } from "../linkedin/reads/company.ts";
import type { Profile } from "../linkedin/reads/profile.ts";
import { OWN_PROFILE_URL, profileLink } from "../linkedin/urls.ts";
import { showProfile } from "../people/reading.ts";
import type { Invocation } from "./invocation.ts";
import type { Layout } from "./layout.ts";
import type { PlannerOptions } from "./options.ts";
import type { Report } from "./report.ts";

const INDENT = 12;

export async function profile(
  invocation: Invocation,
  person: string | undefined,
  options: PlannerOptions & { brief?: boolean },
): Promise<Report> {
  const url = person === undefined ? OWN_PROFILE_URL : parsePerson(person);
  const app = await invocation.openApp();
  const found = await showProfile(app, url, options.brief ?? false, options.planner);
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
      ["Not read", [...(person.notRead ?? []), ...person.incompleteSections].join(", ") || undefined],
    ],
    INDENT,
  );
}

export async function company(invocation: Invocation, link: string, { planner }: PlannerOptions): Promise<Report> {
  const url = parseCompany(link);
  const app = await invocation.openApp();
  const found = await app.read(planner, (reading) => readCompany(reading, url));
  return {
    json: { company: found, usage: app.usage },
    text: (layout) =>
      layout.fields(
        Object.entries(found).map(([name, value]) => [
          name === "url" ? "Link" : capitalised(name),
          value && layout.paragraphs(value, 14),
        ]),
        14,
      ),
  };
}

export async function snapshot(invocation: Invocation, link: string): Promise<Report> {
  const url = parsePageUrl(link);
  const app = await invocation.openApp();
  const page = await app.read("recipe", async ({ viewer }) => {
    await viewer.open(url);
    if (profileLink(url)?.subpage === "") await viewer.until((seen) => readTopCard(seen));
    await viewer.settled();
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
