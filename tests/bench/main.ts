import { availableParallelism } from "node:os";
import { commandFigures } from "./commands.ts";
import type { Figure } from "./figures.ts";
import { pageFigures } from "./pages.ts";
import { RECORD_PARTS } from "./records.ts";
import { writeFigures } from "./writes.ts";

/** `npm run bench -- records-write` runs one part alone. */
const PARTS: Record<string, () => Promise<{ figures: Figure[]; source?: string }>> = {
  pages: pageFigures,
  commands: async () => ({ figures: await commandFigures() }),
  writes: async () => ({ figures: await writeFigures() }),
  ...RECORD_PARTS,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
const parts = [];
for (const name of wanted) parts.push(await PARTS[name]!());
const figures = parts.flatMap((part) => part.figures);

const sources = parts.flatMap(({ source }) => source ?? []);
console.log(`${[`Node ${process.versions.node}`, `${availableParallelism()} cores`, ...sources].join(", ")}\n`);
console.log("| | Ours | Baseline | Target | Holds |\n|---|---|---|---|---|");
for (const { what, ours, baseline = "", target = "", holds } of figures) {
  console.log(`| ${what} | ${ours} | ${baseline} | ${target} | ${target && (holds ? "yes" : "no")} |`);
}
// The warm browser would keep the process alive.
process.exit(figures.every(({ holds }) => holds !== false) ? 0 : 1);
