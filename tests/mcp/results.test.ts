import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Remainders } from "../../src/mcp/shortening.ts";
import { type Json, MAX, serverWith, whole } from "./results.setup.ts";

const times = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

test("whatever is shortened fits, and can be put together again", async () => {
  const text = fc
    .tuple(fc.constantFrom("a", '"\n', "😀", "\u0001é"), fc.constantFrom(0, 3, 400, 9000, 30_000))
    .map(([piece, count]) => piece.repeat(count));
  const many = fc.constantFrom(60, 5000).map((count) => times(count, (at) => ({ at, name: `Row ${at}` })));
  const byName = many.map((rows) => Object.fromEntries(rows.map(({ at, name }) => [`k${at}`, name])));
  const dense = fc.constant(
    Object.fromEntries(times(45, (a) => [`a${a}`, Object.fromEntries(times(45, (b) => [`field${b}`, 1e20]))])),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(text, text, many, byName, dense, fc.integer()),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.record({ one: tie("value"), two: tie("value") }, { noNullPrototype: true }),
    ),
  }));
  const property = fc.asyncProperty(value, async (found) => {
    const remainders = new Remainders();
    const give = (result: Json) => {
      const json = JSON.stringify(remainders.shorten(result));
      expect(json.length).toBeLessThanOrEqual(MAX);
      expect(json).not.toContain("\\ud83d");
      return JSON.parse(json);
    };
    const again = await whole(give({ ok: true, found }), (cursor) =>
      give({ ok: true, rest: remainders.restAt(cursor) }),
    );
    expect(JSON.stringify(again) === JSON.stringify({ ok: true, found })).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 40, endOnFailure: true });
});

test("no result passes 40,000 characters, and nothing is lost: lists page, and a long text goes on", async () => {
  const notes = times(40, (at) => `${at} ${"A long note. ".repeat(150)}`);
  const jobs = times(600, (at) => ({ company: "Acme", notes: at === 300 ? notes : ["A note"] }));
  const contacts = times(3000, (at) => ({ name: `Person ${at}`, url: `https://www.linkedin.com/in/contact-${at}/` }));
  const { box, call, inFull } = await serverWith(jobs, contacts);
  for (const [tool, list, command] of [
    ["list_tracked_jobs", "jobs", "jobs"],
    ["list_contacts", "contacts", "contacts"],
  ] as const) {
    const rows: Json[] = [];
    for (let offset = 0; offset !== undefined; ) {
      const page = await inFull(tool, { offset, limit: 500 });
      rows.push(...page[list]);
      offset = page.nextOffset;
    }
    expect(rows).toEqual((await box.run(command, "list")).json[list]);
  }
  expect(await call("list_contacts")).toMatchObject({
    total: 3000,
    nextOffset: 50,
    nextStep: expect.stringContaining("`offset` 50"),
  });
  expect(await call("list_contacts", { offset: 9000 })).toMatchObject({ total: 3000, contacts: [] });
  expect((await inFull("note_job", { url: "5000000300", text: "One more" })).job.notes).toEqual([...notes, "One more"]);
  expect((await call("list_actions", { ["x".repeat(90_000)]: 1 })).error.code).toBe("INVALID_INPUT");
  expect((await call("get_more", { cursor: "made-up" })).error.code).toBe("NOT_FOUND");
});

test("an export goes to a new file, replaces none, and is erased with a person whom it names", async () => {
  const person = { name: "Ana Ribeiro", url: "https://www.linkedin.com/in/ana-ribeiro/" };
  const { box, call } = await serverWith([{ company: "Acme" }, ...times(299, () => ({ company: "Other" }))], [person]);
  await call("remind_job", { url: "5000000000", when: "today", text: `${"Ask first. ".repeat(9)}\nAna Ribeiro knows` });
  const first = await call("export_jobs");
  expect(first).toMatchObject({ format: "csv", jobs: 300 });
  expect(readFileSync(first.path, "utf8")).toBe((await box.start(["jobs", "export"]).done).stdout);
  expect(process.platform === "win32" || (statSync(first.path).mode & 0o077) === 0).toBe(true);
  writeFileSync(first.path, "Edited by hand");
  const inputs = [{}, { format: "json" }, { format: "ics" }, { company: "Other" }];
  const paths = (await Promise.all(inputs.map((input) => call("export_jobs", input)))).map(({ path }) => path);
  expect(readFileSync(first.path, "utf8")).toBe("Edited by hand");
  expect((await box.send("forget", "ana-ribeiro")).json.erased.exports).toBe(3);
  expect(paths.map(existsSync)).toEqual([false, false, false, true]);
});

test("the day's overview stays short under 1,000 reminders, and says where the rest is", async () => {
  const { box, call, inFull } = await serverWith([{ company: "Acme" }]);
  const reminders = [{ date: "2024-03-03", text: "Ask for news. ".repeat(9) }];
  const job = JSON.parse((await box.start(["jobs", "export", "--format", "json"]).done).stdout)[0];
  const jobs = times(1000, (at) => ({ ...job, id: `${6e9 + at}`, url: undefined, title: `Job ${at}`, reminders }));
  expect((await box.run("jobs", "import", box.file("jobs.json", JSON.stringify(jobs)))).json.added).toBe(1000);
  const today = await call("get_today");
  expect(today.due.length + today.more.due).toBe(1000);
  expect(today.nextStep).toContain("linkedin_list_reminders");
  const most = await inFull("get_today", { rows: 500 });
  expect([most.due.length > 400, most.due.length + most.more.due]).toEqual([true, 1000]);
});
