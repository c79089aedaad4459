import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { AppError, createAgent } from "../src/index.ts";
import { ROOT } from "./support/commands/command.ts";
import { sandbox } from "./support/fixtures.ts";

test("the types of a call's arguments and result are exact", async () => {
  const box = await sandbox();
  box.file(
    "typed.mts",
    `import { createAgent } from "linkedin-page-agent";
    const agent = createAgent();
    const { results } = await agent.searchJobs({ keywords: "analyst", workType: ["remote"] });
    const { waiting } = await agent.getStatus();
    const names: (string | undefined)[] = [results[0]?.title, waiting[0]?.subject.name];
    // @ts-expect-error
    await agent.searchJobs({ keywords: "analyst", workType: ["moon"] });
    // @ts-expect-error
    await agent.prepareMessage({ url: "dev-raman" });
    // @ts-expect-error
    results[0]?.noSuchField;`,
  );
  mkdirSync(join(box.cwd, "node_modules"));
  symlinkSync(ROOT, join(box.cwd, "node_modules/linkedin-page-agent"));
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--noEmit",
    "typed.mts",
  ];
  const { stdout } = await promisify(execFile)(process.execPath, tsc, { cwd: box.cwd }).catch((failure) => failure);
  expect(stdout).toBe("");
});

test("a call refuses arguments that it does not know, and no call decides or runs an action", async () => {
  const agent = createAgent({ env: (await sandbox()).env });
  for (const given of [{ status: "lost" }, { state: "saved" }, null]) {
    const error = await agent.listTrackedJobs(given as never).catch((thrown) => thrown);
    expect([error instanceof AppError, error.code]).toEqual([true, "INVALID_INPUT"]);
  }
  await expect(agent.prepareSaveJob({ url: "4000000001", plan: "plan.json" } as never)).rejects.toThrow(/plan/);
  expect(await agent.listTrackedJobs()).toEqual({ jobs: [] });
  expect(Object.keys(agent).filter((name) => /confirm|approve|resolve|resume|execute./i.test(name))).toEqual([]);
});
