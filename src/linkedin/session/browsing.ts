import type { BrowsableSite, Digest } from "../../agent/browse.ts";
import { isPageFailure } from "../../errors.ts";
import { linesOf } from "../../page/page-text.ts";
import { linkAround, type Snapshot } from "../../page/snapshot.ts";
import { joined } from "../../text/phrases.ts";
import { jobDescription } from "../jobs/description.ts";
import { JOB_LISTS } from "../jobs/list.ts";
import { jobPage } from "../jobs/page.ts";
import type { JobRow } from "../jobs/row.ts";
import { peopleResults } from "../people/results.ts";
import type { Post } from "../posts/card.ts";
import { readPost, readPosts } from "../posts/read-posts.ts";
import { readTopCard } from "../profile/top-card.ts";
import type { ListReader } from "../reading/list.ts";
import { queryString } from "../reading/paging.ts";
import { readList, turnPage } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { isAside, mainOf } from "../reading/regions.ts";
import {
  companyUrlOf,
  jobIdOf,
  jobUrl,
  ORIGIN,
  plannedUrl,
  postsUrl,
  postUrlOf,
  profileLink,
  profileUrl,
  SAVED_JOBS_URL,
} from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { conversationNodes } from "../words/members-words.ts";

/** For the model. Conversations are not among them: opening one marks it as seen, and its words are private. */
export const ROUTES =
  "/my-items/saved-jobs/ (the user's saved jobs), /jobs/search/?keywords=…, /jobs/view/<id>/, /search/results/people/?keywords=…, /in/<slug>/, /in/me/ (the user), /company/<slug>/about/, /in/<slug>/recent-activity/all/ and /company/<slug>/posts/ (their posts), /feed/update/<urn>/ (a post and its comments)";

const MAX_POSTS = 10;
const MORE_ROWS = "The list may have other rows, which were not read.";
const ONLY_SUGGESTIONS = "The list could not be read. It may be empty, with only suggestions under it.";

const SEARCHES = [
  { path: /^\/jobs\/search(-results)?\/?$/, to: "/jobs/search/", keys: ["location", "f_TPR", "f_WT", "f_JT", "f_AL"] },
  {
    path: /^\/search\/results\/people\/?$/,
    to: "/search/results/people/",
    keys: ["network", "geoUrn", "currentCompany"],
  },
];

function canonical(href: string | undefined): string | undefined {
  const [id, key] = [jobIdOf(href), profileLink(href)?.key];
  return id ? jobUrl(id) : key ? profileUrl(key) : (companyUrlOf(href) ?? postUrlOf(href));
}

/** The person or company whose list of posts an address is. */
function ownerOfPosts(url: string): string | undefined {
  const isList = /^\/(in\/[^/]+\/recent-activity(\/all)?|(company|school|showcase)\/[^/]+\/posts)\/?$/.test(
    new URL(url).pathname,
  );
  return isList ? canonical(url) : undefined;
}

/** The address is built anew from its known parts, so nothing else in it reaches the site. */
function allowed(address: string): string | undefined {
  const planned = plannedUrl(address);
  if (!planned) return undefined;
  const { pathname, searchParams } = new URL(planned);
  if (/^\/(my-items\/saved-jobs|jobs-tracker)\/?$/.test(pathname)) return SAVED_JOBS_URL;
  const search = SEARCHES.find(({ path }) => path.test(pathname));
  if (search) {
    const pairs = [...searchParams].filter(([key]) => key === "keywords" || search.keys.includes(key));
    return `${ORIGIN}${search.to}?${queryString(pairs)}`;
  }
  // What follows /in/<slug>/, /company/<slug>/ or /jobs/view/<id>/.
  const [, subpage = ""] = pathname.replace(/^\/jobs/, "").split(/^\/[^/]+\/[^/]+\/?/);
  if (postUrlOf(planned)) return postUrlOf(planned);
  const owner = ownerOfPosts(planned);
  if (owner) return postsUrl(owner);
  if (companyUrlOf(planned)) return /^(about\/?)?$/.test(subpage) ? `${companyUrlOf(planned)}about/` : undefined;
  const isKnown =
    subpage === "" || (profileLink(planned) && /^details\/(experience|education|skills)\/?$/.test(subpage));
  return isKnown && canonical(planned) ? canonical(planned) + subpage : undefined;
}

export const READ_ONLY: Pick<BrowsableSite, "allowed" | "turnsPage"> = {
  allowed,
  turnsPage: (name) => says("next", name),
};

interface BrowsedList {
  path: RegExp;
  digest(context: ReadContext): Promise<Omit<Digest, "url">>;
  turn(context: ReadContext): Promise<boolean>;
}

/** `noticeIn` gives what the site itself says about the list's end. */
function browsed<Row, Extra>(
  path: RegExp,
  reader: ListReader<Row, Extra>,
  lineOf: (row: Row) => Digest["lines"][number],
  noticeIn?: (extra: Extra) => string | undefined,
): BrowsedList {
  return {
    path,
    async digest(context) {
      const { rows, hasMore, mayBeSuggestions, last } = await readList(context, reader, { isEnough: () => false });
      if (mayBeSuggestions) return { lines: [{ text: ONLY_SUGGESTIONS }], hasNext: false };
      const hasNext = typeof last?.more === "object";
      const isCut = hasMore && (!hasNext || rows.length < (last?.entries.length ?? 0));
      const end = (last && noticeIn?.(last.extra)) ?? (isCut && MORE_ROWS);
      return { lines: [...rows.map(lineOf), ...(end ? [{ text: end }] : [])], hasNext };
    },
    turn: (context) => turnPage(context, reader),
  };
}

function jobLine({ url, title, company, location }: JobRow): Digest["lines"][number] {
  return { link: url, text: joined(title, company, location) };
}

const LISTS = [
  browsed(/^\/(my-items|jobs-tracker)/, JOB_LISTS.saved, jobLine),
  browsed(/^\/jobs\/search/, JOB_LISTS.search, jobLine),
  browsed(
    /^\/search\//,
    peopleResults,
    ({ url, name, degree, headline, location }) => ({ link: url, text: joined(name, degree, headline, location) }),
    ({ limit }) => limit,
  ),
];

const listAt = (url: string): BrowsedList | undefined => LISTS.find(({ path }) => path.test(new URL(url).pathname));

function plainLines(page: Snapshot): Digest["lines"] {
  const isPrivate = conversationNodes(page);
  return linesOf(mainOf(page), (node) => isAside(node) || isPrivate(node) || node.role === "button").map(
    ({ text, node }) => ({
      text,
      link: canonical(linkAround(node)?.attrs?.href),
    }),
  );
}

function postLines(post: Post): Digest["lines"] {
  const { url: link, author, age, repostedBy, quoted } = post;
  const about = joined(`Post by ${author.name}`, age, repostedBy && `reposted by ${repostedBy.name}`);
  const texts = [post.text, quoted && `It quotes ${quoted.author.name}: ${quoted.text}`];
  return [{ link, text: about }, ...texts.flatMap((text) => (text ? [{ text: text.replace(/\s+/g, " ") }] : []))];
}

/** Reads an address that is a post, or a list of posts. */
async function postsDigest(context: ReadContext, url: string): Promise<Digest | undefined> {
  const owner = ownerOfPosts(url);
  if (owner) {
    const { posts, hasMore } = await readPosts(context, { owner, max: MAX_POSTS });
    const end = posts.length === 0 ? "There are no posts." : hasMore && "There are older posts, which were not read.";
    return { url, lines: [...posts.flatMap(postLines), ...(end ? [{ text: end }] : [])], hasNext: false };
  }
  if (!postUrlOf(url)) return undefined;
  const post = await readPost(context, { url, max: MAX_POSTS });
  const comments = post.comments.map(({ author, text }) => ({
    link: author.url,
    text: `Comment by ${author.name}: ${text.replace(/\s+/g, " ")}`,
  }));
  const end = post.hasMoreComments ? [{ text: "There are more comments, which were not read." }] : [];
  return { url, lines: [...postLines(post), ...comments, ...end], hasNext: false };
}

async function digest(context: ReadContext): Promise<Digest> {
  const { viewer } = context;
  const { url } = await viewer.look();
  const list = listAt(url);
  if (list) return { url, ...(await list.digest(context)) };
  if (jobIdOf(url)) await viewer.until((page) => valueOn(jobPage, page) && valueOn(jobDescription, page));
  else if (profileLink(url)?.subpage === "") await viewer.until((page) => readTopCard(page));
  await viewer.scrollToEnd();
  return { url: canonical(url) ?? url, lines: plainLines(await viewer.settled()), hasNext: false };
}

/** The site, as far as a goal in plain words may see it. */
export function browsableSite(context: ReadContext): BrowsableSite {
  const { viewer, log } = context;
  return {
    ...READ_ONLY,
    canonical: (link) => canonical(plannedUrl(link)),
    short: (link) => link.slice(ORIGIN.length),
    async open(url) {
      log.progress(`Reading ${url}`);
      try {
        const posts = await postsDigest(context, url);
        if (posts) return posts;
        await viewer.open(url);
        return await digest(context);
      } catch (error) {
        if (!isPageFailure(error) || error.code === "NETWORK") throw error;
        return { url, lines: [{ text: error.message }], hasNext: false };
      }
    },
    async next() {
      const turned = await listAt(viewer.tab.url)?.turn(context);
      return turned ? digest(context) : undefined;
    },
  };
}
