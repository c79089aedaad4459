import { closest, controlsIn, nodesIn, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { capitalised } from "../../text/phrases.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { siteLink } from "../urls.ts";

// Who could put in a word: the connections shared with a person, and a company's people.

/** The values of a facet in a link to a search for people. The classic layout puts "facet" before its name. */
export function facetOf(href: string | undefined, name: string): string[] {
  const link = siteLink(href);
  const query = link?.pathname.startsWith("/search/results/people") ? link.searchParams : undefined;
  const classic = `facet${capitalised(name)}`;
  return (query?.get(name) ?? query?.get(classic))?.match(/[\w-]+/g) ?? [];
}

export type PageFacet = "currentCompany" | "schoolFilter";

/** The ids by which the site's search knows the company or school whose page this is. One with subsidiaries has several. */
export function readCompanyIds(page: Snapshot, facet: PageFacet = "currentCompany"): string[] | undefined {
  const content = mainOf(page);
  const nodes = nodesIn(content);
  const [title, next] = nodes.filter((node) => isHeading(node) && !liesAside(node));
  const links = controlsIn(content).filter(
    (link) => !liesAside(link) && !closest(link, ({ tag }) => tag === "article"),
  );
  const idsOf = ({ attrs }: PageNode): string[] => facetOf(attrs?.href, facet).filter((id) => /^\d+$/.test(id));
  const found = links.filter((link) => idsOf(link).length > 0);
  // Further down, a page can link to other companies' people, so a link there counts only if all of them agree.
  const onTop = found.find((link) => title && next && nodes.indexOf(link) < nodes.indexOf(next));
  const [first] = found;
  if (onTop) return idsOf(onTop);
  return first && found.every((link) => idsOf(link).join() === idsOf(first).join()) ? idsOf(first) : undefined;
}
