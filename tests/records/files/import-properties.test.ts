import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { JOB_STATUSES, STAGES } from "../../../src/records/tracker/statuses.ts";
import { freshHome } from "../../support/fresh-home.ts";
import { workbook } from "../../support/workbook.ts";

const few = <T>(...values: T[]) => fc.constantFrom(...values);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });

/** One home for all of a property's runs, with its tracker's file. */
function trackerHome() {
  const fresh = freshHome();
  const path = join(fresh.home, "jobs.json");
  return {
    ...fresh,
    clear: () => rmSync(path, { force: true }),
    store: (jobs: unknown[]) =>
      writeFileSync(path, JSON.stringify({ version: 3, jobs, hidden: { companies: [], titleWords: [] } })),
    stored: (): { id: string }[] => JSON.parse(readFileSync(path, "utf8")).jobs,
  };
}

const DAYS = ["2026-03-02", "2026-11-20", "2040-01-05", "2062-01-01", "2026-05-06 10:30 with Bob", "soon", "n/a"];
const STANDINGS = ["applied", "interviewing", "rejected", "considering", "viewed", "Phone screen", "Offer?", "Closed"];
const PROSE = ["a, b, c, d, e,\nf, g, h, i, j", 'said "no"', "x,y\nz,w", "é🙂", "None", "-"];
/** Few values, so that rows are often alike. */
const CELLS = {
  Company: ["Acme", "Globex", "Total"],
  Title: ["Cook", "Chef", "March"],
  Link: [
    "https://board.example/",
    "https://board.example/?ref=7",
    "https://www.linkedin.com/jobs/view/4000000001/",
    "see mail",
  ],
  Location: ["York", "New York", "Porto, Portugal"],
  Status: STANDINGS,
  Stage: STANDINGS,
  Outcome: STANDINGS,
  Applied: [...DAYS, "No"],
  Date: DAYS,
  "Saved date": DAYS,
  "Interview date": DAYS,
  "Follow-up date": DAYS,
  Deadline: DAYS,
  "Next step": ["Call Dev", "Write"],
  "Job ID": ["R-101", "R-102"],
  Notes: PROSE,
  Description: PROSE.map((text) => `About ${text}`),
  Salary: ["60,000", "55k"],
  Views: ["many", "few"],
  "": ["untitled"],
};

const sheets = fc
  .shuffledSubarray(Object.keys(CELLS).slice(2))
  .map((titles) => ["Company", "Title", ...titles])
  .chain((header) => {
    const row = fc.tuple(...header.map((title) => fc.oneof(few(...CELLS[title]), few(CELLS[title][0], ""))));
    return fc.array(row, { minLength: 1, maxLength: 6 }).map((rows) => [header, ...rows]);
  });

test.each([
  ["CSV", 80, async (table: string[][]) => stringify(table)],
  ["workbook", 15, (rows: string[][]) => workbook([{ rows }])],
])(
  "each cell of any %s is stored with its row's job, or reported",
  { timeout: 120_000 },
  async (_name, numRuns, fileOf) => {
    const { take, clear, stored } = trackerHome();
    const json = (value: unknown) =>
      JSON.stringify(value).replace(/"id":"(\d+)"/, "https://www.linkedin.com/jobs/view/$1/");
    const property = fc.asyncProperty(sheets, fc.boolean(), async (table, isOnTop) => {
      // Half of the sheets meet the jobs that the one before has left.
      if (!isOnTop) clear();
      const file = await fileOf(table);
      const { skipped, problems, readAsEmpty } = await take(file);
      const jobs = stored().map(json);
      const said = problems
        .map(({ reason }) => reason)
        .filter((reason) => reason.startsWith("it says"))
        .join();
      for (const row of table.slice(1).filter((cells) => cells.some(Boolean))) {
        const cells = row.filter((cell) => cell && !readAsEmpty.includes(cell) && !said.includes(`it says ${cell},`));
        const holdsAll = (text: string) => cells.every((cell) => text.includes(JSON.stringify(cell).slice(1, -1)));
        expect([...jobs, ...skipped.map(json)]).toSatisfy((texts) => texts.some(holdsAll));
      }
      expect(await take(file)).toMatchObject({ added: 0, updated: 0 });
    });
    await fc.assert(property, { seed: 22, numRuns });
  },
);

const piece = few(
  ..."= ' \" , ; - @a é🙂 word 2027-01-05 unknown n/a , , , , , , ,".split(" "),
  " ",
  "\n",
  "\r",
  "\r\n",
  "\t",
  "\0",
  "\ufffd",
  "\ud83d",
  "\ufeff",
);
const text = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
const time = fc.integer({ min: 1.7e12, max: 1.79e12 }).map((ms) => new Date(ms).toISOString());
const day = time.map((moment) => moment.slice(0, 10));
const moment = fc.oneof(time, day);
const list = <T>(item: fc.Arbitrary<T>) => maybe(fc.array(item, { minLength: 1, maxLength: 4 }));

const hirer = fc.record({
  name: fc.oneof(text, few("Ana Lee")),
  url: few("https://www.linkedin.com/in/ana-lee/"),
  headline: maybe(text),
  isPoster: maybe(few(true)),
});
/** An own column's title and cells have been through a table, and may look like the export's own. */
const fields = fc.dictionary(
  few("Salary", "Role", "Pay", "history", "fields", "Due (soon)", "Own: x", "=1+1", "a;b|c", "constructor", "7"),
  text.map((cell) => cell.replace(/[\r\0]/g, "").toWellFormed()).filter(Boolean),
  { minKeys: 1, maxKeys: 4, noNullPrototype: true },
);

const job = fc
  .record({
    id: few("4000000001", "4000000002", "4000000003", "x00000000a", "x00000000b", "x00000000c"),
    link: maybe(few("https://board.example/", "https://www.linkedin.com/jobs/view/4000000001/")),
    title: maybe(fc.oneof(text, few("Cook", "Total", "title"))),
    company: maybe(fc.oneof(text, few("Acme"))),
    location: maybe(text),
    pay: maybe(text),
    workType: maybe(few("Remote")),
    easyApply: maybe(fc.boolean()),
    hiringTeam: list(hirer),
    fields: maybe(fields),
    status: few(...JOB_STATUSES),
    statusAt: time,
    reached: maybe(fc.record({ viewed: time, submitted: maybe(time) })),
    stages: list(fc.record({ stage: maybe(few(...STAGES)), at: maybe(moment) })),
    firstSeen: time,
    lastSeen: time,
    timesSeen: fc.nat(9),
    views: fc.nat(9),
    notes: fc.array(fc.record({ text, at: maybe(moment) }), { maxLength: 4 }),
    reminders: list(fc.record({ date: day, time: maybe(few("09:30")), text: maybe(text), doneAt: maybe(time) })),
    actionIds: list(few("0123456789ab")),
    description: maybe(fc.record({ text, at: time })),
    application: maybe(fc.record({ state: few("EXTERNAL", "ABANDONED"), at: time })),
  })
  .map((row) => (row.id.startsWith("x") ? row : { ...row, link: undefined }));

test.each(["csv", "json"] as const)(
  "any tracker comes back from its %s export as it was stored",
  { timeout: 120_000 },
  async (format) => {
    const { agent, take, clear, store, stored } = trackerHome();
    const byId = () => stored().sort((a, b) => a.id.localeCompare(b.id));
    const property = fc.asyncProperty(fc.uniqueArray(job, { selector: ({ id }) => id }), async (jobs) => {
      store(jobs);
      const before = byId();
      const { file } = await agent.exportJobs({ format });
      expect(await take(file)).toMatchObject({ added: 0, updated: 0, problems: [] });
      clear();
      expect(await take(file)).toMatchObject({ added: jobs.length, skipped: [], problems: [] });
      expect(byId()).toEqual(before);
    });
    await fc.assert(property, { seed: 22, numRuns: 40 });
  },
);
