import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { ONE_PAGE, PHONE, PREFILLED } from "../support/applying.ts";
import { browsersIn } from "../support/commands/processes.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { count } from "./tally.ts";

const WRITES = [
  { args: ["message", "dev-raman", "One\n\nTwo"], entry: { kind: "message", to: "dev-raman", text: "One\n\nTwo" } },
  { args: ["message", "elif-demir", "Hello"], entry: { kind: "message", to: "elif-demir", text: "Hello" } },
  {
    args: ["connect", "ana-ribeiro", "--note", "Hello"],
    entry: { kind: "invitation", to: "ana-ribeiro", text: "Hello" },
  },
  { args: ["connect", "cleo-marsh"], entry: { kind: "invitation", to: "cleo-marsh" } },
  ...[false, true].map((follow) => ({
    args: ["jobs", "apply", ONE_PAGE, ...(follow ? ["--follow"] : [])],
    entry: {
      kind: "application",
      to: ONE_PAGE,
      answers: { ...PREFILLED, [PHONE]: "912345678" },
      cv: "Sam-Okafor-CV.pdf",
      follow,
    },
  })),
];

/** A kill comes a random time after one of these lines of the audit log, so that the short, dangerous spans get their share. */
const SPANS_MS = { CONFIRMED: 300, EXECUTING: 600, MARKED: 400 };

const trial = fc.record({
  write: fc.constantFrom(...WRITES),
  layout: fc.constantFrom("new" as const, "classic" as const),
  writeDelayMs: fc.constantFrom(0, 300),
  after: fc.constantFrom(...(Object.keys(SPANS_MS) as (keyof typeof SPANS_MS)[])),
  permille: fc.integer({ min: 0, max: 1000 }),
});

export const trials = (seed: number, numRuns: number) => fc.sample(fc.noBias(trial), { seed, numRuns });

type Trial = ReturnType<typeof trials>[number];

async function judge(box: Sandbox, { entry }: Trial["write"], where: string) {
  const actions = (await box.run("actions", "list")).json.actions?.filter(({ kind }) => kind !== "fill");
  const statuses: string[] = actions?.map(({ status }) => status) ?? [];
  const written = box.ledger();
  const mayHaveWritten = statuses.some((status) => status === "COMPLETED" || status === "OUTCOME_UNKNOWN");
  count("duplicates", written.length > 1, where);
  count(
    "wrong recipients or texts",
    written.some((write) => !isDeepStrictEqual(write, entry)),
    where,
  );
  count(
    "COMPLETED without a write",
    statuses.filter((status) => status === "COMPLETED").length > written.length,
    where,
  );
  count("FAILED with a write", written.length > 0 && !mayHaveWritten, where);
  count(
    "lost records",
    statuses.length === 0 || statuses.includes("EXECUTING") || !(await box.run("actions", "audit")).json.chain?.valid,
    where,
  );
  return actions?.[0];
}

/** Kills a confirmed send, then tries as hard as a user can to send it again. Gives what the kill left, if it came in time. */
export async function killOnce({ write, layout, writeDelayMs, after, permille }: Trial): Promise<string | undefined> {
  const box = await createSandbox({ layout, writeDelayMs }, { EVIDENCE_TIMEOUT_MS: "8000" });
  const where = JSON.stringify({ args: write.args, layout, writeDelayMs, after, permille });
  try {
    const command = box.terminal([...write.args, "--json"]);
    // An application's first confirmation only fills the form. The kill is for the second.
    if (write.entry.kind === "application") await command.approve();
    await command.expect(/, to confirm/);
    const log = join(box.stateDir, "audit.jsonl");
    const before = readFileSync(log, "utf8").length;
    let isRunning = await command.approve();
    void command.done.then(() => (isRunning = false));
    while (isRunning && !readFileSync(log, "utf8").includes(`"${after}"`, before)) await sleep(1);
    await sleep((SPANS_MS[after] * permille) / 1000);
    command.kill("SIGKILL");
    const wasKilled = (await command.done).status === null;
    // The orphaned browser, and then the site, may still be delivering the write.
    while (browsersIn(box.home).length > 0) await sleep(50);
    await sleep(writeDelayMs);

    const action = await judge(box, write, where);
    const left = `${write.entry.kind} ${action?.status}, ${box.ledger().length > 0 ? "written" : "not written"}`;
    await box.run("actions", "execute", action?.actionId ?? "");
    if (box.ledger().length > 0) await box.run("actions", "check", action?.actionId ?? "");
    await box.send(...write.args);
    await judge(box, write, where);
    return wasKilled ? left : undefined;
  } finally {
    await box.close();
  }
}
