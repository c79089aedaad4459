import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "./support/commands/command.ts";
import { sandbox } from "./support/fixtures.ts";

test("the docs' example compiles against the package's types, runs, and sends nothing", async () => {
  const box = await sandbox();
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: box.cwd, env: box.env });
  box.file("example.mts", /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"))![1]!);
  mkdirSync(join(box.cwd, "node_modules"));
  symlinkSync(ROOT, join(box.cwd, "node_modules/linkedin-page-agent"));
  await node(join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "example.mts");

  const { stdout } = await node("example.mjs");
  const { actions } = (await box.run("actions", "list")).json;
  expect(actions).toMatchObject([
    { kind: "message", status: "PENDING" },
    { kind: "connect", status: "PENDING" },
  ]);
  for (const { actionId } of actions) expect(stdout).toContain(`linkedin confirm ${actionId}`);
  expect(stdout).toContain("Ana Ribeiro is not_connected");
  expect(stdout).toContain("NOT_FOUND: Start one with");
  expect(box.ledger()).toEqual([]);
  const exported = await node(
    "-e",
    'import("linkedin-page-agent").then((all) => console.log(Object.keys(all).join()))',
  );
  expect(exported.stdout).toBe("AppError,createAgent\n");
});
