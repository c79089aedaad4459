import fc from "fast-check";
import { expect, test } from "vitest";
import { readingsOf } from "../../../src/records/files/tables/date-orders.ts";
import { mergeContacts } from "../../../src/records/people/merging.ts";
import { companyFilter, sameCompanyAs } from "../../../src/records/tracker/company-names.ts";
import { sandbox } from "../../support/fixtures.ts";
import { zipped } from "../../support/workbook.ts";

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
  ["as LinkedIn writes it", [], Buffer.from(exported(rowsOn("03 Mar 2024")))],
  ["with a BOM and semicolons", [], Buffer.from(`\ufeff${exported(rowsOn("03-Mar-24"), ";", "\r\n")}`)],
  ["in UTF-16 with tabs", [], Buffer.from(`\ufeff${exported(rowsOn("2024-03-03"), "\t", "\r\n")}`, "utf16le")],
  [
    "in a legacy encoding that is named",
    ["--encoding", "windows-1252"],
    Buffer.from(exported(rowsOn("3/3/2024")).replace("’", "\x92"), "latin1"),
  ],
] as const)("the export %s gives the same contact, once", async ([, flags, bytes]) => {
  const box = await sandbox();
  const file = box.file("Connections.csv", bytes);
  expect((await box.run("contacts", "import", file, ...flags)).json).toMatchObject({
    added: 1,
    skipped: [{ line: 6, reason: "it holds only a date" }],
  });
  expect((await box.run("contacts", "import", file, ...flags)).json).toMatchObject({ added: 0, updated: 0, total: 1 });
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

test("letters that a spreadsheet has saved as question marks do not replace the stored ones", async () => {
  const box = await sandbox();
  const importing = async (first: string, company: string, position: string) => {
    const file = box.file("a.csv", exported([[first, "Nowak", url("nowak"), "", company, position, ""]]));
    return (await box.run("contacts", "import", file)).json;
  };
  await importing("Łukasz", "青石", "Hiring!");
  expect(await importing("?ukasz", "??", "Hiring!")).toMatchObject({ unchanged: 1, updated: 0 });
  expect(await importing("?ukasz", "??", "Hiring?")).toMatchObject({ unchanged: 0, updated: 1 });
  expect((await box.run("contacts", "list")).json.contacts).toMatchObject([
    { name: "Łukasz Nowak", company: "青石", position: "Hiring?" },
  ]);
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
  const file = box.file("a.csv", exported(rows));
  await box.run("contacts", "import", file);
  expect((await box.run("contacts", "import", file)).json).toMatchObject({ unchanged: 2, total: 2 });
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
        expect(readingsOf(text, "past", date)).toEqual([iso]);
      for (const text of [`${day}.${month}.${year}`, `${month}/${day}/${year}`]) {
        expect(readingsOf(text, "past", date)).toContain(iso);
        expect(readingsOf(text, "past", date)).toHaveLength(Number(day) > 12 || day === month ? 1 : 2);
      }
    }),
    { seed: 7, numRuns: 500 },
  );
});

const TEAM = [
  ["Ines", "Vale", url("ines-vale"), "", "Quillstone", "Recruiter", "03 Mar 2024"],
  ["Otto", "Berg", url("otto-berg"), "", "Orchard", "Baker", "04 Mar 2024"],
  ["明", "李", url("li-ming"), "", "Orchard", "Tester", "05 Mar 2024"],
];
const PROFILE = "First Name,Last Name,Maiden Name,Address,Birth Date,Headline\nSam,Own,,,,Engineer\n";

test("the export's ZIP is imported as it was downloaded, and a faulty one is refused with its cause", async () => {
  const box = await sandbox();
  const refusalOf = async (bytes: Buffer) => {
    const { status, json } = await box.run("contacts", "import", box.file("export.zip", bytes));
    expect(status).toBe(2);
    return json.error.message;
  };
  const files = { "Profile.csv": PROFILE, "Export/Connections.csv": exported(TEAM), "__MACOSX/._Connections.csv": "x" };
  const altered = await zipped(files, 0);
  altered.write("Vole", altered.indexOf("Vale"));
  const huge = await zipped({ "Connections.csv": "a".repeat(51 * 1024 * 1024) }, 1);
  const understated = Buffer.from(huge);
  understated.writeUInt32LE(100, 22);
  understated.writeUInt32LE(100, understated.lastIndexOf("PK\x01\x02") + 24);

  expect(await refusalOf(await zipped({ "Profile.csv": PROFILE }))).toContain("holds no Connections.csv");
  expect(await refusalOf(await zipped({ ...files, "Old/Connections.csv": "" }))).toContain("more than one");
  expect(await refusalOf(await zipped({ "content.xml": "" }))).toContain("is a workbook");
  expect(await refusalOf((await zipped(files)).subarray(0, 300))).toContain("cannot be unpacked");
  expect(await refusalOf(altered)).toContain("cannot be unpacked");
  expect(await refusalOf(huge)).toContain("the limit is 50 MB");
  expect(await refusalOf(understated)).toMatch(/cannot be unpacked|the limit is 50 MB/);
  const { json } = await box.run("contacts", "import", box.file("export.zip", await zipped(files)));
  expect(json).toMatchObject({ added: 3, total: 3 });
});

test.for([
  ["no company and position", `First Name,Last Name,URL\nInes,Vale,${url("ines-vale")}\n`],
  ["empty cells", exported([["Ines", "Vale", url("ines-vale"), "", "", "", ""]])],
  ["an empty first name", exported([["", "Vale", url("ines-vale"), "", "", "", ""]])],
  ["names alone", "First Name,Last Name\nInes,Vale\n"],
  ["no link", "First Name,Last Name,Company,Connected On\nInes,Vale,Quillstone,03 Mar 2024\n"],
  ["Profile URL", `first_name,last_name,Profile URL\nInes,Vale,${url("ines-vale")}\n`],
  ["links under an unknown title", `First Name,Last Name,Page\n明,李,${url("li-ming")}\n`],
])("a later file with %s erases nothing and doubles nobody", async ([, text]) => {
  const box = await sandbox();
  await box.run("contacts", "import", box.file("a.csv", exported(TEAM)));
  const { contacts } = (await box.run("contacts", "list")).json;
  expect((await box.run("contacts", "import", box.file("b.csv", text!))).json).toMatchObject({
    unchanged: 1,
    total: 3,
  });
  expect((await box.run("contacts", "list")).json.contacts).toEqual(contacts);
});

test("any part of the stored contacts, with any columns, changes nothing when it is merged again", () => {
  const few = (...values: string[]) => fc.constantFrom(...values);
  const person = fc.record({ name: few("Li Wei", "Ana Vale"), company: few("A", "B"), position: few("X", "Y") });
  const columns = fc.subarray(["url", "company", "position", "connectedOn"] as const);
  fc.assert(
    fc.property(fc.array(person, { maxLength: 8 }), columns, fc.nat(7), (people, kept, from) => {
      const stored = people.map((one, at) => ({ ...one, url: url(`p${at}`), connectedOn: `2024-03-0${at + 1}` }));
      const rows = stored
        .slice(from)
        .map((one) => ({ name: one.name, ...Object.fromEntries(kept.map((key) => [key, one[key]])) }));
      const merged = structuredClone(stored);
      expect(mergeContacts(merged, rows)).toMatchObject({ added: 0, updated: 0 });
      expect(merged).toEqual(stored);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("without links, a change of job updates the contact, and a namesake is added", () => {
  const contacts = [{ name: "Li Wei", company: "Orchard", connectedOn: "2024-03-03" }];
  const rows = [
    { name: "Li Wei", company: "Tern", connectedOn: "2020-01-01" },
    { name: "Li Wei", company: "Quillstone", connectedOn: "2024-03-03" },
  ];
  expect(mergeContacts(contacts, rows)).toMatchObject({ added: 1, updated: 1 });
  expect(contacts).toEqual(rows.toReversed());
});

test.for([
  ["a.csv", PROFILE, "Profile.csv"],
  ["Profile.csv", "First Name,Last Name,Motto\nSam,Own,Onward\n", "the export's Profile.csv"],
  ["a.csv", "First Name,Last Name,Company,Job Title,Text,Creation Date,Status\nA,B,C,D,E,F,G\n", "Recommendations_"],
  ["a.csv", "Source,FirstName,LastName,Companies,Title,Emails,PhoneNumbers\nA,B,C,D,E,F,G\n", "ImportedContacts.csv"],
  ["a.csv", "From,To,Sent At,Message,Direction\nA,B,C,D,E\n", "Invitations.csv"],
  ["Skills.csv", "Name\nBaking\n", "Skills.csv is not Connections.csv"],
  [
    "a.csv",
    exported(TEAM).replace("Quillstone", '"Quillstone').replace("Orchard,Tester", 'Orchard",Tester'),
    "line 5: a quote opens here and closes on line 7",
  ],
  ["a.csv", exported(TEAM).replace("Quillstone", '"Quillstone').replace("Baker", 'Baker"'), "closes on line 6"],
])("%s is refused by what it is (%#)", async ([name, text, cause]) => {
  const box = await sandbox();
  const { status, json } = await box.run("contacts", "import", box.file(name!, text!));
  expect([status, json.error.message]).toEqual([2, expect.stringContaining(cause!)]);
  expect((await box.run("contacts", "list")).json.contacts).toEqual([]);
});

test("a cell may hold a line break, and a column that is not read is named", async () => {
  const box = await sandbox();
  const text = 'First Name,Last Name,Position,Firma\r\nOtto,Berg,"Baker,\r\nnights",Orchard\r\n,,,x\r\n';
  expect((await box.run("contacts", "import", box.file("a.csv", text))).json).toMatchObject({
    added: 1,
    ignoredColumns: ["Firma"],
    skipped: [{ line: 4 }],
  });
});

test.for([
  ["Sølv Bank", ["Solv Bank", "SølvBank", "SOELV BANK AS", "Sølv-Bank®"], ["Sølv Bank Games", "Sølv", ""]],
  ["Hart & Müller", ["Hart and Muller", "Hart&Mueller GmbH & Co. KG", "Hart + Müller"], ["Hart", "Hart Miller"]],
  ["Café L’Été, S.A.", ["Cafe l'Ete", "Cafe\u0301 LEte SA"], ["Café"]],
  ["C++ Works", ["c++ works ltd"], ["C Works", "C# Works"]],
  ["ガス", ["ガス"], ["カス"]],
] as const)("%s is one employer in all its spellings", ([company, same, others]) => {
  expect([...same, ...others].filter(sameCompanyAs(company))).toEqual(same);
  expect(same.filter(companyFilter(company))).toEqual(same);
});

test("a date is read in the order that the file's other dates show", async () => {
  const box = await sandbox();
  const text = "First Name,Last Name,Connected On\nInes,Vale,04/03/2024\nOtto,Berg,25/11/2023\n";
  await box.run("contacts", "import", box.file("a.csv", text));
  const { contacts } = (await box.run("contacts", "list")).json;
  expect(contacts.map(({ connectedOn }) => connectedOn)).toEqual(["2024-03-04", "2023-11-25"]);
});
