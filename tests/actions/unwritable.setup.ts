import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../support/sandbox.ts";

/** A folder in the draft file's place fails the write, for root too. Gives the function that mends it. */
export function breakStore({ stateDir }: Sandbox) {
  mkdirSync(join(stateDir, "actions.json.tmp"));
  return () => rmSync(join(stateDir, "actions.json.tmp"), { recursive: true });
}
