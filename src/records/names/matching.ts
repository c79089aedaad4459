import { plainName } from "../people/name-patterns.ts";
import { sameCompanyAs, spellingsOf } from "../tracker/company-names.ts";

// How well what the user has typed fits a name in the records.

/**
 * `whole` is the name itself. A `namesake` is never chosen, but keeps a whole name from being the only one. `words` are
 * enough to choose a job where no name is whole. What is `near` is only suggested.
 */
export type Fit = "whole" | "namesake" | "words" | "near";

/** These scripts write a name with or without a space. */
export const UNSPACED = /^[\p{scx=Han}\p{scx=Hangul}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\s]+$/u;
const OPTIONAL_MARKS = /(?<=[\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+|(?<=[еЕ])\u0308/gu;
const TITLES = /^(?:(?:dr|prof|mr|mrs|ms|ing) )+/;
const CREDENTIALS = /(?: (?:phd|dphil|md|jd|mba|msc|bsc|meng|mph|llm|cpa|cfa|acca|pmp|cissp|rn|pe|esq))+$/;

function spellings(text: string): string[][] {
  return spellingsOf(text.normalize("NFD").replace(OPTIONAL_MARKS, ""));
}

/** Tells whether a name has words that begin as two of the typed ones do, or as the only one does. */
function nearTo(typed: string): (words: string[]) => boolean {
  const [wanted = []] = spellings(typed);
  const holds = (word: string, part: string): boolean =>
    UNSPACED.test(part) ? word.includes(part) : word.startsWith(part.slice(0, 3));
  return (words) =>
    wanted.filter((part) => words.some((word) => holds(word, part))).length >= Math.min(wanted.length, 2);
}

/** A person's name in each spelling, without titles and degrees. */
function keysOf(name: string): string[] {
  return spellings(name).flatMap((words) => {
    const key = words.join(" ").replace(TITLES, "").replace(CREDENTIALS, "");
    // The site's export puts the family name last, also where the language puts it first.
    return UNSPACED.test(key) ? [key.split(" ").join(""), key.split(" ").reverse().join("")] : key;
  });
}

/** People leave accents out, but another accent makes another name: Lê is not Lệ. */
function hasOtherAccent(typed: string, name: string): boolean {
  const [given = [], known = []] = [typed, name].map(
    (text) =>
      text
        .normalize("NFC")
        .toLowerCase()
        .match(/(?![a-z])\p{sc=Latin}/gu) ?? [],
  ) as string[][];
  return given.some((letter) => !known.includes(letter)) && known.some((letter) => !given.includes(letter));
}

export function personFit(typed: string): (name: string) => Fit | undefined {
  const [keys, plainKeys, isNear] = [keysOf(typed), keysOf(plainName(typed)), nearTo(typed)];
  return (name) => {
    const known = [...new Set([name, plainName(name)])].flatMap(keysOf);
    if (known.some((key) => keys.includes(key))) return hasOtherAccent(typed, name) ? "namesake" : "whole";
    if (known.some((key) => plainKeys.includes(key))) return "namesake";
    return isNear(known.flatMap((key) => key.split(" "))) ? "near" : undefined;
  };
}

/** A row of the inbox may name a group, as in "Ana Ribeiro, Dev Raman", so only letters such as PhD are passed over after a comma. */
export function rowFit(typed: string): (name: string) => Fit | undefined {
  const fitOf = personFit(typed);
  return (name) => fitOf(name.replace(/(,\s*\p{Lu}[\p{L}.-]?\.?\p{Lu}\S*)+$/u, "").replaceAll(",", " "));
}

export function companyFit(typed: string): (name: string) => Fit | undefined {
  const [isSame, isNear] = [sameCompanyAs(typed), nearTo(typed)];
  return (name) => (isSame(name) ? "whole" : isNear(spellings(name).flat()) ? "near" : undefined);
}

/** A job is called by its title, its company, or both, as in "Analyst at Acme". */
export function jobFit(typed: string): (title?: string, company?: string) => Fit | undefined {
  const [forms, isCompany, isNear] = [spellings(typed), sameCompanyAs(typed), nearTo(typed)];
  const keys = forms.map((words) => words.filter((word) => word !== "at").join(" "));
  const wanted = keys[0]?.split(" ") ?? [];
  return (title = "", company = "") => {
    const [titles, companies] = [spellings(title), spellings(company)];
    const words = [...titles, ...companies].flat();
    const names = titles.flatMap((own) => [own, ...companies.map((other) => [...own, ...other])]);
    if (names.some((name) => keys.includes(name.filter((word) => word !== "at").join(" "))) || isCompany(company))
      return "whole";
    const isHeld = (part: string): boolean =>
      UNSPACED.test(part) ? words.some((word) => word.includes(part)) : part !== "" && words.includes(part);
    if (wanted.every(isHeld)) return "words";
    return isNear(words) ? "near" : undefined;
  };
}
