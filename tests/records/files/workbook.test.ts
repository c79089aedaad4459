import { expect, test } from "vitest";
import { freshHome } from "../../support/fresh-home.ts";
import { workbook } from "../../support/workbook.ts";

const HEADER = ["Company", "Title", "Date applied"];
const NOVEMBER_3 = 46_329;
const rows = [HEADER, ["Acme", "Cook", NOVEMBER_3]];
const cellAt = (address: string, line: number) => `<row r="${line}"><c r="${address}"><v>1</v></c></row>`;

test("a chart is passed over, and a hidden sheet is read only if it is named", async () => {
  const { take, jobs } = freshHome();
  const old = [HEADER, ["Globex", "Chef"]];
  const file = await workbook([
    { type: "chartsheet" },
    { name: "Old", state: "hidden", rows: old },
    { name: "Older", state: "veryHidden", rows: old },
    { rows: [["My search"], ...rows] },
    {},
  ]);
  expect(await take(file)).toMatchObject({ added: 1, sheetsNotRead: ["Old", "Older"], aboveHeader: ["My search"] });
  expect(await jobs()).toMatchObject([{ company: "Acme", stages: [{ at: "2026-11-03" }] }]);
  expect(await take(file, { sheet: "Old" })).toMatchObject({ added: 1 });
  await expect(take(file, { sheet: "New" })).rejects.toThrow('no sheet called "New"');
});

test.each(["1", "true"])("with date1904=%s, days count from 1904, whatever their format", async (flag) => {
  const { take, jobs } = freshHome();
  const day = NOVEMBER_3 - 1462;
  const sheet = { rows: [HEADER, ["Acme", "Cook", day], ["Acme", "Chef", `<c><v>${day}</v></c>`]] };
  await take(await workbook([sheet], { properties: `date1904="${flag}"` }));
  expect((await jobs()).map(({ stages }) => stages?.[0]?.at)).toEqual(["2026-11-03", "2026-11-03"]);
});

test("links behind words, comments, merged cells, formats and formulas are all kept", async () => {
  const { take, jobs } = freshHome();
  const sheet = {
    rows: [
      ["Company", "Title", "Link", "Bonus", "Rate"],
      ["Acme 🙂", "Cook", "Posting", '<c s="2"><v>0.07</v></c>', '<c s="3"><v>450</v></c>', "No title"],
      ["", '<c t="s"><v>0</v></c>', '<c t="str"><f>HYPERLINK("https://jobs.example.com/2","See")</f><v>See</v></c>'],
      ["Globex", "Baker", "", "<c><f>D2*2</f></c>"],
    ],
    after: `<mergeCells><mergeCell ref="A2:A3"/></mergeCells><hyperlinks>${["C2", "B4", "A4"].map((ref, at) => `<hyperlink ref="${ref}" r:id="r${at}"/>`).join("")}</hyperlinks>`,
    related: [
      ["hyperlink", "https://jobs.example.com/1?a=1&amp;b=2"],
      ["hyperlink", "https://www.linkedin.com/jobs/view/4000000001/"],
      ["hyperlink", "https://globex.example/"],
      ["comments", "../comments.xml"],
    ] as [string, string][],
  };
  const parts = {
    "xl/texts.xml":
      "<x:sst><x:si><x:r><x:t>Head</x:t></x:r><x:r><x:t>_x0020_chef</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:si></x:sst>",
    "xl/comments.xml": '<comments><comment ref="B2"><text><t>Ask Dev</t></text></comment></comments>',
  };
  expect(await take(await workbook([sheet], { parts }))).toMatchObject({ added: 3, skipped: [], problems: [] });
  expect(await jobs()).toMatchObject([
    {
      url: "https://jobs.example.com/1?a=1&b=2",
      notes: ["Title: Ask Dev", "Link: Posting", "No title"],
      fields: { Bonus: "7%", Rate: "450" },
    },
    { company: "Acme 🙂", title: "Head chef", url: "https://jobs.example.com/2" },
    { id: "4000000001", notes: ["Company: https://globex.example/"], fields: { Bonus: "=D2*2" } },
  ]);
});

test("empty rows and cells do not count, however far they reach", async () => {
  const moreRows = `${"<row/>".repeat(1_000_000)}<row r="1048576"><c r="XFD1048576" s="1"/></row>`;
  expect(await freshHome().take(await workbook([{ rows, moreRows }]))).toMatchObject({ added: 1 });
});

test("a workbook past a limit is refused with that limit, and nothing is imported", { timeout: 60_000 }, async () => {
  const { take, jobs } = freshHome();
  const wide = Array.from({ length: 2100 }, (_, at) => cellAt(`ALL${at + 3}`, at + 3)).join("");
  const repeated = '<row><c t="s"><v>0</v></c></row>'.repeat(2000);
  const parts = { "xl/texts.xml": `<sst><si><t>${"a".repeat(30_000)}</t></si></sst>` };
  for (const [moreRows, cause] of [
    [cellAt("XFD1048576", 1_048_576), "row 1048576, column 16384: the limit is 100000 rows and 1000 columns"],
    [cellAt("A100002", 100_002), "100000 rows"],
    [cellAt("ALM3", 3), "1000 columns"],
    [wide, "more than 2000000 cells"],
    [repeated, "characters in its cells"],
    [" ".repeat(17 * 2 ** 20), "the limit is 16 MB unpacked"],
  ])
    await expect(take(await workbook([{ rows, moreRows }], { parts }))).rejects.toThrow(cause);
  await expect(take(await workbook([{ rows, moreRows: "<row" }]))).rejects.toMatchObject({ code: "INVALID_INPUT" });
  expect(await jobs()).toEqual([]);
});

test("contacts are read from a workbook too", async () => {
  const { agent, file } = freshHome();
  const sheet = {
    rows: [["Notes:"], ["First Name", "Last Name", "Connected On", "Company"], ["Łucja", "Żak", NOVEMBER_3]],
  };
  await agent.importContacts({ file: file(await workbook([sheet])) });
  expect((await agent.listContacts()).contacts).toEqual([{ name: "Łucja Żak", connectedOn: "2026-11-03" }]);
});

test("contacts' titles and dates are read as those of jobs are", async () => {
  const { agent, file } = freshHome();
  const rows = [
    ["First Name", "Last Name", "Connected On (UTC)"],
    ["Ana", "Lee", `<c><v>${NOVEMBER_3 - 1462}</v></c>`],
    ["first name", "last name"],
    ["Otto", "Berg", "Tue, 3rd Nov 2026"],
  ];
  const bytes = await workbook([{ rows }], { properties: 'date1904="1"' });
  expect(await agent.importContacts({ file: file(bytes) })).toMatchObject({
    skipped: [{ line: 3, reason: "it repeats the header" }],
    problems: [],
  });
  expect((await agent.listContacts()).contacts.map(({ connectedOn }) => connectedOn)).toEqual([
    "2026-11-03",
    "2026-11-03",
  ]);
  const doubled = file("First Name,Last Name,Company,Company\nAna,Lee,Acme,Globex\n");
  await expect(agent.importContacts({ file: doubled })).rejects.toThrow("two columns called Company");
});

test("a date's time is read to the minute", async () => {
  const { take, jobs } = freshHome();
  await take(
    await workbook([
      {
        rows: [
          ["Company", "Title", "Follow-up"],
          ["Acme", "Cook", NOVEMBER_3 + 0.6249999999],
        ],
      },
    ]),
  );
  expect(await jobs()).toMatchObject([{ reminders: [{ date: "2026-11-03", time: "15:00" }] }]);
});
