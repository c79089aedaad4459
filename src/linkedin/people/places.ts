import { fold, textOf } from "../../page/page-text.ts";
import { controlsIn, type Snapshot } from "../../page/snapshot.ts";
import { isNewSearch, newSearchUrl } from "../jobs/query.ts";
import { queryString } from "../reading/paging.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { liesAside } from "../reading/regions.ts";
import { ORIGIN, siteLink } from "../urls.ts";

// Only the search for jobs takes a place by its name. For a name that it does not know, it silently shows the last
// place that was used, so its id counts only where the page names the place that was asked for.

/** For the page to put the place's id in its address, once it has loaded. */
const PATIENCE_MS = 1500;

export function placeSearchUrl(place: string): string {
  return `${ORIGIN}/jobs/search/?${queryString([["location", fold(place)]])}`;
}

const partsOf = (place: string): string[] =>
  fold(place)
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+|\./gu, "")
    .split(",")
    .map((part) => part.trim());

/** "Berlin, Berlin, Germany" is Berlin, and it is "Berlin, Germany". It is not Germany. */
function isPlace(shown: string, asked: string): boolean {
  const [parts, wanted] = [partsOf(shown), partsOf(asked)];
  return parts[0] === wanted[0] && wanted.every((part) => parts.includes(part));
}

/** In "Jobs in New York, NY" the place starts after a word in lower case, as it does in most languages. */
const TITLED_PLACE = /^[^,|]*? \p{Ll}+ ([\p{Lu}\p{Lo}][^|]*?)(?: \|.*)?$/u;

/** The place of the open search for jobs, if it is the one that was `asked` for. */
export function placeOn(page: Snapshot, asked: string): { name: string; ids: string[] } | undefined {
  const query = siteLink(page.url)?.searchParams;
  const controls = controlsIn(page.root).filter((control) => !liesAside(control));
  // A title repeats the keywords, and a box may repeat the address, so the title goes first where there are none.
  const titled = query?.get("keywords") ? undefined : TITLED_PLACE.exec(page.title)?.[1];
  const labels = controls.map((control) => control.value ?? (control.role === "button" ? textOf(control) : ""));
  const name = (titled ? [titled] : labels).find((shown) => isPlace(shown, asked));
  const linked = controls
    .map(({ attrs }) => siteLink(attrs?.href))
    .flatMap((link) => (link?.pathname.startsWith("/jobs/search") && link.searchParams.get("geoId")) || []);
  const own = query?.get("geoId");
  const [id = "", rival] = new Set(own ? [own] : linked);
  return name && /^\d+$/.test(id) && !rival ? { name, ids: [id] } : undefined;
}

/** `url` is the search that finds it. There is nothing where the site does not know the name. */
export async function findPlace(
  { viewer, log }: ReadContext,
  asked: string,
): Promise<{ name?: string; url?: string; ids?: string[] }> {
  const placeAt = async (address: string): Promise<ReturnType<typeof placeOn>> => {
    await viewer.open(address);
    await viewer.settled();
    return viewer.until((page) => placeOn(page, asked), PATIENCE_MS);
  };
  log.progress("Looking up the place");
  const url = placeSearchUrl(asked);
  let place = await placeAt(url);
  // The newer search drops a place from the address, and reads one from the keywords.
  if (!place && isNewSearch(viewer.tab.url)) place = await placeAt(newSearchUrl(`jobs in ${asked}`, [], []));
  return place ? { ...place, url } : {};
}
