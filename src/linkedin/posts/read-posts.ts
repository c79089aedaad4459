import { AppError } from "../../errors.ts";
import { gather } from "../../page/gather.ts";
import { readAccount } from "../profile/read-profile.ts";
import type { AuthoredText } from "../reading/authored-text.ts";
import { type ReadContext } from "../reading/read-page.ts";
import { unknownForm, untilUnderstood } from "../reading/structure-or-model.ts";
import { OWN_PROFILE_URL, postsUrl, profileLink } from "../urls.ts";
import { findMorePosts, hasPostList, type Post, readOpenPost, readPostCards } from "./card.ts";
import { findCommentsOpener } from "./comment-box.ts";
import { buttonsUnderComments, type CommentRow, countComments, hasUnknownCount, readComments } from "./comments.ts";

export interface Posts {
  posts: Post[];
  hasMore: boolean;
}

export interface PostWithComments extends Post {
  url: string;
  comments: AuthoredText[];
  hasMoreComments: boolean;
}

const openHint = (url: string): string => `Try again, or open ${url} in your own browser.`;

function contentKey({ author, text, quoted }: Post): string {
  return JSON.stringify([author.name, text, quoted?.text]);
}

/** The posts on the open page. None if it shows neither a post nor that there are none. */
async function gatherPosts({ viewer, log }: ReadContext, max: number): Promise<Posts | undefined> {
  // A profile loads its posts only once they are scrolled to.
  if (profileLink(viewer.tab.url)?.subpage === "" && !hasPostList(await viewer.settled())) await viewer.scrollToEnd();
  if (!(await untilUnderstood(viewer, (page) => hasPostList(page) || undefined))) return undefined;
  let unread = 0;
  const { rows, ending } = await gather<Post>(viewer, {
    read(page) {
      const shown = readPostCards(page);
      unread = Math.max(unread, shown.unread);
      return { rows: shown.cards.map(({ post }) => post), more: findMorePosts(page) };
    },
    key: (post) => `${post.url ?? contentKey(post)} ${post.repostedBy?.name}`,
    isEnough: (found) => found.length > max,
  });
  if (unread > 0) log.warn(`${unread} of the posts could not be read, and the list is without them.`);
  return { posts: rows.slice(0, max), hasMore: ending !== "end" || unread > 0 };
}

/** `owner` is the canonical link of a person or a company. */
export async function readPosts(context: ReadContext, query: { owner: string; max: number }): Promise<Posts> {
  const { viewer, log } = context;
  const owner = query.owner === OWN_PROFILE_URL ? (await readAccount(viewer)).url : query.owner;
  const readAt = async (url: string): Promise<Posts | undefined> => {
    await viewer.open(url);
    return gatherPosts(context, query.max);
  };
  log.progress("Reading the posts");
  const isPerson = profileLink(owner) !== undefined;
  const listed = await readAt(postsUrl(owner)).catch((error: unknown) => {
    if (isPerson && error instanceof AppError && error.code === "NOT_FOUND") return undefined;
    throw error;
  });
  if (listed && (!isPerson || listed.posts.every(({ url }) => url))) return listed;
  // The new layout's lists can lack the links, which its profiles have for the latest ten.
  const onProfile = isPerson ? await readAt(owner) : undefined;
  const found = listed ?? onProfile;
  if (!found) throw unknownForm("The posts", openHint(postsUrl(owner)));
  const linkOf = (post: Post): string | undefined => {
    const [twin, ...others] = onProfile?.posts.filter((other) => contentKey(other) === contentKey(post)) ?? [];
    return post.text && others.length === 0 ? twin?.url : undefined;
  };
  return { ...found, posts: found.posts.map((post) => ({ ...post, url: post.url ?? linkOf(post) })) };
}

/** A post, with at most `max` of its comments. */
export async function readPost(
  { viewer, log }: ReadContext,
  { url, max }: { url: string; max: number },
): Promise<PostWithComments> {
  log.progress("Reading the post");
  await viewer.open(url);
  const early = await untilUnderstood(viewer, (page) => readOpenPost(page, url));
  if (!early) throw unknownForm("The post", openHint(url));
  let unread = 0;
  const { rows, ending, page } = await gather<CommentRow>(viewer, {
    read(seen) {
      const shown = readComments(seen);
      unread = Math.max(unread, shown.nodes.length - shown.rows.length);
      return { rows: shown.rows, more: shown.more ?? findCommentsOpener(seen, url) };
    },
    key: ({ id, author, text }) => id ?? JSON.stringify([author, text]),
    isEnough: (found) => found.length > max,
  });
  if (unread > 0) log.warn(`${unread} of the comments could not be read, and the list is without them.`);
  const { post, node } = readOpenPost(page, url) ?? early;
  const comments = rows.slice(0, max).map(({ author, text, age }) => ({ author, text, age }));
  const count = countComments(node);
  // Without a count that is understood, an unknown button or count may stand for more comments.
  const mayHaveMore =
    count === 0 && (buttonsUnderComments(page).length > 0 || (rows.length === 0 && hasUnknownCount(node)));
  return { ...post, comments, hasMoreComments: ending !== "end" || unread > 0 || count > rows.length || mayHaveMore };
}
