import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createApp } from "../../src/app.ts";
import { SECTIONS } from "../../src/cli/commands/index.ts";
import { VERBS } from "../../src/linkedin/tasks/index.ts";
import { TOOLS } from "../../src/mcp/tools.ts";
import { EXECUTE_TOOLS, entriesOf, GROUPS } from "../../src/operations/index.ts";
import { servicesFor } from "../../src/operations/services.ts";
import { loadConfig } from "../../src/settings/config.ts";
import { MAIN } from "../support/commands/command.ts";

const commands = Object.values(SECTIONS).flatMap((section) => section.map(({ name }) => name));

test("each effect is given the records, and only its own services besides", () => {
  const log = { progress() {}, debug() {}, warn() {} };
  const app = createApp({ config: loadConfig({}, null), purpose: "test", log, signal: new AbortController().signal });
  const given = (effect) => Object.keys(servicesFor(effect, app, "tool")).join(" ");
  const shared = "book tracker answers contacts searches links settings signal caller practiceOrigin holds loads";
  expect(["lookup", "read", "local", "prepare"].map(given)).toEqual([
    shared,
    `${shared} read`,
    `${shared} cancel`,
    `${shared} read intent`,
  ]);
});

test("every kind of write has an EXECUTE tool, and no name is used twice", () => {
  expect(Object.keys(EXECUTE_TOOLS).sort()).toEqual([...VERBS].sort());
  for (const names of [commands, TOOLS.map(({ name }) => name)]) expect([...new Set(names)]).toEqual(names);
});

test("every operation's command is offered, in a group that is described", () => {
  const declared = entriesOf().flatMap(([, { command }]) => command?.name.replace(/ --.*/, "") ?? []);
  expect(commands).toEqual(expect.arrayContaining(declared));
  const groups = commands.filter((name) => name.includes(" ")).map((name) => name.split(" ")[0]);
  expect(new Set(groups)).toEqual(new Set(Object.keys(GROUPS)));
});

test("--help loads no library but those of the command line, and a list adds only those of the store", () => {
  // zod is bundled, so it is known by its code.
  const hook = `export function resolve(name, context, next) {
    if (/^[@a-z][^:]*$/.test(name)) process._rawDebug("loaded " + name);
    return next(name, context);
  }
  export async function load(url, context, next) {
    const loaded = await next(url, context);
    if (String(loaded.source).includes("$ZodError")) process._rawDebug("loaded zod");
    return loaded;
  }`;
  const script = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from "node:module"; register(${JSON.stringify(script(hook))});`;
  const loadedBy = (...args: string[]) => {
    const { stderr } = spawnSync(process.execPath, ["--import", script(register), MAIN, ...args], {
      encoding: "utf8",
      env: { LINKEDIN_AGENT_HOME: join(tmpdir(), randomUUID()) },
    });
    return new Set(stderr.match(/(?<=^loaded ).*/gm));
  };
  expect(loadedBy("--help")).toEqual(new Set(["commander", "picocolors"]));
  expect(loadedBy("actions", "list")).toEqual(new Set(["commander", "picocolors", "lowdb", "zod"]));
});
