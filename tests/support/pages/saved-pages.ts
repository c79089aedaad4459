import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../commands/command.ts";

const folder = resolve(ROOT, process.env.SAVED_PAGES_DIR ?? "../shared/pages");

export interface SavedPage {
  file: string;
  path: string;
  kind: string;
  expect: ReturnType<typeof JSON.parse>;
  html: string;
}

export const HAS_SAVED_PAGES = existsSync(join(folder, "index.json"));

function pagesIn(path: string): SavedPage[] {
  if (!existsSync(join(path, "index.json"))) return [];
  const index = JSON.parse(readFileSync(join(path, "index.json"), "utf8"));
  return ((index.pages ?? index) as SavedPage[]).map((page) => ({
    ...page,
    html: readFileSync(join(path, page.file), "utf8"),
  }));
}

/** Real saved pages of these kinds. They are LinkedIn's markup, so they are kept outside the project. */
export function savedPages(...kinds: string[]): SavedPage[] {
  return pagesIn(folder).filter(({ kind }) => kinds.includes(kind));
}

/** The pages in one of the folders of later captures, which lie beside the first ones. */
export function morePages(name: "reads" | "reads-2" | "writes" | "writes-2"): SavedPage[] {
  return pagesIn(join(folder, "../more-pages", name));
}

export function laterSavedPages(...kinds: string[]): SavedPage[] {
  return morePages("reads").filter(({ kind }) => kinds.includes(kind));
}

export function allSavedPages(): SavedPage[] {
  return [...pagesIn(folder), ...(["reads", "reads-2", "writes", "writes-2"] as const).flatMap(morePages)];
}
