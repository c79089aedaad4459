import { expect, test } from "vitest";
import { lacksSection } from "../../../src/linkedin/profile/find-section.ts";
import { SECTION_READERS, sectionHeadings } from "../../../src/linkedin/profile/section-readers.ts";
import type { SectionName } from "../../../src/linkedin/profile/sections.ts";
import { readTopCard } from "../../../src/linkedin/profile/top-card.ts";
import { runReader } from "../../../src/linkedin/reading/reader.ts";
import { offersOf } from "../../../src/linkedin/words/gap.ts";
import { gapOfReader } from "../../../src/linkedin/words/reading-gap.ts";
import type { PageNode } from "../../../src/page/snapshot.ts";
import { block, button, type Children, div, link, p, page } from "../../support/trees.ts";

const section = (...children: Children) => block("section", undefined, children);
const heading = (text: string) => block("h2", "heading", [text]);
const anchor = (id: string): PageNode => ({ ...div(), attrs: { id } });
const item = (...children: Children) => block("li", "listitem", children);
const listOf = (...items: Children) => block("ul", "list", items);
const SKILLS = () => listOf(item(p("Audits")), item(p("Tax")), item(p("Payroll")));

function read(name: SectionName, language: string, ...content: Children) {
  const { value, isWhole } = runReader(SECTION_READERS[name], { ...page("/in/ada/", ...content), language });
  return { value: value?.value, isWhole };
}

test("a heading may lie in a section of its own, with or without an anchor", () => {
  const whole = { value: ["Audits", "Tax", "Payroll"], isWhole: true };
  expect(read("skills", "en", section(section(heading("Skills")), SKILLS()))).toEqual(whole);
  expect(read("skills", "fi", section(anchor("skills"), section(heading("Taidot")), SKILLS()))).toEqual(whole);
});

test("a section that holds only its heading does not take its neighbour's list", () => {
  const around = section(heading("Ada Byron"), section(heading("Skills")), SKILLS());
  expect(read("skills", "en", around).value).toBeUndefined();
  expect(read("skills", "en", section(heading("Skills")), section(SKILLS())).value).toBeUndefined();
});

test.for([
  ["a count that is met", "Skills (3)", [], true],
  ["a count that is not met", "Skills (29)", [], false],
  ["a button for more", "Skills", [button("Show more results")], false],
  ["a button in unknown words", "Skills", [button("Näytä lisää")], false],
  ["a line that is in no entry", "Skills", [p("Budgets")], false],
] as const)("a list with %s", ([, title, below, isWhole]) => {
  const found = read("skills", "en", section(heading(title), SKILLS(), ...below));
  expect(found).toEqual({ value: ["Audits", "Tax", "Payroll"], isWhole });
});

test("in another language, a lone text under a role's title is the company only where its logo says so", () => {
  const role = (text: string, ...logo: Children) => {
    const entry = item(...logo, div(p("Schrijver"), p(text), p("2020 - 2021")));
    return read("experience", "nl", section(anchor("experience"), heading("Ervaring"), listOf(entry)));
  };
  const facts = { title: "Schrijver", dates: "2020 - 2021" };
  expect(role("Zelfstandige")).toEqual({ value: [facts], isWhole: false });
  for (const href of ["/company/7/", "/search/results/all/?keywords=Fernhill"])
    expect(role("Fernhill", link(href, ""))).toEqual({ value: [{ ...facts, company: "Fernhill" }], isWhole: true });
  expect(role("Fernhill · Zelfstandige").value).toEqual([
    { ...facts, company: "Fernhill", employmentType: "Zelfstandige" },
  ]);
});

test("the heading of a section that its anchor has found is not offered for another section", () => {
  const card = div(block("h1", "heading", ["Ada Byron"]), button("Message"));
  const sections = [section(heading("Tietoja"), p("Hello")), section(anchor("skills"), heading("Taidot"), SKILLS())];
  const shown = { ...page("/in/ada/", card, ...sections), language: "fi" };
  expect(offersOf(gapOfReader(sectionHeadings, shown), shown).map(({ label }) => label)).toEqual(["Tietoja"]);
});

test.for([
  ["certifications", ["Audit", "Expo 2020"], { name: "Audit", issuer: "Expo 2020" }],
  ["certifications", ["Audit", "Issued 2020"], { name: "Audit", dates: "Issued 2020" }],
  [
    "certifications",
    ["Audit", "Guild", "Credential ID 2020"],
    { name: "Audit", issuer: "Guild", credentialId: "2020" },
  ],
  [
    "certifications",
    ["Audit", "Guild", "Tunnus 2020-7"],
    { name: "Audit", issuer: "Guild", description: "Tunnus 2020-7" },
  ],
  ["certifications", ["Audit", "Guild", "Issued 2020", "Tax", "Guild", "Issued 2019"], undefined],
  [
    "projects",
    ["Loom", "Associated with Moor College", "Other contributors"],
    { name: "Loom", associatedWith: "Moor College" },
  ],
  [
    "volunteering",
    ["Guide", "Expo 2020", "2019 - 2020"],
    { role: "Guide", organization: "Expo 2020", dates: "2019 - 2020" },
  ],
  ["projects", ["Loom", "Since spring 2021 and on"], { name: "Loom", dates: "Since spring 2021 and on" }],
  [
    "volunteering",
    ["Guide", "Museum", "From 2019 until today"],
    { role: "Guide", organization: "Museum", dates: "From 2019 until today" },
  ],
  ["volunteering", ["Guide", "Museum", "Arts"], { role: "Guide", organization: "Museum", cause: "Arts" }],
  ["languages", ["Welsh", "Fluent", "Irish", "Basic"], undefined],
] as const)("an entry of %s with the lines %j", ([name, lines, row]) => {
  const found = read(name, "en", section(heading(name), listOf(item(...lines.map((line) => p(line))))));
  expect(found).toEqual({ value: row && [row], isWhole: row !== undefined });
});

test.for([
  ["a pencil", "languages/", "", true],
  ["Show all", "languages/", "Show all", false],
  ["Show all at an unknown address", "tongues/", "Show all", false],
] as const)("a section whose page is not opened, with %s", ([, path, text, isWhole]) => {
  const shown = section(heading("Languages"), listOf(item(p("Welsh"))), link(`/in/ada/details/${path}`, text));
  expect(read("languages", "en", shown)).toEqual({ value: [{ name: "Welsh" }], isWhole });
});

test("an uncommon section is lacking only where it can neither be on its way nor stand under an unknown heading", () => {
  const lacks = (...content: Children) => lacksSection(page("/in/ada/", ...content), "languages");
  const skills = (...mark: Children) => section(...mark, heading("Skills"), SKILLS());
  const unknown = () => section(heading("Tongues"), p("Welsh"));
  expect([lacks(skills()), lacks(skills(anchor("skills")), unknown())]).toEqual([true, true]);
  expect(lacks(section(heading("About"), p("Hello")))).toBe(false);
  expect(lacks(skills(), unknown())).toBe(false);
  expect(lacks(skills(), { ...div(), attrs: { componentkey: "profileCardsBelowActivityPart4ada" } })).toBe(false);
});

test("Open to work is the site's notice, and no headline, company or offer to switch it on", () => {
  let language = "en";
  const isOpen = (headline: string, ...below: Children) => {
    const place = div(p("Leeds"), link("/in/ada/overlay/contact-info/", "Contact info"));
    const card = div(
      block("h1", "heading", ["Ada Byron"]),
      p(headline),
      p(headline),
      place,
      button("Message"),
      ...below,
    );
    return readTopCard({ ...page("/in/ada/", card), language })?.openToWork;
  };
  const sign = (path: string, text: string) => p(link(`/in/ada/opportunities/job-opportunities${path}`, text));
  expect(isOpen("Open to work", p(button("Open to work")), sign("", "Show recruiters you’re open to work"))).toBe(
    false,
  );
  expect(isOpen("Analyst", p("Open to work · Recruiters only"))).toBe(true);
  language = "fi";
  expect(isOpen("Analyst", p("Avoin työlle"))).toBeUndefined();
  expect(isOpen("Analyst", sign("/details", "Avoin työlle"))).toBe(true);
});
