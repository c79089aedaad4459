import { spawnSync } from "node:child_process";
import { MAIN } from "../support/commands/command.ts";
import type { Sandbox } from "../support/sandbox.ts";

/** Runs a line of sh in which `linkedin` is the built command. */
export function shell({ cwd, env }: Sandbox, line: string) {
  const script = `linkedin() { "$NODE" "$MAIN" "$@"; }; ${line}`;
  return spawnSync("/bin/sh", ["-c", script], { cwd, env: { ...env, NODE: process.execPath, MAIN }, encoding: "utf8" });
}
