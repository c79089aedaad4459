import fc from "fast-check";
import { expect, test } from "vitest";
import { readingsOf } from "../../src/people/export-date.ts";
import { sandbox } from "../support/fixtures.ts";

const HEADER = ["First Name", "Last Name", "URL", "Email Address", "Company", "Position", "Connected On"];
const url = (slug: string) => `https://www.linkedin.com/in/${slug}`;

function exported(rows: string[][], separator = ",", newline = "\n") {
  const quoted = (cell: string) => (/[,;"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const notes = ["Notes:", '"Some addresses are missing, since not everyone shares theirs."', ""];
  return [...notes, ...[HEADER, ...rows].map((row) => row.map(quoted).join(separator)), ""].join(newline);
}

const rowsOn = (date: string) => [
  ["Zoë", "D’Arcy, PhD", url("zoe-darcy"), "zoe@example.com", "Quillstone, Inc.", 'Lead; "Ops"', date],
  ["", "", "", "", "", "", date],
];

test.for([
  ["as LinkedIn writes it", "utf-8", Buffer.from(exported(rowsOn("03 Mar 2024")))],
  ["with a BOM and semicolons", "utf-8", Buffer.from(`\ufeff${exported(rowsOn("03-Mar-24"), ";", "\r\n")}`)],
  ["in UTF-16 with tabs", "utf-16le", Buffer.from(`\ufeff${exported(rowsOn("2024-03-03"), "\t", "\r\n")}`, "utf16le")],
  ["in a legacy encoding", "windows-1252", Buffer.from(exported(rowsOn("3/3/2024")).replace("’", "\x92"), "latin1")],
] as const)("the export %s gives the same contact, once", async ([, encoding, bytes]) => {
  const box = await sandbox();
  const file = box.file("Connections.csv", bytes);
  expect((await box.run("contacts", "import", file)).json).toMatchObject({
    added: 1,
    encoding,
    skipped: [{ line: 6, reason: "it holds only a date" }],
  });
  expect((await box.run("contacts", "import", file)).json).toMatchObject({ added: 0, updated: 0, total: 1 });
  expect((await box.run("contacts", "list")).json.contacts).toEqual([
    {
      name: "Zoë D’Arcy, PhD",
      url: `${url("zoe-darcy")}/`,
      company: "Quillstone, Inc.",
      position: 'Lead; "Ops"',
      connectedOn: "2024-03-03",
    },
  ]);
  expect(box.site.requests).toEqual([]);
});

test("an ambiguous date is named and left out, and another kind of file imports nothing", async () => {
  const box = await sandbox();
  const { problems } = (await box.run("contacts", "import", box.file("a.csv", exported(rowsOn("04/03/2024"))))).json;
  expect(problems).toMatchObject([{ line: 5, reason: expect.stringContaining("2024-03-04 or 2024-04-03") }]);
  for (const text of ["", "Name,Phone\nZoë,1\n", `${exported(rowsOn("x"))}"Never closed,\n`])
    expect((await box.run("contacts", "import", box.file("b.csv", text))).status).toBe(2);
  const { contacts } = (await box.run("contacts", "list")).json;
  expect(contacts.map(({ connectedOn }) => connectedOn)).toEqual([undefined]);
});

test("columns are found by their names, in any order", async () => {
  const box = await sandbox();
  await box.run("contacts", "import", box.file("a.csv", "Company;Last Name;First Name\nQuillstone;Berg;Otto\n"));
  expect((await box.run("contacts", "list")).json.contacts).toEqual([{ name: "Otto Berg", company: "Quillstone" }]);
});

test("namesakes, one without a link, stay apart when they are imported again", async () => {
  const box = await sandbox();
  const rows = [
    ["Li", "Wei", url("li-wei"), "", "", "", "03 Mar 2024"],
    ["Li", "Wei", "", "", "", "", "05 May 2020"],
  ];
  await box.run("contacts", "import", box.file("a.csv", exported(rows)));
  expect((await box.run("contacts", "import", "a.csv")).json).toMatchObject({ unchanged: 2, total: 2 });
});

test("contacts are filtered, and a job names those at its company", async () => {
  const box = await sandbox();
  const { company } = (await box.run("jobs", "show", "4000000001")).json.job;
  const rows = [
    ["Ines", "Vale", url("ines-vale"), "", `${company.toUpperCase()} Ltd`, "Recruiter", ""],
    ["Otto", "Berg", url("otto-berg"), "", `${company} Bakery`, "Baker", ""],
  ];
  await box.run("contacts", "import", box.file("a.csv", exported(rows)));
  expect((await box.run("contacts", "list", "--company", "bakery")).json.contacts).toMatchObject([
    { name: "Otto Berg" },
  ]);
  expect((await box.run("contacts", "list", "recruiter")).json.contacts).toMatchObject([{ name: "Ines Vale" }]);
  expect((await box.run("jobs", "show", "4000000001")).json.job.contacts).toMatchObject([{ name: "Ines Vale" }]);
});

test("a date is among the readings of each of its spellings, and alone where the month is a word", () => {
  const days = fc.integer({ min: 12_100, max: 22_000 }).map((day) => new Date(day * 86_400_000));
  fc.assert(
    fc.property(days, (date) => {
      const iso = date.toISOString().slice(0, 10);
      const [[year, month, day], word] = [iso.split("-"), date.toUTCString().slice(8, 11)];
      for (const text of [iso, `${day} ${word} ${year}`, `${day}-${word}-${year!.slice(2)}`, `${word} ${day}, ${year}`])
        expect(readingsOf(text)).toEqual([iso]);
      for (const text of [`${day}.${month}.${year}`, `${month}/${day}/${year}`]) {
        expect(readingsOf(text)).toContain(iso);
        expect(readingsOf(text)).toHaveLength(Number(day) > 12 || day === month ? 1 : 2);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});
