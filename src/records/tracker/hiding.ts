import { escapeForPattern, fold } from "../../page/page-text.ts";
import type { Hidden, Sighting, Tracker } from "./tracker.ts";

function holdsWords(title: string, words: string): boolean {
  const escaped = escapeForPattern(fold(words));
  // Some scripts are written without spaces between words.
  const [before, after] = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/u.test(words)
    ? ["", ""]
    : ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}])"];
  return new RegExp(before + escaped + after, "u").test(fold(title));
}

/** A company matches by its whole name, and a title by whole words: hiding "intern" keeps "International". */
export function isHidden(
  { company = "", title = "" }: Omit<Sighting, "id">,
  { companies, titleWords }: Hidden,
): boolean {
  return companies.some((name) => fold(name) === fold(company)) || titleWords.some((words) => holdsWords(title, words));
}

/** Hides `some` from searches, or shows them again. Gives all that is hidden then. */
export function setHidden(tracker: Tracker, some: Hidden, hide: boolean): Promise<Hidden> {
  return tracker.change(({ hidden }) => {
    for (const list of ["companies", "titleWords"] as const) {
      const others = hidden[list].filter((entry) => some[list].every((given) => fold(given) !== fold(entry)));
      hidden[list] = hide ? [...others, ...new Set(some[list])] : others;
    }
    return hidden;
  });
}
