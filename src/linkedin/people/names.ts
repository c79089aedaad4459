import type { Party } from "../../agent/task.ts";
import { fold, type Line } from "../../page/page-text.ts";
import { type Control, closest } from "../../page/snapshot.ts";
import { isMemberId, profileLink, profileUrl } from "../urls.ts";
import { nameIn, type Term } from "../vocabulary/index.ts";

/** A name's words, without the titles, nicknames and symbols that the site shows in some places and not in others. */
function wordsOf(name: string): string[] {
  return (fold(name).split(",")[0] ?? "").replace(/\(.*?\)/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function isSameName(a: string, b: string): boolean {
  return fold(a) === fold(b) || (wordsOf(a).length > 0 && wordsOf(a).join(" ") === wordsOf(b).join(" "));
}

/** Whether `short` is made only of words of `full`, as a first name is. */
export function isPartOfName(short: string, full: string): boolean {
  const words: string[] = fold(full).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // Han names are written without spaces.
  return wordsOf(short).every((word) =>
    /\p{Script=Han}/u.test(word) ? fold(full).includes(word) : words.includes(word),
  );
}

export function isKeyOf(party: Pick<Party, "aliases">, key: string): boolean {
  return party.aliases.includes(profileUrl(key));
}

function keysOf(party: Party): string[] {
  return party.aliases.flatMap((alias) => profileLink(alias)?.key ?? []);
}

export function slugOf(party: Party): string | undefined {
  return keysOf(party).find((key) => !isMemberId(key));
}

export function memberIdOf(party: Party): string | undefined {
  return keysOf(party).find(isMemberId);
}

/** The name in one of the term's phrases, as the page spells it. */
export function spelledNameIn(term: Term, phrase: string): string | undefined {
  const name = nameIn(term, phrase);
  if (name === undefined) return undefined;
  // Folding changes the length of some names, such as İpek. Others are no whole words, as in "Ana's comment".
  const words = phrase.trim().split(/\s+/);
  const runs = words.map((_word, at) => words.slice(at, at + name.split(" ").length).join(" "));
  const start = fold(phrase).indexOf(name);
  return [...runs, phrase.slice(start, start + name.length)].find((run) => fold(run) === name) ?? name;
}

/** The key of the profile that a link leads to. It is empty for any other link. */
export function keyOfLink({ attrs }: Control): string {
  return profileLink(attrs?.href)?.key ?? "";
}

/** The key of the profile that a line links to. */
export function linkedKey({ node }: Line): string | undefined {
  return profileLink(closest(node, ({ role }) => role === "link")?.attrs?.href)?.key;
}
