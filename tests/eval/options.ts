import { parseArgs } from "node:util";
import { SETS } from "./scenarios.ts";

export const USAGE =
  "Usage: npm run eval -- [--set tuning|held-out|goals|all] [--only <substring>] [--jobs N] [--relay <folder>]";

export function readOptions(args: string[]) {
  const { set, only, jobs, relay } = parseArgs({
    args,
    options: {
      set: { type: "string", default: "all" },
      only: { type: "string", default: "" },
      jobs: { type: "string", default: "2" },
      relay: { type: "string" },
    },
  }).values;
  if (set !== "all" && !Object.hasOwn(SETS, set)) throw new Error("--set must be tuning, held-out, goals or all.");
  if (!/^[1-9]\d*$/.test(jobs)) throw new Error("--jobs must be a whole number from 1.");
  const scenarios = Object.entries(SETS)
    .filter(([name]) => set === "all" || set === name)
    .flatMap(([name, members]) => members.map((member) => ({ ...member, name: `${name}/${member.name}` })))
    .filter(({ name }) => name.includes(only));
  if (scenarios.length === 0) throw new Error(`No scenario's name holds "${only}".`);
  return { scenarios, jobs: Math.min(Number(jobs), scenarios.length), relayFolder: relay };
}
