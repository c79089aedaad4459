import { availableParallelism } from "node:os";
import { commandFigures } from "./commands.ts";
import { pageFigures } from "./pages.ts";

const pages = await pageFigures();
const figures = [...pages.figures, ...(await commandFigures())];

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${pages.source}\n`);
console.log("| | Ours | Baseline | Target | Holds |\n|---|---|---|---|---|");
for (const { what, ours, baseline = "", target, holds } of figures) {
  console.log(`| ${what} | ${ours} | ${baseline} | ${target} | ${holds ? "yes" : "no"} |`);
}
process.exitCode = figures.every(({ holds }) => holds) ? 0 : 1;
