import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { Layout } from "../../src/display/layout.ts";
import { fit, widthOf } from "../../src/display/text-width.ts";
import { processSandbox, sandbox } from "../support/fixtures.ts";
import { shell } from "./files.setup.ts";

async function withRecords(count: number) {
  const box = await sandbox();
  const answers = Array.from({ length: count }, (_, at) => `Question ${at}: ${"é".repeat(5000)}\n`);
  await box.run("answers", "import", box.file("given.yaml", answers.join("")));
  await box.run("jobs", "mark", "4000000001", "considering", "--note", "n".repeat(5000));
  return box;
}

test.for(["jobs", "answers"])(
  "`%s export --output` writes what it would print, and replaces only if told to",
  async (kind) => {
    const box = await withRecords(1);
    const path = join(box.cwd, "out");
    expect((await box.run(kind, "export", "--output", path)).json).toMatchObject({ ok: true, path });
    const { stdout } = await box.start([kind, "export"]).done;
    expect(readFileSync(path, "utf8")).toBe(stdout);

    box.file("out", "edited");
    for (const bad of [path, box.cwd, join(box.cwd, "absent", "out")])
      expect((await box.run(kind, "export", "--output", bad)).status).toBe(2);
    expect(readFileSync(path, "utf8")).toBe("edited");
    await box.run(kind, "export", "--output", path, "--force");
    expect(readFileSync(path, "utf8")).toBe(stdout);
  },
);

test("jobs go into a file called .json as JSON", async () => {
  const box = await withRecords(0);
  await box.run("jobs", "export", "--output", join(box.cwd, "jobs.json"));
  expect(JSON.parse(readFileSync(join(box.cwd, "jobs.json"), "utf8"))).toMatchObject([{ id: "4000000001" }]);
});

test.skipIf(!existsSync("/dev/full"))("an export that is cut off fails, and leaves no half file", async () => {
  const box = await withRecords(30);
  box.file("old.csv", "kept");
  for (const line of [
    "linkedin jobs export > /dev/full",
    "linkedin answers list --json > /dev/full",
    "ulimit -f 2; linkedin jobs export > short.csv",
    "ulimit -f 2; linkedin jobs export --output old.csv --force",
    "{ linkedin answers export; echo $? > status; } | true; exit $(cat status)",
  ]) {
    const { status, stderr } = shell(box, line);
    expect([line, status, stderr]).toEqual([line, 1, expect.stringContaining("could not be written whole")]);
  }
  expect(readFileSync(join(box.cwd, "old.csv"), "utf8")).toBe("kept");
  expect(readdirSync(box.cwd).filter((name) => name.startsWith("old"))).toEqual(["old.csv"]);
  expect(shell(box, "linkedin answers list | true").stderr).toBe("");
});

test("an export of answers of over 1 MB is imported again, and a file of endless entries is refused", async () => {
  const box = await withRecords(130);
  const path = join(box.cwd, "answers.yaml");
  await box.run("answers", "export", "--output", path);
  expect(readFileSync(path).length).toBeGreaterThan(1_200_000);
  expect((await box.run("answers", "import", path)).json).toMatchObject({ unchanged: 130 });
  const { json } = await box.run("answers", "import", box.file("other.yaml", "a: b\n".repeat(100_000)));
  expect(json.error.message).toContain("too many entries");
});

test("a path may start with a ~ that no shell has expanded", async () => {
  const box = await processSandbox();
  const own = join(box.cwd, "user");
  mkdirSync(own);
  Object.assign(box.env, { HOME: own, USERPROFILE: own });
  box.file("user/a.csv", "First Name,Last Name\nOtto,Berg\n");
  expect((await box.run("contacts", "import", "~/a.csv")).json.added).toBe(1);
  await box.run("answers", "export", "--output=~/a.yaml");
  expect(readdirSync(own)).toContain("a.yaml");
});

test("a text is as wide as the library says, and fits its column exactly", () => {
  const unit = fc.constantFrom("a", " ", "é", "e\u0301", "Ж", "李", "한", "ｶﾞ", "’", "®", "👩‍💻", "🇵🇹", "1️⃣", "कि");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), fc.integer({ min: 1, max: 20 }), (text, width) => {
      expect(widthOf(text)).toBe(stringWidth(text));
      expect(stringWidth(fit(text, width))).toBe(width);
    }),
    { seed: 9, numRuns: 300 },
  );
});

test("a pipe gets a long line whole and unchanged", () => {
  const line = " e\u0301 李".repeat(2000);
  expect(new Layout({ isTTY: false } as NodeJS.WriteStream).quote(line)).toEqual([`│ ${line}`]);
});
