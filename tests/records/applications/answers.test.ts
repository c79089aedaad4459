import fc from "fast-check";
import { expect, test } from "vitest";
import { answersFromText, answersToText } from "../../../src/records/applications/answers-file.ts";
import { sandbox } from "../../support/fixtures.ts";

test("answers stay text through a file that is edited on Windows, and one question has one answer", async () => {
  const box = await sandbox();
  await box.run("answers", "set", "Years?", "07");
  await box.run("answers", "set", "Phone", "+351 912");
  await box.run("answers", "set", "  PHONE *", "+351 913");
  const edited = `${(await box.start(["answers", "export"]).done).stdout}Relocate?: No\nSalary: 1.50\n`;
  const file = box.file("answers.yaml", Buffer.from(`\ufeff${edited.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect((await box.run("answers", "import", file)).json).toMatchObject({ added: 2, changed: 0, unchanged: 2 });
  await box.run("answers", "remove", "relocate?");
  expect((await box.run("answers", "list")).json.answers.map(({ answer }) => answer)).toEqual([
    "07",
    "+351 913",
    "1.50",
  ]);
  expect((await box.run("answers", "export", file)).json.error.message).toContain("left as it is");
});

test.for(["A: 1\nB: C #sharp\n", "A: 1\na: 2\n", "A: 1\nB: [1, 2]\n", "A: 1\nB: x: y\n"])(
  "the file %j is refused by its line, and nothing of it is taken",
  async (text) => {
    const box = await sandbox();
    const { status, json } = await box.run("answers", "import", box.file("answers.yaml", text));
    expect([status, json.error.message]).toEqual([2, expect.stringContaining("line 2")]);
    expect((await box.run("answers", "list")).json.answers).toEqual([]);
  },
);

test("any answer comes back from its file exactly", () => {
  const unit = fc.constantFrom(..."a0 \n\t:#-'\"\\[{&*!|>%@~é".split(""), "🚲");
  const text = fc.string({ unit, maxLength: 20 }).filter((value) => value.trim() !== "");
  fc.assert(
    fc.property(text, text, (words, answer) => {
      const answers = [{ question: `${words}?`.trim(), answer }];
      expect(answersFromText(answersToText(answers), "file")).toEqual(answers);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test("lines may end in a lone CR, while an empty file and JSON's null are no answers", () => {
  expect(answersFromText("# A comment\rA: 1\rB: null\r", "file").map(({ answer }) => answer)).toEqual(["1", "null"]);
  expect(() => answersFromText("\n", "file")).toThrow("is empty");
  expect(() => answersFromText('{"A": "1",\n"B": null}', "file")).toThrow(/line 2: .* null/);
});

test.for([["export"], ["list", "--json"]])("a job's own answers come back from `answers %s`", async (command) => {
  const [from, to] = [await sandbox(), await sandbox()];
  await from.run("answers", "set", "Salary?", "50");
  await from.run("answers", "set", "Salary?", "60", "--job", "4000000001");
  await from.run("answers", "set", "Why us?", "Trains.\n\nAnd: #maps", "--job", "4000000002");
  const file = to.file("answers.yaml", (await from.start(["answers", ...command]).done).stdout);
  expect((await to.run("answers", "import", file)).json).toMatchObject({ added: 3 });
  expect((await to.run("answers", "list")).json).toMatchObject({
    answers: [{ question: "Salary?", answer: "50" }],
    forJobs: [
      { question: "Salary?", answer: "60", job: "4000000001" },
      { question: "Why us?", answer: "Trains.\n\nAnd: #maps", job: "4000000002" },
    ],
  });
  expect((await from.run("answers", "import", file)).json).toMatchObject({ added: 0, changed: 0, unchanged: 3 });
});

test("a job's answers stand only under a heading with its id", () => {
  expect(() => answersFromText("Only for job Acme:\n  A: 1\n", "file")).toThrow(/line 2: .* id is not a number/);
  expect(() => answersFromText("Acme:\n  A: 1\n", "file")).toThrow("line 2: a text is needed");
});
