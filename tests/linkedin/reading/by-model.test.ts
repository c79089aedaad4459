import { expect, test } from "vitest";
import { extractFacts, extractRows, textsOf } from "../../../src/agent/extraction/index.ts";
import { numberLines } from "../../../src/agent/extraction/lines.ts";
import { sectionsByModel } from "../../../src/linkedin/profile/by-model.ts";
import { linkTree } from "../../../src/page/snapshot.ts";
import { type Answer, pieceOf, prose } from "./by-model.setup.ts";

const modelOf = (answer: Answer) => ({
  async complete({ messages }: { messages: { content: string }[] }) {
    const text = JSON.stringify(answer(pieceOf(messages[0]?.content ?? "")));
    return { text, finished: true, inputTokens: 0, outputTokens: 0 };
  },
});
const mainOf = (texts: string[]) =>
  linkTree({ tag: "main", children: texts.map((text) => ({ tag: "p", block: true, children: [text] })) });
const numbered = (texts: string[]) => numberLines(mainOf(texts), { skip: () => false });

test("rows come back whole wherever the pieces happen to end", async () => {
  for (let length = 0; length < 45; length++) {
    const roles = [length, 2, 45 - length, 0, 1].map((count, at) => ({
      title: `Role ${at}`,
      dates: `Dates ${at}`,
      description: prose("Did", count).join("\n") || undefined,
    }));
    const lines = numbered(
      roles.flatMap(({ title, dates, description }) => [title, dates, ...(description?.split("\n") ?? [])]),
    );
    const model = modelOf(({ rows, all, run }) =>
      rows(/^Role/, (at, end) => ({ title: at, dates: all(/^Dates/, at, end)[0], description: run(/^Did/, at, end) })),
    );
    const found = await extractRows(model, lines, {
      description: "",
      fields: { title: "line", dates: "line", description: "text" },
    });
    expect({ ...found, rows: found.rows.map(textsOf) }).toEqual({ rows: roles, isWhole: true, left: [] });
  }
});

test("a line that is not there, or that stands in another row, is dropped and the list is not whole", async () => {
  const results = [{ name: 1, place: 4 }, { name: "3", place: "lyon" }, { name: 99 }, { name: "Nobody" }];
  const found = await extractRows(
    modelOf(() => ({ results })),
    numbered(["Ada", "Leeds", "Bo", "Near Lyon"]),
    {
      description: "",
      fields: { name: "line", place: "line" },
    },
  );
  expect(found.rows.map(textsOf)).toEqual([{ name: "Ada" }, { name: "Bo", place: "Lyon" }]);
  expect(found.isWhole).toBe(false);
});

test("words that the page has only inside another word are not taken", async () => {
  const { values } = await extractFacts(
    modelOf(() => ({ place: "Nice", title: "Lead", name: "Ana Lee" })),
    numbered(["Ana Lee2nd", "Leadership coach in Venice", "Team lead, Acme"]),
    { description: "", fields: { place: "line", title: "line", name: "line" } },
  );
  expect(textsOf(values)).toEqual({ name: "Ana Lee", title: "lead" });
  expect(values.title?.first.number).toBe(3);
});

test.for([
  { company: 2, employmentType: "Fulltime", isWhole: true },
  { company: "Acme", employmentType: undefined, isWhole: false },
])("a role is whole only if the rest of its company's line is read too: $company", async ({ company, ...wanted }) => {
  const root = mainOf(["Clerk", "Acme · Fulltime", "2020 - 2022 · 2 jr"]);
  const page = { url: "https://www.linkedin.com/in/ada/", status: 200, title: "", language: "nl", root };
  const model = modelOf(() => ({ experience: [1, 3], results: [{ title: 1, company, dates: "2020 - 2022" }] }));
  const { value: roles, isWhole } = (await sectionsByModel(model, page, ["experience"])).experience!;
  expect({ employmentType: roles?.[0]?.employmentType, isWhole }).toEqual(wanted);
  expect(roles?.[0]?.dates).toBe("2020 - 2022 · 2 jr");
});

test("a text longer than all the pieces that may be asked about is said to be cut", async () => {
  const model = modelOf(({ run }) => ({ text: run(/^Did/) }));
  expect(
    (await extractFacts(model, numbered(prose("Did", 900)), { description: "", fields: { text: "text" } })).cut,
  ).toEqual(["text"]);
});
