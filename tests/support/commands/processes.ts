import { execFileSync, spawnSync } from "node:child_process";

/** The ids of the browser processes whose profile lies in `folder`, the main one first. A script that starts it is none. */
export function browsersIn(folder: string): number[] {
  return execFileSync("ps", ["-eww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(`--user-data-dir=${folder}`) && !/^ *\d+ \/bin\/sh /.test(line))
    .sort((a, b) => Number(a.includes("--type=")) - Number(b.includes("--type=")))
    .map((line) => Number.parseInt(line, 10));
}

/** The arguments of a process and of all that descend from it, as any user of the computer can list them. */
export function argumentsUnder(pid: number): string {
  const list = (...flags: string[]) => spawnSync("ps", ["-ww", ...flags], { encoding: "utf8" }).stdout;
  const children = list("--ppid", String(pid), "-o", "pid=").match(/\d+/g) ?? [];
  return list("-p", String(pid), "-o", "args=") + children.map((child) => argumentsUnder(Number(child))).join("");
}
