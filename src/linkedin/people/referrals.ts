import { textOf } from "../../page/page-text.ts";
import { closest, controlsIn, findAll, nodesIn, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { capitalised } from "../../text/phrases.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { spelledNameIn } from "./names.ts";

// Who could put in a word: the connections shared with a person, and a company's people.

export interface MutualConnections {
  /** The page's own line. It names two at most, and often by their first names. */
  text: string;
  names: string[];
  /** Left out where the line was not understood. */
  count?: number;
  /** The site's search that lists them all. */
  url: string;
}

/** The values of a facet in a link to a search for people. The classic layout puts "facet" before its name. */
function facetOf(href: string | undefined, name: string): string[] {
  const link = siteLink(href);
  const query = link?.pathname.startsWith("/search/results/people") ? link.searchParams : undefined;
  const classic = `facet${capitalised(name)}`;
  return (query?.get(name) ?? query?.get(classic))?.match(/[\w-]+/g) ?? [];
}

function namesIn(list: string): string[] {
  const marked = list.split(" ").map((word) => (says("and", word) ? "," : word));
  return marked
    .join(" ")
    .split(",")
    .flatMap((name) => name.trim() || []);
}

/** From a top card. "500+ connections" links to such a search too, but not to one among the account's own alone. */
export function readMutualConnections(card: PageNode): MutualConnections | undefined {
  const link = controlsIn(card).find((control) => {
    const [href, text] = [control.attrs?.href, textOf(control)];
    const isShared = says("mutualConnections", text) || facetOf(href, "network").join() === "F";
    return facetOf(href, "connectionOf").length > 0 && /\p{L}{2}/u.test(text) && isShared;
  });
  const address = siteLink(link?.attrs?.href);
  if (!link || !address) return undefined;
  const text = textOf(link);
  const bold = findAll(link, ({ tag }) => tag === "strong").map((node) => textOf(node));
  const shown = [...new Set(bold)].filter((name) => !/\d/.test(name));
  const names = shown.length > 0 ? shown : namesIn(spelledNameIn("mutualConnections", text) ?? "");
  const others = /\d[\d.,]*/.exec(names.reduce((rest, name) => rest.replace(name, ""), text))?.[0].replace(/\D/g, "");
  const isCounted = names.length > 0 || (says("mutualConnections", text) && /^\d/.test(text));
  const count = isCounted ? names.length + Number(others ?? 0) : undefined;
  return { text, names, count, url: ORIGIN + address.pathname + address.search };
}

/** The ids by which the site's search knows the company whose page this is. One with subsidiaries has several. */
export function readCompanyIds(page: Snapshot): string[] | undefined {
  const content = mainOf(page);
  const nodes = nodesIn(content);
  const [title, next] = nodes.filter((node) => isHeading(node) && !liesAside(node));
  const links = controlsIn(content).filter(
    (link) => !liesAside(link) && !closest(link, ({ tag }) => tag === "article"),
  );
  const idsOf = ({ attrs }: PageNode): string[] =>
    facetOf(attrs?.href, "currentCompany").filter((id) => /^\d+$/.test(id));
  const found = links.filter((link) => idsOf(link).length > 0);
  // Further down, a page can link to other companies' people, so a link there counts only if all of them agree.
  const onTop = found.find((link) => title && next && nodes.indexOf(link) < nodes.indexOf(next));
  const [first] = found;
  if (onTop) return idsOf(onTop);
  return first && found.every((link) => idsOf(link).join() === idsOf(first).join()) ? idsOf(first) : undefined;
}
