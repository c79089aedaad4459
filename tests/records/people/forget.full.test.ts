import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { FULL_BROWSER, IMPATIENT, processSandbox, sandbox } from "../../support/fixtures.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { importContacts, withNotes } from "./forget.setup.ts";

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
