import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../../support/sandbox.ts";

/** The text of every file in the home, but for the browser's own. */
export function everythingStored({ home }: Sandbox) {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("browser-profile"))
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), "utf8"))
    .join("\n");
}
