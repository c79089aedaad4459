import { linesOf } from "../../page/page-text.ts";
import { linkAround, type PageNode } from "../../page/snapshot.ts";
import { itemsOfListsWith, listReader } from "../reading/list.ts";
import { mainOf } from "../reading/regions.ts";
import { companyUrlOf, siteLink } from "../urls.ts";
import { nameInLink } from "./name-row.ts";

export interface PageResult {
  name: string;
  url: string;
}

/** A row starts with its name. Links further down lead to its jobs, or to people who follow it. */
function resultIn(item: PageNode): PageResult | undefined {
  const link = linkAround(linesOf(item, ({ role }) => role === "button")[0]?.node);
  const url = companyUrlOf(link?.attrs?.href);
  return link && url ? { name: nameInLink(link), url } : undefined;
}

export const pageResults = listReader<PageResult>({
  about: "the results of a search for companies or schools",
  region: (page) => (siteLink(page.url)?.pathname.startsWith("/search/results/") ? mainOf(page) : undefined),
  items: (region) => itemsOfListsWith(region, resultIn),
  row(item, take) {
    const result = resultIn(item);
    take.names(result?.name);
    return result;
  },
  key: (row) => row?.url,
  none: "noResults",
  pager: "next",
  around(_frame, take, page): undefined {
    take.names(siteLink(page.url)?.searchParams.get("keywords") ?? undefined);
  },
});
