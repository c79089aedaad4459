import { expect, test } from "vitest";
import { decodeText } from "../../src/system/text-file.ts";
import { sandbox } from "../support/fixtures.ts";

const TEXT = "Olá, “José” 🙂\n\n  Till soon";

test.each([
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s gives the same text as a clean file", (_name, bytes) => {
  expect(decodeText(bytes, "note.txt")).toBe(TEXT);
});

test("a note from standard input, in UTF-16 with CRLF, is stored as the clean text", async () => {
  const box = await sandbox();
  const input = Buffer.from(`\ufeff${TEXT}\n`.replaceAll("\n", "\r\n"), "utf16le");
  const { json } = await box.start(["connect", "ana-ribeiro", "--note-file", "-", "--json"], input).done;
  expect((await box.run("actions", "show", json.actionId)).json.text).toBe(TEXT);
});

test("bad arguments, links, files and settings are refused before the browser starts", async () => {
  const box = await sandbox();
  const cases: [string[], RegExp][] = [
    [["search", "engineer", "--max", "26"], /1 to 25/],
    [["search", "engineer", "--degree", "4"], /1, 2 or 3/],
    [["conect", "ana-ribeiro"], /Did you mean connect/],
    [["connect", "Ana Ribeiro"], /No person in your records/],
    [["connect", "ana-ribeiro", "--note", `${"n".repeat(299)}🙂`], /301 characters/],
    [["connect", "ana-ribeiro", "--note", "a", "--note-file", "b"], /note is given twice/],
    [["connect", "ana-ribeiro", "--plan", box.file("plan.json", '{"actions":[{"type":"scroll"}')], /cut off/],
    [["message", "dev-raman"], /missing/],
    [["message", "dev-raman", " \n"], /empty/],
    [["message", "dev-raman", "--file", "absent.txt"], /does not exist/],
    [["message", "dev-raman", "--file", box.file("old.txt", Buffer.from("Olá José", "latin1"))], /legacy encoding/],
    [["message", "dev-raman", "--file", "/dev/zero"], /pipe or a device/],
    [["message", "dev-raman", "--file", box.file("long.txt", "a".repeat(2 ** 20 + 1))], /too large/],
    [["agent", "snapshot", "https://example.com/feed/"], /not a page of linkedin/],
  ];
  for (const [args, cause] of cases) {
    expect(await box.run(...args)).toMatchObject({
      status: 2,
      json: {
        ok: false,
        error: { code: "INVALID_INPUT", message: expect.stringMatching(cause), hint: expect.any(String) },
      },
    });
  }
  expect((await box.run("connect", "ana-ribeiro", "--planner", "MODEL")).json.error.code).toBe("INVALID_CONFIG");
  box.env.BROWSER_HEADLESS = "perhaps";
  expect(await box.start(["whoami"]).done).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^✗ BROWSER_HEADLESS must be true or false.*\n.*\n$/),
  });
  expect(box.site.requests).toEqual([]);
});

test("every --help has an example", async () => {
  const box = await sandbox();
  const seen: string[] = [];
  const visit = async (path: string[]) => {
    const { stdout, status } = await box.start([...path, "--help"]).done;
    expect({ path, status, hasExample: /Example:\n {2}linkedin /.test(stdout) }).toEqual({
      path,
      status: 0,
      hasExample: true,
    });
    seen.push(path.join(" "));
    const listed = stdout.includes("[command]")
      ? [...stdout.split("Example:")[0]!.matchAll(/^ {2}([a-z][a-z-]+) /gm)]
      : [];
    for (const [, name] of listed.filter(([, command]) => command !== "help")) await visit([...path, name!]);
  };
  await visit([]);
  expect(seen).toEqual(expect.arrayContaining(["agent snapshot", "actions audit", "edit-profile", "jobs apply"]));
});
