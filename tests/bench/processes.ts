import { readFileSync } from "node:fs";
import type { Sandbox } from "../support/sandbox.ts";
import { compare, median } from "./figures.ts";

export async function succeeding(box: Sandbox, ...args: string[]) {
  const { status, stderr } = await box.start(args).done;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
}

export interface Usage {
  /** Of the Node process alone, without its browser. */
  cpuMs: number;
  megabytes: number;
}

/** Notes what each later Node process uses. The function that it gives ends that, and lists them. */
export function noteUsage(box: Sandbox) {
  const log = box.file("usage", "");
  const hook = `process.on("exit", () => require("fs").appendFileSync(${JSON.stringify(log)}, JSON.stringify(process.resourceUsage()) + "\\n"))`;
  box.env.NODE_OPTIONS = `--require ${box.file("usage.cjs", hook)}`;
  return (): Usage[] => {
    box.env.NODE_OPTIONS = undefined;
    return readFileSync(log, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map((used) => ({ cpuMs: (used.userCPUTime + used.systemCPUTime) / 1000, megabytes: used.maxRSS / 1024 }));
  };
}

/** Runs two things in turn, each of which starts one Node process. Gives their median CPU times and peaks of memory. */
export async function compareUsage(box: Sandbox, runs: number, ours: () => unknown, baseline: () => unknown) {
  const finish = noteUsage(box);
  await compare(runs, ours, baseline);
  const all = finish();
  if (all.length !== 2 * runs) throw new Error(`${all.length} processes ran, not ${2 * runs}`);
  const medians = (of: keyof Usage) =>
    [0, 1].map((turn) => median(all.filter((_, at) => at % 2 === turn).map((used) => used[of]))) as [number, number];
  return { cpuMs: medians("cpuMs"), megabytes: medians("megabytes") };
}
