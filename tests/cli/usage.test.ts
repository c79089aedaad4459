import { expect, test } from "vitest";
import { SECTIONS } from "../../src/cli/commands/index.ts";
import { Layout } from "../../src/display/layout.ts";
import { checkedArguments } from "../../src/operations/arguments.ts";
import { entriesOf } from "../../src/operations/index.ts";
import { argumentsOf } from "../../src/operations/params.ts";
import { sandbox } from "../support/fixtures.ts";

const COMMANDS = Object.values(SECTIONS)
  .flat()
  .map(({ name, params }) => ({ name, path: name.split(" "), params: Object.values(params) }));

test("every command names an unknown flag, a missing operand or value, and a bad value in its own words", async () => {
  const box = await sandbox();
  const refuses = async (args: string[], cause: string) => {
    const { status, stdout } = await box.start(["--json", ...args]).done;
    expect({ args, status, error: JSON.parse(stdout).error }).toEqual({
      args,
      status: 2,
      error: {
        code: "INVALID_INPUT",
        message: expect.stringMatching(cause),
        hint: expect.stringMatching(/--help`\.$/),
      },
    });
  };
  const tried = new Set<unknown>();
  for (const { name, path, params } of COMMANDS) {
    await refuses([...path, "--zzz"], `^\`linkedin ${name}\` has no flag "--zzz"\\.$`);
    const needed = params.filter(({ usage }) => usage?.startsWith("<"));
    if (needed.length > 0) await refuses(path, `^\`linkedin ${name}\` needs <\\w+>`);
    for (const param of params.filter((one) => !tried.has(one) && one.type && one.type !== "flag")) {
      tried.add(param);
      const flag = /^(--[\w-]+) </.exec(param.usage ?? "")?.[1];
      if (flag) await refuses([...path, flag, " "], `^${flag} cannot be " "\\. It must `);
    }
  }
  await refuses(["actions", "resolve", "3f9c", "perhaps"], '^<outcome> cannot be "perhaps". It must be one of');
  await refuses(["search", "cook", "--max"], "^--max needs a value: how many");
  await refuses(["inbox", "--unred"], 'has no flag "--unred". Did you mean --unread');
  await refuses(["message", "dev-raman", "Hello", "there"], 'has no place for "there"');
  await refuses(["jobs", "lsit"], '^`linkedin jobs` has no command "lsit". Did you mean list');
  await refuses(["help", "zzz"], '^`linkedin` has no command "zzz"');
  expect(box.site.requests).toEqual([]);
});

test("a value that is given both bare and with its flag is refused, and neither is dropped", async () => {
  const box = await sandbox();
  expect((await box.run("jobs", "list", "cook", "--text", "baker")).json.error).toMatchObject({
    code: "INVALID_INPUT",
    message: "Two texts are given, one with --text.",
  });
  expect((await box.run("jobs", "list", "cook", "--text", "cook")).status).toBe(0);
});

test("a command in a sentence is not broken across lines, unless no line can hold it", () => {
  const sentence = "There is no passkey, so the typed code approves. Add one with `linkedin passkey add`.";
  const at = (columns: number) => new Layout({ isTTY: true, columns });
  expect(at(80).wrap(sentence)).toEqual([
    "There is no passkey, so the typed code approves. Add one with",
    "`linkedin passkey add`.",
  ]);
  expect(at(40).wrap("Run `linkedin actions resolve c7c7f9cd5575 completed`.")).toEqual([
    "Run `linkedin actions resolve",
    "c7c7f9cd5575 completed`.",
  ]);
  expect(at(80).wrap("`linkedin a\ue000b`")).toEqual(["`linkedin a<U+E000>b`"]);
});

test("every help fits 80 columns", async () => {
  const box = await sandbox();
  const names = new Set(["", ...COMMANDS.flatMap(({ name, path }) => [path[0] as string, name])]);
  const long: string[] = [];
  for (const name of names) {
    const { stdout } = await box.start([...name.split(" ").filter(Boolean), "--help"]).done;
    expect(stdout).toContain("Usage: linkedin");
    long.push(...stdout.split("\n").filter((line) => line.length > 80));
  }
  expect(long).toEqual([]);
});

test("every call names a wrong or unknown argument in its own words", () => {
  for (const [, { params }] of entriesOf()) {
    expect(() => checkedArguments(params, { zzz: 1 })).toThrow('The call has no place for "zzz".');
    for (const [name] of argumentsOf(params))
      expect(() => checkedArguments(params, { [name]: {} })).toThrow(new RegExp(`\`${name}\` must be `));
  }
  const params = { url: { required: true }, max: { type: "count", range: [1, 25] } } as const;
  expect(() => checkedArguments(params, { max: 26 })).toThrow("`url` is missing. `max` must be at most 25.");
});

test("`linkedin` alone, before any sign-in, prints the three steps", async () => {
  const box = await sandbox();
  const { status, stdout } = await box.start([]).done;
  expect(status).toBe(0);
  expect(stdout).toMatch(/1\. linkedin demo\n.*\n2\. linkedin login\n.*\n3\. linkedin doctor --live\n/);
});
