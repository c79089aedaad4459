import type { Action } from "../../actions/action.ts";
import { isMemberId, profileLink, threadIdOf } from "../../linkedin/urls.ts";
import { capitalised } from "../../text/phrases.ts";
import type { Contact } from "./contacts.ts";
import { lettersOfName } from "./name-patterns.ts";

export const FORGOTTEN = "(forgotten)";

/** All that local state knows a person by. */
export interface Traces {
  links: string[];
  names: string[];
}

/** Somebody whom the records name. */
export interface Person {
  name: string;
  aliases: string[];
  /** They only showed in a result, so a name in the user's own texts is not taken for theirs. */
  isPasserBy?: true;
}

/** The site adds this to the slug of a namesake. */
const SLUG_ENDING = /-[\da-f]*\d[\da-f]*$/;

/** Everybody whom the actions and the contacts know by a link to their profile. */
export function peopleIn(actions: Action[], contacts: Contact[]): Person[] {
  const subjects = actions.flatMap(({ subject: { name, url, aliases, author } }) => {
    if (profileLink(url)) return [{ name, aliases }];
    return author && profileLink(author) ? [{ name: name.replace(/^the post by /, ""), aliases: [author] }] : [];
  });
  return [...subjects, ...contacts.flatMap(({ name, url }) => (url ? [{ name, aliases: [url] }] : []))];
}

/** The people in the conversations that were replied to, who are known by their member ids. A group may not give each a name. */
export function membersIn(actions: Action[]): Person[] {
  return actions.flatMap(({ subject }) => {
    const members = threadIdOf(subject.url) ? subject.aliases.slice(1) : [];
    const names = members.length === 1 ? [subject.name] : subject.name.split(", ");
    return members.map((link, at) => ({
      name: names.length === members.length ? (names[at] ?? "") : "",
      aliases: [link],
    }));
  });
}

/** Follows `url` to the person's other link and their names. It loads no page. */
export function tracesOf(url: string, people: Person[], members: Person[]): Traces {
  const links = new Set([url, ...people.flatMap(({ aliases }) => (aliases.includes(url) ? aliases : []))]);
  const isLinked = ({ aliases }: Person): boolean => aliases.some((link) => links.has(link));
  const names = new Set(people.filter(isLinked).map(({ name }) => name));
  // A thread knows a person by their member id alone. Where no profile ties that to the slug, the name must.
  const hasId = [...links].some((link) => isMemberId(profileLink(link)?.key ?? ""));
  const slug = lettersOfName((profileLink(url)?.key ?? "").replace(SLUG_ENDING, ""));
  for (const member of members) {
    const { name, aliases } = member;
    const isNamed = names.has(name) || (slug !== "" && lettersOfName(name) === slug);
    const isAnother = people.some((person) => person.aliases.some((link) => aliases.includes(link)));
    if (!isLinked(member) && (hasId || !isNamed || isAnother)) continue;
    for (const link of aliases) links.add(link);
    if (name) names.add(name);
  }
  return { links: [...links], names: [...names] };
}

/** The name that a slug such as `ana-lee-7b` spells. */
export function nameInSlug(links: string[]): string | undefined {
  const slugs = links.flatMap((link) => profileLink(link)?.key ?? []).filter((key) => !isMemberId(key));
  const words = slugs[0]?.replace(SLUG_ENDING, "").split("-") ?? [];
  if (words.length < 2 || !words.every((word) => /^[\p{L}\p{M}]+$/u.test(word))) return undefined;
  return words.map(capitalised).join(" ");
}

/** `value` with each match in any of its texts and keys replaced. */
export function scrubbed<T>(value: T, pattern: RegExp): T {
  if (typeof value === "string") return value.replace(pattern, FORGOTTEN) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((member: unknown) => scrubbed(member, pattern)) as T;
  return Object.fromEntries(scrubbed(Object.entries(value), pattern)) as T;
}

export function mentions(value: unknown, pattern: RegExp): boolean {
  if (typeof value === "string") return value.search(pattern) >= 0;
  if (typeof value !== "object" || value === null) return false;
  const members = Array.isArray(value) ? value : Object.entries(value).flat();
  return members.some((member) => mentions(member, pattern));
}
