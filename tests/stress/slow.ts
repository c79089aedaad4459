import { isDeepStrictEqual } from "node:util";
import type { Switches } from "../../fixtures/practice-site/server.ts";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { count } from "./tally.ts";

const SLOW: Switches = { lateMs: [3000, 8000], batchMs: 6000 };

const READS: Record<string, (box: Sandbox) => string[]> = {
  thread: ({ site }) => ["thread", `https://www.linkedin.com/messaging/thread/${site.person("quentin-abara").thread}/`],
  invitations: () => ["invitations", "list", "--sent", "--max", "25"],
  inbox: () => ["inbox"],
  profile: () => ["profile", "ana-ribeiro"],
  search: () => ["search", "engineer", "--max", "25"],
  "saved jobs": () => ["jobs", "saved", "--max", "25"],
};

const WRITES = [
  { args: ["connect", "ana-ribeiro", "--note", "Hello"], to: "ana-ribeiro" },
  { args: ["message", "dev-raman", "Hello"], to: "dev-raman" },
  { args: ["jobs", "apply", ORDINARY], to: ORDINARY },
];

async function inSandbox<T>(switches: Switches, work: (box: Sandbox) => Promise<T>): Promise<T> {
  const box = await createSandbox(switches);
  try {
    return await work(box);
  } finally {
    await box.close();
  }
}

/** A slow site must give what a quick one gives. */
async function read(name: string, argsOf: (box: Sandbox) => string[]) {
  const run = async (box: Sandbox) => (await box.run(...argsOf(box))).json;
  const [slow, quick] = [await inSandbox(SLOW, run), await inSandbox({}, run)];
  const [isSame, text] = [isDeepStrictEqual(slow, quick), JSON.stringify(slow)];
  const saysSo = !slow.ok || /"complete":false|"hasMore":true|"incompleteSections":\["/.test(text);
  count("partial reads called complete", !isSame && !saysSo, `${name}: ${text}`);
  count("failures on a slow site", !quick.ok || (!isSame && saysSo), `${name}: ${text}`);
  console.error(`slow ${name}: ${isSame ? "the same" : "different"}`);
}

function write({ args, to }: (typeof WRITES)[number]) {
  return inSandbox(SLOW, async (box) => {
    await storeAnswers(box, ORDINARY_ANSWERS);
    const { json } = await box.send(...args);
    const [written, where] = [box.ledger(), `${args.join(" ")}: ${JSON.stringify(json.error)}`];
    count("failures on a slow site", json.status !== "COMPLETED", where);
    count("duplicates", written.length > 1, where);
    count(
      "wrong recipients or texts",
      written.some((entry) => entry.to !== to),
      where,
    );
    count("COMPLETED without a write", json.status === "COMPLETED" && written.length === 0, where);
    count("FAILED with a write", json.status === "FAILED" && written.length > 0, where);
    console.error(`slow ${args.join(" ")}: ${json.status}`);
  });
}

/** A message whose answer never came is found by `actions check`, however late the pages are. */
function check() {
  return inSandbox({ afterWrite: "reset", evidenceLagMs: 3_600_000, bareAnswers: true }, async (box) => {
    box.env.EVIDENCE_TIMEOUT_MS = "500";
    const { actionId, status } = (await box.send("message", "dev-raman", "Hello")).json;
    box.site.set({ ...SLOW, evidenceLagMs: undefined });
    const { json } = await box.run("actions", "check", actionId);
    count("failures on a slow site", status !== "OUTCOME_UNKNOWN" || json.status !== "COMPLETED", "actions check");
    console.error(`slow actions check: ${status}, then ${json.status}`);
  });
}

/** Runs several cases at once, since they mostly wait. Gives their number. */
export async function slowSite(jobs: number): Promise<number> {
  const reads = Object.entries(READS).map(
    ([name, argsOf]) =>
      () =>
        read(name, argsOf),
  );
  const queue = [...WRITES.map((each) => () => write(each)), check, ...reads];
  const cases = queue.length;
  await Promise.all(
    Array.from({ length: jobs }, async () => {
      for (let next = queue.shift(); next; next = queue.shift()) await next();
    }),
  );
  return cases;
}
