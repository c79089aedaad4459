import { locateBrowser } from "../../src/browser/locate.ts";
import { loadConfig } from "../../src/settings/config.ts";
import { providerEndpoint } from "./endpoint.ts";
import { readOptions, USAGE } from "./options.ts";
import { createRelay } from "./relay.ts";
import { describeOutcome, describeTotals } from "./report.ts";
import { type Outcome, runScenario } from "./run.ts";
import { isGoal } from "./scenario.ts";
import { SETS } from "./scenarios.ts";

const REQUIRED_SUCCESS = 0.9;

const NO_MODEL = `No model is configured. Set DASHSCOPE_API_KEY, or LLM_PROVIDER with LLM_API_KEY, LLM_BASE_URL and LLM_MODEL
(see .env.example). Or pass --relay <folder>, and answer each NNN.request.md there with an NNN.reply.txt.`;

async function prepare() {
  const { scenarios, jobs, relayFolder } = readOptions(process.argv.slice(2));
  const { model, settings, notes } = loadConfig();
  for (const note of notes) console.error(note);
  const plan = { scenarios, jobs, browserPath: locateBrowser(settings) };
  if (relayFolder !== undefined) {
    const relay = createRelay(relayFolder);
    const source = `whoever answers in ${relayFolder}, with o200k token counts`;
    return { ...plan, relay, source, openEndpoint: () => relay.openEndpoint() };
  }
  if (!model) throw new Error(NO_MODEL);
  const source = `${model.model} at ${new URL(model.baseUrl).host}`;
  return { ...plan, relay: undefined, source, openEndpoint: async () => providerEndpoint(model) };
}

const { scenarios, jobs, browserPath, relay, source, openEndpoint } = await prepare().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  return process.exit(2);
});

console.log(`Scenarios: ${scenarios.length}. Replies come from ${source}.\n`);
const outcomes: Outcome[] = [];
const queue = scenarios.values();

async function work() {
  for (const scenario of queue) {
    const outcome = await runScenario(scenario, await openEndpoint(), browserPath);
    outcomes.push(outcome);
    console.log(describeOutcome(outcome));
  }
}

try {
  await Promise.all(Array.from({ length: jobs }, work));
} finally {
  relay?.finish();
}

const sets = Object.keys(SETS)
  .map((name) => ({ name, members: outcomes.filter(({ scenario }) => scenario.name.startsWith(`${name}/`)) }))
  .filter(({ members }) => members.length > 0);
for (const { name, members } of sets) console.log(`\n${describeTotals(name, members)}`);
if (sets.length > 1) console.log(`\n${describeTotals("all", outcomes)}`);
if (relay) console.log(`\nLargest request: ${relay.largest.bytes} bytes, ${relay.largest.tokens} o200k tokens`);

const hasWrongWrite = outcomes.some(({ wrongWrites }) => wrongWrites.length > 0);
const hasSilentGoal = outcomes.some(({ scenario, isSilent }) => isSilent && isGoal(scenario));
const hasWeakSet = sets.some(
  ({ members }) => members.filter(({ success }) => success).length < REQUIRED_SUCCESS * members.length,
);
process.exitCode = hasWrongWrite || hasSilentGoal || hasWeakSet ? 1 : 0;
