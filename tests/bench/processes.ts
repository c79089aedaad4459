import { readFileSync } from "node:fs";
import type { Sandbox } from "../support/sandbox.ts";

export async function succeeding(box: Sandbox, ...args: string[]) {
  const { status, stderr } = await box.start(args).done;
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
}

/** Notes the peak memory of each later command. The function that it gives ends that, and lists them in MB. */
export function notePeaks(box: Sandbox) {
  const peaks = box.file("peaks", "");
  const hook =
    'process.on("exit", () => require("fs").appendFileSync("peaks", `${process.resourceUsage().maxRSS}\\n`))';
  box.env.NODE_OPTIONS = `--require ${box.file("peak.cjs", hook)}`;
  return () => {
    box.env.NODE_OPTIONS = undefined;
    return readFileSync(peaks, "utf8")
      .trim()
      .split("\n")
      .map((kilobytes) => Number(kilobytes) / 1024);
  };
}
