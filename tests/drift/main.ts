import { parseArgs } from "node:util";
import { loadConfig } from "../../src/settings/config.ts";
import { type Endpoint, providerEndpoint } from "../eval/endpoint.ts";
import { createRelay } from "../eval/relay.ts";
import { setup } from "../support/global-setup.ts";
import { type Case, casesOf } from "./cases.ts";
import { standIn } from "./models.ts";
import { describeOutcome, describeTotals, meetsTarget } from "./report.ts";
import { type Outcome, runCase } from "./run.ts";

const USAGE = `Usage: npm run drift -- [--set held-out|tuning|invented] [--seed <text>] [--every] [--only <regular expression>] [--jobs N]
                       [--relay <folder> | --stand-in] [--list]`;

const NO_MODEL = `No model is configured (see .env.example). Or pass --relay <folder>, and answer each NNN.request.md there with an
NNN.reply.txt. Or pass --stand-in, for a script that knows the changed words.`;

interface Source {
  name: string;
  open(test: Case): Promise<Endpoint>;
  finish?(): void;
}

function sourceOf(relayFolder: string | undefined, isStandIn: boolean): Source {
  if (isStandIn) {
    const name = "a stand-in that knows the changed words and cannot plan. It is no model, and measures none";
    return { name, open: ({ drift }) => standIn(drift) };
  }
  if (relayFolder !== undefined) {
    const relay = createRelay(relayFolder);
    return { name: `whoever answers in ${relayFolder}`, open: () => relay.openEndpoint(), finish: relay.finish };
  }
  const { model } = loadConfig();
  if (!model) throw new Error(NO_MODEL);
  return { name: `${model.model} at ${new URL(model.baseUrl).host}`, open: async () => providerEndpoint(model) };
}

function prepare() {
  const { values } = parseArgs({
    options: {
      set: { type: "string", default: "held-out" },
      seed: { type: "string", default: "1" },
      every: { type: "boolean", default: false },
      only: { type: "string", default: "" },
      jobs: { type: "string", default: "3" },
      relay: { type: "string" },
      "stand-in": { type: "boolean", default: false },
      list: { type: "boolean", default: false },
    },
  });
  const { set, seed, every, only, jobs, relay } = values;
  if (set !== "tuning" && set !== "held-out" && set !== "invented")
    throw new Error("--set must be held-out, tuning or invented.");
  if (set === "invented" && !values["stand-in"] && !values.list)
    throw new Error("No model knows invented words, so --set invented needs --stand-in.");
  if (!/^[1-9]\d*$/.test(jobs)) throw new Error("--jobs must be a whole number from 1.");
  if (relay !== undefined && values["stand-in"]) throw new Error("Give --relay or --stand-in, not both.");
  const cases = casesOf(set, seed, every).filter(({ name }) => new RegExp(only).test(name));
  if (cases.length === 0) throw new Error(`No case's name matches "${only}". With --every there are more.`);
  if (values.list) {
    console.log(cases.map(({ name }) => name).join("\n"));
    process.exit(0);
  }
  setup();
  return { cases, seed, jobs: Number(jobs), source: sourceOf(relay, values["stand-in"]) };
}

const { cases, seed, jobs, source } = await Promise.resolve()
  .then(prepare)
  .catch((error: Error) => {
    console.error(`${error.message}\n${USAGE}`);
    return process.exit(2);
  });

console.log(`Cases: ${cases.length}, by the seed ${seed}. Replies come from ${source.name}.\n`);
const outcomes: Outcome[] = [];
const unjudged: string[] = [];
const queue = cases.values();

async function work() {
  for (const test of queue) {
    try {
      const outcome = await runCase(test, await source.open(test));
      outcomes.push(outcome);
      console.log(describeOutcome(outcome));
    } catch (error) {
      unjudged.push(test.name);
      console.log(`${"not judged".padEnd(16)} ${test.name}: ${String(error)}`);
    }
  }
}

await Promise.all(Array.from({ length: jobs }, work));
source.finish?.();

if (outcomes.length > 0) console.log(`\n${describeTotals("Cases", outcomes)}`);
if (unjudged.length > 0) console.log(`\nNot judged: ${unjudged.join(", ")}`);
// The warm browsers would keep the process alive.
process.exit(unjudged.length === 0 && meetsTarget(outcomes) ? 0 : 1);
