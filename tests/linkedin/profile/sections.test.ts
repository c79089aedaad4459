import { expect, test } from "vitest";
import { SECTION_READERS, sectionHeadings } from "../../../src/linkedin/profile/section-readers.ts";
import type { SectionName } from "../../../src/linkedin/profile/sections.ts";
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
