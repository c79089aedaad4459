import { COMPANIES } from "../../../fixtures/practice-site/companies.ts";
import { JOBS } from "../../../fixtures/practice-site/jobs.ts";
import { EVERYONE } from "../../../fixtures/practice-site/people.ts";
import { THREADS } from "../../../fixtures/practice-site/threads.ts";

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
/** The secrets whose words stand in the file, in their order. */
export function survivors(html: string, secrets: string[]) {
  const all = ` ${wordsOf(html.replace(/&#?\w+;/g, " ")).join(" ")} `;
  return [...new Set(secrets)].filter((secret) => secret && all.includes(` ${wordsOf(secret).join(" ")} `));
}

export const PRACTICE_SECRETS = [
  ...EVERYONE.flatMap((who) => [
    ...who.name.split(" ").filter((word) => word.length > 2),
    who.slug,
    who.id,
    who.thread,
    who.headline,
    who.about,
    who.location,
  ]),
  ...THREADS.flatMap(({ messages, title = "" }) => [title, ...messages.map(({ text }) => text)]),
  ...JOBS.flatMap(({ id, title }) => [id, title]),
  ...COMPANIES.flatMap(({ name, slug }) => [name, slug]),
].filter((secret) => wordsOf(secret).length > 0 && secret !== "LinkedIn" && secret !== "Member");
