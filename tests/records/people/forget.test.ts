import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { patternOf } from "../../../src/records/people/name-patterns.ts";
import { scrubbed } from "../../../src/records/people/traces.ts";
import { sandbox } from "../../support/fixtures.ts";
import { importContacts, withNotes } from "./forget.setup.ts";

test("with no name stored, the slug gives it, or the user does", async () => {
  const box = await sandbox();
  const notes = await withNotes(box, "José Núñez referred me", "Otto Berg too", "Then ask Otto");
  await box.run("jobs", "add", "--title", "Data Engineer", "--company", "Fernhill");
  expect((await box.send("forget", "data-engineer")).confirmations).toBe(0);
  expect((await box.send("forget", "ob-7")).json.note).toContain("Their name is not stored");
  await box.send("forget", "jose-nunez-1a2b");
  const { stayed } = (await box.send("forget", "Otto Berg")).json;
  expect(await notes()).toEqual(["(forgotten) referred me", "(forgotten) too", "Then ask Otto"]);
  expect(stayed).toEqual([{ where: join("practice", "jobs.json"), why: expect.stringContaining("one word") }]);
});

test("a browser profile that lies elsewhere is left alone, and named", async () => {
  const box = await sandbox();
  await importContacts(box, "Otto,Berg,/in/otto-berg,");
  mkdirSync(join(box.cwd, "mine", "Default"), { recursive: true });
  const history = box.file("mine/Default/History", "/in/otto-berg/");
  symlinkSync(join(box.cwd, "mine"), join(box.stateDir, "browser-profile"), "junction");
  expect((await box.send("forget", "otto-berg")).json.stayed).toMatchObject([
    { why: expect.stringContaining("You chose") },
  ]);
  expect(existsSync(history)).toBe(true);
});

const erasedFrom = (text: string, name: string, slug = "x-1") =>
  scrubbed(text, patternOf({ names: [name], links: [`https://www.linkedin.com/in/${slug}/`] }, ["Maria Ana Lee"]));

test.each([
  ["Dr. Ana (Annie) Lee, PhD 🌱", "ask ana  lee."],
  ["Ana Lee", "Ana Lee's team"],
  ["Ana Lee", "keywords=Ana%20Lee&x"],
  ["Ana Lee", "CV-Ana-Lee-2026.pdf"],
  ["José Núñez", "Jose Nunez"],
  ["José Núñez", "José Núñez".normalize("NFD")],
  ["Łukasz O’Neil", "Lukasz O'Neil"],
  ["Иван Петров", "ИВАН ПЕТРОВ"],
  ["山田 太郎", "山田太郎さん"],
])("the name %s is erased from %s", (name, text) => {
  expect(erasedFrom(text, name)).toContain("(forgotten)");
});

test.each([
  ["Ana Lee", "Diana Lee and Ana Leeson", "x-1"],
  ["Ana Lee", "Ana Lee-Smith, Mary-Ana Lee and Maria Ana Lee", "x-1"],
  ["Ana Lee", "Ask Ana. Lee is away", "x-1"],
  ["Ana Lee", "/in/ana-lee/ and /in/ana-lee-7b9/ and /in/di-ana-lee-7b/", "ana-lee-7b"],
  ["Thúy Lê", "Thùy Lê", "x-1"],
  ["Will", "Will you relocate at 10:12:00?", "12"],
])("the name %s is not found in %s", (name, text, slug) => {
  expect(erasedFrom(text, name, slug)).toBe(text);
});
