import { expect, test } from "vitest";
import { JOB_LISTS } from "../../../src/linkedin/jobs/list.ts";
import { jobPage } from "../../../src/linkedin/jobs/page.ts";
import { contradictedFilters } from "../../../src/linkedin/jobs/sifting.ts";
import { runReader, valueOn } from "../../../src/linkedin/reading/reader.ts";
import { withLexicon } from "../../../src/linkedin/vocabulary/lexicon.ts";
import { gapOfReader } from "../../../src/linkedin/words/reading-gap.ts";
import { block, button, type Children, div, link, list, p, page } from "../../support/trees.ts";

const WRONG = { term: "jobClosed", label: "Hiring fast", language: "en", source: "model" } as const;
const job = (...rest: Children) =>
  page("/jobs/view/4100000001/", p(link("/company/fernhill/", "Fernhill")), block("h1", "heading", ["Clerk"]), ...rest);
const ROW = () => list(p(link("/jobs/view/4100000001/", "Clerk")), p("Fernhill"), p("Leeds"));

test.each([
  ["Hiring fast", false, undefined],
  ["No longer accepting applications", false, undefined],
  ["No longer accepting applications", true, true],
])('"%s" beside an Apply button (disabled: %s) gives closed: %s', (notice, disabled, closed) => {
  const shown = job(p(notice), div({ ...button("Easy Apply"), disabled }));
  expect(withLexicon({ words: [WRONG] }, () => valueOn(jobPage, shown))?.facts).toMatchObject({
    title: "Clerk",
    closed,
  });
});

test("where only a learned word closes a job, the word for Apply is still looked for", () => {
  const missing = (notice: string) =>
    withLexicon({ words: [WRONG] }, () => gapOfReader(jobPage, job(p(notice), div(button("Go for it"))))).parts.flatMap(
      ({ terms }) => terms,
    );
  expect(missing("Hiring fast")).toContain("anyApply");
  expect(missing("No longer accepting applications")).not.toContain("anyApply");
});

test.each(Object.values(JOB_LISTS))("$about is whole only with as many rows as it counts", (reader) => {
  const isWhole = (count: string) => runReader(reader, page("/jobs/", p(count), ROW())).isWhole;
  expect(["1 result", "3 results", "Saved · 3"].map(isWhole)).toEqual([true, false, false]);
});

test("a place nearby and a rounded age contradict no filter, and an older job does", () => {
  const query = { keywords: "", max: 9, location: "Leeds", postedWithin: "week" } as const;
  const rows = (posted: string) =>
    ["Leeds, England", "Otley, England"].map((location) => ({ title: "Cook", location, posted }));
  expect(contradictedFilters(rows("1 week ago"), query, "en")).toEqual([]);
  expect(contradictedFilters(rows("2 weeks ago"), query, "en")).toEqual(["postedWithin"]);
});
