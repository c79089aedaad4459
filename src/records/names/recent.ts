import { companyUrlOf, profileLink, profileUrl } from "../../linkedin/urls.ts";
import type { LinkBook, Recent } from "../people/links.ts";

// The people and companies that the last results showed, kept only so that they can be given by name.

const MAX_ENTRIES = 200;
const MAX_AGE_MS = 14 * 24 * 3_600_000;
const MAX_HEADLINE = 60;

function isFresh({ at }: Recent): boolean {
  return Date.now() - Date.parse(at) < MAX_AGE_MS;
}

/** The newest first. */
export async function recentIn(links: LinkBook): Promise<Recent[]> {
  return ((await links.read()).recent ?? []).filter(isFresh);
}

function pageOf(url: unknown): string[] {
  if (typeof url !== "string") return [];
  const person = profileLink(url);
  const link = person?.subpage === "" ? profileUrl(person.key) : companyUrlOf(url);
  return link ? [link] : [];
}

/** Everything in a result that has a `name`, and the `url` of a person or a company. */
function namedIn(result: unknown, at: string): Recent[] {
  if (typeof result !== "object" || result === null) return [];
  const { name, url, aliases = [], headline } = result as Record<string, unknown>;
  const inner = Object.values(result).flatMap((member) => namedIn(member, at));
  if (typeof name !== "string" || pageOf(url).length === 0) return inner;
  const about = typeof headline === "string" ? headline.slice(0, MAX_HEADLINE).toWellFormed() : undefined;
  return [{ name, aliases: [...new Set([url, aliases].flat().flatMap(pageOf))], about, at }, ...inner];
}

export async function noteRecent(links: LinkBook, result: object): Promise<void> {
  const shown = namedIn(result, new Date().toISOString());
  if (shown.length === 0 && ((await links.read()).recent ?? []).every(isFresh)) return;
  await links.update((data) => {
    const entries = new Map<string | undefined, Recent>();
    for (const entry of [...shown, ...(data.recent ?? []).filter(isFresh)]) {
      const newer = entries.get(entry.aliases[0]) ?? entry;
      // A link that shows another name now may be another person's.
      const older = newer.name === entry.name ? entry : newer;
      const aliases = [...new Set([...newer.aliases, ...older.aliases])];
      entries.set(entry.aliases[0], { ...newer, aliases, about: newer.about ?? older.about });
    }
    data.recent = [...entries.values()].slice(0, MAX_ENTRIES);
  });
}
