import { textsOf } from "../../agent/extraction/index.ts";
import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  closest,
  contains,
  controlsIn,
  findAll,
  isControl,
  type ListControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isJobDescription, isJobResults, jobIdOfRow } from "../attributes.ts";
import { announcedCount, countOfResults, isOpenTab } from "../reading/counts.ts";
import { type Frame, type ListKind, type ListReader, listReader } from "../reading/list.ts";
import { valueOn } from "../reading/reader.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { jobIdOf, jobUrl, ORIGIN, siteLink } from "../urls.ts";
import { isLabelled } from "../vocabulary/index.ts";
import { headOf, idOfRow, type ListedJob, missRowWords, readJobRow } from "./row.ts";

/** The new layout has a row's mark twice, one inside the other. */
function markedRows(region: PageNode): PageNode[] {
  return findAll(region, (node) => jobIdOfRow(node) && !closest(node.parent, jobIdOfRow) && !liesAside(node));
}

/** Where rows have no mark of their own, a row is the item around a job's link, unless it holds another job's too. */
function linkedRows(region: PageNode): PageNode[] {
  const links = controlsIn(region).filter((link) => jobIdOf(link.attrs?.href) && !liesAside(link));
  return links.flatMap((link) => {
    const isOwn = (row: PageNode | undefined): boolean =>
      row !== undefined &&
      !contains(row, region) &&
      !links.some((other) => idOfRow(other) !== idOfRow(link) && contains(row, other));
    const item = closest(link, ({ role }) => role === "listitem");
    return [item, closest(link, (node) => node === region || linesOf(node).length > 1)].find(isOwn) ?? [];
  });
}

function jobRows(region: PageNode): PageNode[] {
  const marked = markedRows(region);
  const rows = marked.length > 0 ? marked : linkedRows(region);
  const ids = rows.map(idOfRow);
  return rows.filter((_row, at) => ids.indexOf(ids[at]) === at);
}

/** In any words, a job's Dismiss is the one control in its card: a button without text whose label has the job's title. */
function holdsDismissLookalike(card: Control): boolean {
  const [, inner, other] = controlsIn(card);
  const job = inner?.role === "button" && !other && !textOf(inner) ? headOf(card) : undefined;
  return job?.location !== undefined && inner?.name.includes(job.title) === true;
}

/** The new layout's cards can have neither a link nor an id. Each is a button that holds the job's Dismiss. */
function searchRows(region: PageNode): PageNode[] {
  // Beside the results lies a pane with one job's details, whose title is a link too.
  const withId = jobRows(region).filter(
    (row) => jobIdOfRow(row) || (row.role === "listitem" && !closest(row, isJobDescription)),
  );
  const isCard = (node: Control): unknown =>
    controlsIn(node).some((inner) => inner !== node && isLabelled("dismissJob", inner)) ||
    (closest(node, isJobResults) && controlsIn(node).length > 1) ||
    (withId.length === 0 && holdsDismissLookalike(node));
  const cards = controlsIn(region)
    .filter((node) => node.role === "button" && isCard(node) && !liesAside(node) && headOf(node)?.company)
    .filter((card) => !withId.some((row) => contains(row, card) || contains(card, row)));
  // Beside cards, a row that is known only by its link is one of the pane's suggestions.
  return cards.length > 0 ? [...withId.filter(jobIdOfRow), ...cards] : withId;
}

function jobList(
  own: Pick<ListKind<ListedJob>, "about" | "none"> & Partial<ListKind<ListedJob>>,
): ListReader<ListedJob> {
  return listReader<ListedJob>({
    // A job's own page links to that job and to similar ones, and is no list.
    region: (page) => (siteLink(page.url)?.pathname.startsWith("/jobs/view/") ? undefined : mainOf(page)),
    items: jobRows,
    row: readJobRow,
    key: (row, item) => row?.key ?? (item && jobIdOfRow(item)),
    suggestions: "suggestedJobs",
    pager: "next",
    pageSize: SMALLEST_PAGE,
    around(_frame, take, page, rows) {
      take.names(siteLink(page.url)?.searchParams.get("keywords") ?? undefined);
      missRowWords(rows, take, page.language);
    },
    forModel: {
      description: "the jobs in this page's list, without suggestions",
      fields: { title: "line", company: "line", location: "line" },
      link(href) {
        const id = jobIdOf(href);
        return id && jobUrl(id).slice(ORIGIN.length);
      },
      row(values) {
        // The id is that of the title's own link, so one job's title cannot come with another's id.
        const [id, { title, company, location }] = [jobIdOf(values.title?.first.link), textsOf(values)];
        return title && id ? { key: id, id, url: jobUrl(id), title, company, location, labels: [] } : undefined;
      },
    },
    ...own,
  });
}

/** The list's own tab comes before any other number above it, such as "0 selected". */
export function countOnTab({ above, items }: Frame, tabs: Control[]): number | undefined {
  const onTab = announcedCount({ lines: [], controls: tabs }, items.length);
  return countOfResults(above.lines) ?? onTab ?? announcedCount(above, items.length);
}

/** No list has been seen to page by fewer, so a shorter page is the last. */
export const SMALLEST_PAGE = 10;

/** The site's lists of jobs, each with what sets it apart from the others. */
export const JOB_LISTS = {
  search: jobList({
    about: "the results of a search for jobs",
    none: "noResults",
    items: searchRows,
    isBeside: isJobDescription,
    scrollsItself: true,
    provisionalBelow: 25,
  }),
  saved: jobList({
    about: "your list of saved jobs",
    none: "noSavedJobs",
    total: (frame) => countOnTab(frame, frame.above.controls.filter(isOpenTab)),
  }),
};

/** The rows without an id, by their keys. A click on one opens its job beside the list. */
export function unmarkedRows(page: Snapshot): Map<string, ListControl> {
  const entries = valueOn(JOB_LISTS.search, page)?.entries ?? [];
  return new Map(
    entries.flatMap(({ key, row, node }) => (!row?.id && isControl(node) ? [[key, asListControl(node)]] : [])),
  );
}
