import type { Action } from "../actions/action.ts";
import { isMemberId, profileLink, threadIdOf } from "../linkedin/urls.ts";
import { escapeForPattern, fold } from "../page/page-text.ts";
import type { Contact } from "./contacts.ts";

export const FORGOTTEN = "(forgotten)";

/** All that local state knows a person by. */
export interface Traces {
  links: string[];
  names: string[];
}

function lettersOf(text: string): string {
  return fold(text)
    .normalize("NFD")
    .replace(/[^\p{L}]+/gu, "");
}

/** Follows `url` to the person's other link and their names. It loads no page. */
export function tracesOf(url: string, actions: Action[], contacts: Contact[]): Traces {
  const people = actions.map(({ subject }) => subject).filter((subject) => profileLink(subject.url));
  const profiles = people.filter(({ aliases }) => aliases.includes(url));
  const links = new Set([url, ...profiles.flatMap(({ aliases }) => aliases)]);
  const names = new Set(
    [...profiles, ...contacts.filter((contact) => links.has(contact.url ?? ""))].map(({ name }) => name),
  );
  // A thread knows a person by their member id alone. Where no profile ties that to the slug, the name must.
  const hasId = [...links].some((link) => isMemberId(profileLink(link)?.key ?? ""));
  const slug = lettersOf((profileLink(url)?.key ?? "").replace(/-[\da-f]*\d[\da-f]*$/, ""));
  for (const { subject } of actions.filter((action) => threadIdOf(action.subject.url))) {
    const members = subject.aliases.slice(1);
    const memberNames = members.length === 1 ? [subject.name] : subject.name.split(", ");
    for (const [at, link] of members.entries()) {
      const name = memberNames.length === members.length ? (memberNames[at] ?? "") : "";
      const isNamed = names.has(name) || (slug !== "" && lettersOf(name) === slug);
      if (!links.has(link) && (hasId || !isNamed || people.some(({ aliases }) => aliases.includes(link)))) continue;
      links.add(link);
      if (name) names.add(name);
    }
  }
  return { links: [...links], names: [...names] };
}

/** A name of one word, such as Will or Jordan, is as likely to be another word. Some scripts join a whole name into one. */
export function isDistinctName(name: string): boolean {
  const words = name.match(/[\p{L}\p{M}\p{N}'’]+/gu)?.filter((word) => /\p{L}/u.test(word)) ?? [];
  return words.length > 1 || /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}]{2}/u.test(name);
}

/** Matches their names, slug and member id as whole words, so that `ana-lee` is not found in `ana-lee-7b`. */
export function patternOf({ links, names }: Traces): RegExp {
  const keys = links.flatMap((link) => profileLink(link)?.key ?? []).flatMap((key) => [key, encodeURIComponent(key)]);
  const forms = [
    // A slug that is a plain word counts only in a link.
    ...keys.map((key) => `${/[-\d%]|^ACoA/.test(key) ? "" : "(?<=/in/)"}${escapeForPattern(key)}(?![-_])`),
    ...names
      .filter(isDistinctName)
      .flatMap((name) => [name, name.replaceAll("&", "&amp;")])
      .map((name) => escapeForPattern(name).replace(/\s+/g, "\\s+")),
  ];
  const letter = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}]";
  return new RegExp(forms.length > 0 ? `(?<!${letter})(?:${forms.join("|")})(?!${letter})` : "$^.", "giu");
}

/** `value` with each match in any of its texts replaced. */
export function scrubbed<T>(value: T, pattern: RegExp): T {
  return JSON.parse(JSON.stringify([value]), (_key, member: unknown) =>
    typeof member === "string" ? member.replace(pattern, FORGOTTEN) : (member ?? undefined),
  )[0];
}

export function mentions(value: unknown, pattern: RegExp): boolean {
  if (typeof value === "string") return value.search(pattern) >= 0;
  return (
    typeof value === "object" && value !== null && Object.values(value).some((member) => mentions(member, pattern))
  );
}
