import { execFileSync } from "node:child_process";

/** The ids of the browser processes whose profile lies in `folder`, the main one first. A script that starts it is none. */
export function browsersIn(folder: string): number[] {
  return execFileSync("ps", ["-eww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.includes(`--user-data-dir=${folder}`) && !/^ *\d+ \/bin\/sh /.test(line))
    .sort((a, b) => Number(a.includes("--type=")) - Number(b.includes("--type=")))
    .map((line) => Number.parseInt(line, 10));
}
