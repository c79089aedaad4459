import { linesOf } from "../../page/page-text.ts";
import { listReader } from "../reading/list.ts";
import { type Filters, filterNames, queryString } from "../reading/paging.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type PostCard, postList } from "./card.ts";
import { missMenu } from "./heading.ts";
import { type Posts, readOpenList } from "./read-posts.ts";

/** Each filter's key in the address, and the site's code for each value. The site may leave out its `usual` one. */
const FILTERS = {
  postedWithin: { key: "datePosted", codes: { "24h": "past-24h", week: "past-week", month: "past-month" } },
  sort: { key: "sortBy", codes: { newest: "date_posted", relevant: "relevance" }, usual: "relevance" },
};

type FilterName = keyof typeof FILTERS;
export type PostQuery = { keywords: string; max: number } & {
  [Name in FilterName]?: keyof (typeof FILTERS)[Name]["codes"];
};

export const postResults = listReader<PostCard>({
  about: "the results of a search for posts",
  items: (region, page) => postList.kind.items(region, page),
  row: (item, take, page) =>
    says("rateResults", linesOf(item)[0]?.text ?? "") ? take.skip(item, "advert") : postList.kind.row(item, take, page),
  key: postList.kind.key,
  none: "noResults",
  pager: "loadMore",
  around: ({ region, items }, take) => (items.length > 0 ? undefined : missMenu("postMenu", region, take)),
});

export async function searchPosts(context: ReadContext, query: PostQuery): Promise<Posts & { filters: Filters }> {
  const { viewer, log } = context;
  const filters = Object.entries<{ key: string; codes: Record<string, string>; usual?: string }>(FILTERS).flatMap(
    ([name, { key, codes, usual }]) => {
      const code = codes[query[name as FilterName] ?? ""];
      return code ? [{ name, key, code, usual }] : [];
    },
  );
  const facets = filters.map(({ key, code }) => [key, JSON.stringify([code])]);
  log.progress("Searching");
  await viewer.open(`${ORIGIN}/search/results/content/?${queryString([["keywords", query.keywords], ...facets])}`);
  const found = await readOpenList(context, query.max, postResults);
  const shown = siteLink(viewer.tab.url)?.searchParams;
  const held = filters.filter(({ key, code, usual }) => (shown?.get(key) ?? usual)?.includes(code));
  return { ...found, filters: filterNames(filters, held) };
}
