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

/** Real saved pages of these kinds. They are LinkedIn's markup, so they are kept outside the project. */
export function savedPages(...kinds: string[]): SavedPage[] {
  if (!HAS_SAVED_PAGES) return [];
  const index = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
  return ((index.pages ?? index) as SavedPage[])
    .filter(({ kind }) => kinds.includes(kind))
    .map((page) => ({ ...page, html: readFileSync(join(folder, page.file), "utf8") }));
}

/** The later captures of pages that are only read, which lie beside the first ones. */
export function laterSavedPages(...kinds: string[]): SavedPage[] {
  const later = join(folder, "../more-pages/reads");
  if (!existsSync(join(later, "index.json"))) return [];
  return (JSON.parse(readFileSync(join(later, "index.json"), "utf8")) as SavedPage[])
    .filter(({ kind }) => kinds.includes(kind))
    .map((page) => ({ ...page, html: readFileSync(join(later, page.file), "utf8") }));
}
