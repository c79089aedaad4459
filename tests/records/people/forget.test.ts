import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { patternOf } from "../../../src/records/people/name-patterns.ts";
import { scrubbed } from "../../../src/records/people/traces.ts";
import { FULL_BROWSER, IMPATIENT, processSandbox, sandbox } from "../../support/fixtures.ts";
import type { Sandbox } from "../../support/sandbox.ts";

const JOB = "4000000001";
const CLEOS_POST = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";

/** The files of the home, the browser's too, whose name or bytes hold one of `words`, in UTF-8 or UTF-16. */
function filesWith({ home }: Sandbox, ...words: string[]) {
  const forms = words.flatMap((word) => [word, word.split("").join("\0")]).map((form) => form.toLowerCase());
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => {
      const text = (relative(home, path) + readFileSync(path, "latin1")).toLowerCase();
      return forms.some((form) => text.includes(form));
    })
    .map((path) => relative(home, path));
}

async function withNotes(box: Sandbox, ...notes: string[]) {
  const { json } = await box.run("jobs", "add", "--title", "Clerk", "--company", "Fernhill");
  for (const note of notes) await box.run("jobs", "mark", json.job.id, "considering", "--note", note);
  return async () => {
    const { jobs } = JSON.parse(readFileSync(join(box.stateDir, "jobs.json"), "utf8"));
    return jobs[0].notes.map(({ text }: { text: string }) => text);
  };
}

const importContacts = (box: Sandbox, ...rows: string[]) =>
  box.run("contacts", "import", box.file("a.csv", ["First Name,Last Name,URL,Position", ...rows].join("\n")));

test("somebody whose post was only commented on is gone from a job's note too", async () => {
  const box = await sandbox();
  await box.run("posts", "comment", CLEOS_POST, "Thank you.");
  const notes = await withNotes(box, "Cleo Marsh knows the team");
  // The slug alone must not be what gives the name.
  box.writeStore(JSON.parse(JSON.stringify(box.readStore()).replaceAll("cleo-marsh", "cm-1")));
  expect((await box.send("forget", "cm-1")).json).toMatchObject({ erased: { actions: 1, notes: 1 }, stayed: [] });
  expect(await notes()).toEqual(["(forgotten) knows the team"]);
  expect(filesWith(box, "cleo", "marsh", "cm-1")).toEqual([]);
});

test("a name that was planted everywhere is in no file of the home afterwards, and the cookies are kept", {
  timeout: 300_000,
}, async () => {
  const box = await processSandbox({}, { ...IMPATIENT, ...FULL_BROWSER, DEBUG_SNAPSHOTS: "true" });
  const { id, thread } = box.site.person("nora-quist");
  const commands = [
    ["profile", "nora-quist", "--brief"],
    ["search", "Nora Quist"],
    ["thread", "nora-quist"],
    ["message", "nora-quist", "Hello", "--attach", box.file("Nora-Quist-notes.pdf", "%PDF-1.4")],
    ["message", "dev-raman", "Do you know NORA QUIST?", "--attach", box.file("Nora_Quist.pdf", "%PDF-1.4")],
    ["posts", "publish", "Thanks to Nora Quist"],
    ["jobs", "show", JOB],
    ["jobs", "mark", JOB, "considering", "--note", "Write to\nnora.quist@example.com"],
    ["jobs", "remind", JOB, "tomorrow", "Call Nora Quist"],
    ["jobs", "add", "https://example.com/?via=Nora+Quist", "--title", "Aide to Nora Quist", "--company", "Fernhill"],
    ["jobs", "hide", "--company", "Nora Quist Consulting"],
    ["searches", "add", "hers", "Nora Quist"],
    ["answers", "set", "Referrer", `https://www.linkedin.com/in/${id}/`],
    ["answers", "set", "Do you know Nora Quist?", "Yes"],
  ];
  for (const args of commands) expect([args, (await box.run(...args)).json.error]).toEqual([args, undefined]);
  await importContacts(box, "Nora,Quist,/in/nora-quist,", "Otto,Berg,/in/otto-berg,Assistant to Nora Quist");
  await box.send("words", "import", box.file("nl.yaml", "language: nl\nconnect:\n  - Nora Quist uitnodigen\n"));
  box.site.set({ unknownMarkup: true });
  await box.run("profile", "nora-quist");
  const before = filesWith(box, "quist").join(" ");
  for (const file of ["actions", "jobs", "answers", "searches", "contacts", "links", "words", "debug", "History"])
    expect(before).toContain(file);
  const cookies = filesWith(box, "SQLite").filter((path) => path.endsWith("Cookies"));

  const { json } = await box.send("forget", "nora-quist");
  expect(json.stayed).toEqual([]);
  expect(filesWith(box, "quist", id, thread)).toEqual([]);
  expect(cookies.map((path) => existsSync(join(box.home, path)))).toEqual([true]);
  expect((await box.run("contacts", "list")).json.contacts).toMatchObject([{ position: "Assistant to (forgotten)" }]);
  box.site.set({ unknownMarkup: false });
  for (const args of [["whoami"], ["actions", "audit"], ["actions", "list"], ["today"]])
    expect([args, (await box.run(...args)).status]).toEqual([args, 0]);
});

test("other people's names stay whole, and the reply says what was left and why", async () => {
  const box = await sandbox();
  await importContacts(box, "Dev,Raman,/in/dev-raman,", "Dev,Raman,/in/dev-raman-4c1e,", "Dev,Raman Iyer,/in/dri,");
  const notes = await withNotes(
    box,
    "Ask Dev Raman",
    "Dev Raman, linkedin.com/in/dev-raman",
    "Dev Raman Iyer, /in/dev-raman",
  );
  writeFileSync(join(box.home, "mine.txt"), "See linkedin.com/in/dev-raman");
  const { screen } = await box.terminal(["forget", "dev-raman"], 1000).approveAll();
  expect(await notes()).toEqual([
    "Ask Dev Raman",
    "(forgotten), linkedin.com/in/(forgotten)",
    "Dev Raman Iyer, /in/(forgotten)",
  ]);
  expect(screen).toContain("except as follows");
  expect(screen).toMatch(/jobs\.json: It has their name, which is also that of \S+dev-raman-4c1e/);
  expect(screen).toContain("mine.txt: It names them");
  expect((await box.run("contacts", "list")).json.contacts).toHaveLength(2);
});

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
