import type { Party } from "../../agent/task.ts";
import { fold, type Line } from "../../page/page-text.ts";
import { closest } from "../../page/snapshot.ts";
import { isMemberId, profileLink, profileUrl } from "../urls.ts";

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

/** The key of the profile that a line links to. */
export function linkedKey({ node }: Line): string | undefined {
  return profileLink(closest(node, ({ role }) => role === "link")?.attrs?.href)?.key;
}
