import { parseArgs } from "node:util";
import { killOnce, trials } from "./kills.ts";
import { RACERS, race } from "./races.ts";
import { faults } from "./tally.ts";

const RACES = 3;
const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    kills: { type: "string", default: "100" },
    jobs: { type: "string", default: "3" },
  },
});
const [seed, wanted, jobs] = [values.seed, values.kills, values.jobs].map(Number) as [number, number, number];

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
for (let round = 0; round < RACES; round++) changes += await race();

console.log(`Seed ${seed}: ${left.length} kills, which left`);
for (const state of [...new Set(left)].sort())
  console.log(`  ${state}: ${left.filter((each) => each === state).length}`);
console.log(`${2 * RACES} races of ${RACERS} processes for one approval, and ${changes} raced changes to one store`);
for (const [fault, times] of Object.entries(faults)) console.log(`${times} ${fault}`);
process.exitCode = left.length < wanted || Object.values(faults).some((times) => times > 0) ? 1 : 0;
