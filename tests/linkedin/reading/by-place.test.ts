import { expect, test } from "vitest";
import { plainLabel } from "../../../src/linkedin/applying/form-labels.ts";
import { peopleResults } from "../../../src/linkedin/people/results.ts";
import { postList } from "../../../src/linkedin/posts/card.ts";
import { SECTION_READERS } from "../../../src/linkedin/profile/section-readers.ts";
import { readTopCard } from "../../../src/linkedin/profile/top-card.ts";
import { valueOn } from "../../../src/linkedin/reading/reader.ts";
import { type Word, withLexicon } from "../../../src/linkedin/vocabulary/lexicon.ts";
import { offersOf } from "../../../src/linkedin/words/gap.ts";
import type { PageNode, Snapshot } from "../../../src/page/snapshot.ts";
import { block, button, type Children, div, link, list, p, page } from "../../support/trees.ts";
import { gapOn } from "../words/gap-on.ts";

// A member's own words can stand where a reader looks for the site's.

const span = (...children: Children): PageNode => ({ tag: "span", children });
const marked = (attrs: PageNode["attrs"], node: PageNode): PageNode => ({ ...node, attrs });
const ada = () => link("/in/ada/", "Ada Byron");
const learned = (term: Word["term"], label: string) => ({
  words: [{ term, label, language: "en", source: "user" as const }],
});

function offered(shown: Snapshot, moment: "open" | "end" = "open") {
  const gap = gapOn(shown, moment);
  return gap ? offersOf(gap, shown).map(({ label }) => label) : [];
}

function profile(...badges: Children) {
  const place = div(p("Lisbon"), link("/in/ada/overlay/contact-info/", "Contact info"));
  const top = div(div(block("h2", "heading", ["Ada Byron"]), ...badges), p("Analyst"), place);
  return page("/in/ada/", marked({ componentkey: "profile.card.refTopcard" }, div(top, button("Message"))));
}

test("the false degree that the page keeps does not count, though only its word is known", () => {
  const shown = profile(marked({ "data-display-contents": "true" }, div(p("· Near"))), p("· Further"));
  withLexicon(learned("firstDegree", "Near"), () => {
    expect(readTopCard(shown)).toMatchObject({ headline: "Analyst", degree: undefined, state: "unknown" });
    expect(offered(shown)).toEqual(["Further"]);
    expect(readTopCard(profile(p("· Near")))?.state).toBe("connected");
  });
});

test("pronouns are no degree, and are not shown to a model", () => {
  expect(readTopCard(profile(p("Mum of 1")))).toMatchObject({ headline: "Analyst", degree: undefined });
  expect(readTopCard(profile(p("Mum of 1"), p("· 2nd")))?.degree).toBe("2nd");
  expect(offered(profile(p("call me Dodo")))).toEqual([]);
});

const result = (...children: Children) =>
  valueOn(peopleResults, page("/search/results/people/", list(...children)))?.rows[0];

test.each([
  ["Tier 1 Support", (text: string) => block("span", undefined, [text])],
  ["Tier 1 Support", (text: string) => p(link("/in/ada/", text))],
  ["| Tier 1 Support |", p],
])("the headline %s is no badge, though it shares a box with the name", (headline, drawn) => {
  const found = result(div(p(ada()), drawn(headline)), div("London"));
  expect(found).toMatchObject({ headline, location: "London", degree: undefined });
});

test("a name in several elements is whole", () => {
  const name = { ...ada(), children: ["Mary Ann ", span("Smith")] };
  expect(result(p(name, span(" ・Tier 2")), p("Clerk"))).toMatchObject({ name: "Mary Ann Smith", degree: "2nd" });
});

function post(...body: Children) {
  const byline = div(link("/in/ada/", ""), div(p(ada()), p("Engineer"), p("2d •")));
  const card = block("li", "listitem", [byline, ...body, div(button("Like"), button("Comment"))]);
  return page("/in/ada/recent-activity/all/", marked({ "data-urn": "urn:li:activity:1" }, card));
}

const postOn = (shown: Snapshot) => valueOn(postList, shown)?.rows[0]?.post;

test("a post keeps a last line with a number, and its text under a row of buttons, but no count", () => {
  expect(postOn(post(div("Join us.", div("Doors open at 6"))))?.text).toBe("Join us.\nDoors open at 6");
  expect(postOn(post(div(button("Follow"), button("Visit")), p("We are hiring.")))?.text).toBe("We are hiring.");
  expect(postOn(post(div("Join us."), p("So far 5 folks have chimed in")))?.text).toBe("Join us.");
});

test("a company's card in a post is no quoted post, and names under a post are not shown to a model", () => {
  const text = p(marked({ "data-testid": "expandable-text-box" }, span("Proud to join.")));
  const facts = div(p(link("/company/fernhill/", "Fernhill")), p("Farming"), p("12,345 followers"));
  const found = postOn(post(text, div(link("/company/fernhill/", ""), facts)));
  expect(found).toMatchObject({ text: "Proud to join.", quoted: undefined });
  expect(offered(post(text, p("Grace Hopper and 12 others")))).toEqual([]);
});

test("an invitation's note is not shown to a model as an age", () => {
  const row = (...lines: string[]) =>
    list(p(ada()), p("Clerk at the harbour office"), ...lines.map((line) => p(line)), button("Accept"));
  const shown = (...rows: Children) => offered(page("/mynetwork/invitation-manager/received/", ...rows), "end");
  expect(shown(row("Call me on 555 0100"))).toEqual([]);
  expect(shown(row("Days since: 2", "Call me on 555 0100"), row("Days since: 2"))).toEqual(["Days since: 2"]);
});

test("nor is a note in another language, whatever the age above it is", () => {
  const row = (...lines: string[]) =>
    list(p(ada()), p("Clerk at the harbour office"), ...lines.map((line) => p(line)), button("Intrekken"));
  const rows = [row("Vandaag", "Bel me op 555 0100"), row("2 dagen geleden", "Bel me op 555 0199")];
  const shown = offered({ ...page("/mynetwork/invitation-manager/sent/", ...rows), language: "nl" }, "end");
  expect(shown.filter((label) => /\d/.test(label))).toEqual(["2 dagen geleden"]);
});

test.each([
  ["From 2016 to 2018", "From 2016 to 2018"],
  ["Grade: merit 2018, 2019", undefined],
  ["Exchange year 2019/2020", undefined],
])("in a schooling, the line %s gives the dates %s", (line, dates) => {
  const entry = list(...["Mosswood Institute", "Physics", line].map((text) => p(text)));
  const shown = page("/in/ada/", block("section", undefined, [block("h2", "heading", ["Education"]), entry]));
  expect(valueOn(SECTION_READERS.education, shown)?.value).toMatchObject([{ school: "Mosswood Institute", dates }]);
});

test("a required mark in any script is no part of a question, and a question's own last word is", () => {
  const labels = ["Can you commute? 必須", "Can you commute?Required", "Visa: required", "Is a visa required"];
  expect(withLexicon(learned("required", "必須"), () => labels.map(plainLabel))).toEqual([
    "Can you commute?",
    "Can you commute?",
    ...labels.slice(2),
  ]);
});
