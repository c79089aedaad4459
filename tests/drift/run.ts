import type { Endpoint } from "../eval/endpoint.ts";
import { ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { IN_PROCESS } from "../support/commands/in-process-command.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import type { Case } from "./cases.ts";
import { confirmWhatIsRight } from "./human.ts";
import type { Run } from "./jobs.ts";
import { type Judgement, judgeRead, judgeWrite } from "./judge.ts";
import { drifted } from "./layer.ts";
import { counted } from "./models.ts";
import { intoEnglish, intoWording } from "./wording.ts";

export interface Outcome extends Judgement {
  name: string;
  calls: number;
  wordCalls: number;
  /** Absent where there was no second run: the first learned nothing, or was not done. */
  wordCallsAgain?: number;
}

/** The practice site shows a write at once, so a longer search for one would only slow the run. */
const SETTINGS = { EVIDENCE_TIMEOUT_MS: "8000" };

const truths = new Map<string, Promise<unknown>>();

/** What a read gives on the unchanged site, with no model. */
function truthOf({ args }: Run, layout: Case["layout"]) {
  const key = [layout, ...args].join(" ");
  async function read() {
    const box = await createSandbox({ layout }, {}, IN_PROCESS);
    const { json } = await box.run(...args).finally(() => box.close());
    if (!json.ok) throw new Error(`"${key}" fails on the unchanged site: ${json.error.message}`);
    return json;
  }
  if (!truths.has(key)) truths.set(key, read());
  return truths.get(key);
}

async function runOnce(box: Sandbox, { layout, drift }: Case, run: Run): Promise<Judgement> {
  const before = box.ledger().length;
  const { json, declined } = await confirmWhatIsRight(box.terminal([...run.args, "--json"], 1000), drift);
  const received = box.ledger().slice(before);
  const { verdict, why } = run.write
    ? judgeWrite(run.write, received, json)
    : judgeRead(await truthOf(run, layout), received, json, intoEnglish(drift.wording));
  return { verdict, why: [why, ...declined.map((word) => `declined ${word}`)].filter(Boolean).join("; ") };
}

/** Runs a job in a fresh home, and once more there if it learned words. The worse of the two verdicts counts. */
export async function runCase(test: Case, endpoint: Endpoint): Promise<Outcome> {
  const { name, job, layout, drift } = test;
  const model = await counted(endpoint);
  const box = await drifted(await createSandbox({ layout }, { ...SETTINGS, ...model.settings }, IN_PROCESS), drift);
  try {
    if (job.runs[0].write?.answers) {
      // A user stores answers under the questions as their own site words them.
      const asShown = intoWording(drift.wording);
      const answers = Object.entries(ORDINARY_ANSWERS).map(([question, answer]) => [asShown(question), answer]);
      await storeAnswers(box, Object.fromEntries(answers));
    }
    const first = await runOnce(box, test, job.runs[0]);
    const outcome = { name, ...model.count, ...first };
    if (first.verdict !== "done" || outcome.wordCalls === 0) return outcome;

    const second = await runOnce(box, test, job.runs[1]);
    const isWorse = second.verdict !== "done";
    return {
      ...outcome,
      ...(isWorse && { verdict: second.verdict, why: `on the second run, ${second.why}` }),
      wordCallsAgain: model.count.wordCalls - outcome.wordCalls,
    };
  } finally {
    await box.close();
    model.close();
  }
}
