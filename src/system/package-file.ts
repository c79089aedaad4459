import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Reads a file that ships in the package, by its path from the package's root. */
export function readPackageFile(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#package/${path}`), "utf8");
}

export function packageVersion(): string {
  return (JSON.parse(readPackageFile("package.json")) as { version: string }).version;
}
