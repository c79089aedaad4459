import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { linkTree, type Snapshot } from "../../../src/page/snapshot.ts";

export const LAYOUTS = ["new", "classic"] as const;

/** `name` is a folder and a page, such as `new/profile`. */
export function pathOf(name: string): string {
  return join(import.meta.dirname, "snapshots", `${name}.json`);
}

/** One node a line, so that a change in the page is a small change in the file. */
export function serialize(page: Snapshot): string {
  // `linkTree` gives these back.
  const json = JSON.stringify(page, function (key, value) {
    return "children" in this && (key === "parent" || key === "id") ? undefined : value;
  });
  return `${json.replaceAll('{"tag":', '\n{"tag":')}\n`;
}

/** A snapshot of a page of the practice site, as `npm run record` took it. */
export function recorded(name: string): Snapshot {
  const page: Snapshot = JSON.parse(readFileSync(pathOf(name), "utf8"));
  return { ...page, root: linkTree(page.root) };
}

export function allRecorded(): Record<string, Snapshot> {
  const names = LAYOUTS.flatMap((layout) =>
    readdirSync(join(import.meta.dirname, "snapshots", layout)).map((file) => `${layout}/${basename(file, ".json")}`),
  );
  return Object.fromEntries(names.map((name) => [name, recorded(name)]));
}
