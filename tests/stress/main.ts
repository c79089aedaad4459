import { parseArgs } from "node:util";
import { killOnce, trials } from "./kills.ts";
import { RACERS, race } from "./races.ts";
import { slowSite } from "./slow.ts";
import { faults } from "./tally.ts";

const RACES = 3;
const { values } = parseArgs({
  options: {
    only: { type: "string" },
    seed: { type: "string", default: "1" },
    kills: { type: "string", default: "100" },
    jobs: { type: "string", default: "3" },
  },
});
const PARTS = ["kills", "races", "slow"];
if (values.only && !PARTS.includes(values.only)) throw new Error(`--only takes one of ${PARTS.join(", ")}.`);
const runs = (part: string) => (values.only ?? part) === part;
const races = runs("races") ? RACES : 0;
const [seed, wanted, jobs] = [values.seed, runs("kills") ? values.kills : 0, values.jobs].map(Number) as [
  number,
  number,
  number,
];

// A command can finish before its kill comes, which is no kill: there are trials to spare.
const queue = trials(seed, wanted * 2);
const left: string[] = [];
await Promise.all(
  Array.from({ length: jobs }, async () => {
    for (let trial = queue.shift(); trial && left.length < wanted; trial = queue.shift()) {
      const state = await killOnce(trial);
      if (state) console.error(`kill ${left.push(state)}: ${state}`);
    }
  }),
);
let changes = 0;
for (let round = 0; round < races; round++) changes += await race();
const slowCases = runs("slow") ? await slowSite(2 * jobs) : 0;

console.log(`Seed ${seed}: ${left.length} kills, which left`);
for (const state of [...new Set(left)].sort())
  console.log(`  ${state}: ${left.filter((each) => each === state).length}`);
console.log(`${2 * races} races of ${RACERS} processes for one approval, and ${changes} raced changes to one store`);
console.log(`${slowCases} commands on a site that answers 3 to 8 seconds late`);
for (const [fault, times] of Object.entries(faults)) console.log(`${times} ${fault}`);
process.exitCode = left.length < wanted || Object.values(faults).some((times) => times > 0) ? 1 : 0;
