import { AppError, type ErrorCode } from "../../errors.ts";
import { gather } from "../../page/gather.ts";
import { readAccount } from "../profile/read-profile.ts";
import type { AuthoredText } from "../reading/authored-text.ts";
import type { ListReader } from "../reading/list.ts";
import { readList } from "../reading/read-list.ts";
import { NO_WORDS, notUnderstood, type ReadContext, readPage } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { OWN_PROFILE_URL, postsUrl, profileLink } from "../urls.ts";
import { contentKey, type Post, type PostCard, postList, postPage, readOpenPost } from "./card.ts";
import { commentsOpener } from "./comment-box.ts";
import { commentList } from "./comments.ts";

export interface Posts {
  posts: Post[];
  hasMore: boolean;
}

export interface PostWithComments extends Post {
  url: string;
  comments: AuthoredText[];
  hasMoreComments: boolean;
}

const UNSURE = "A line under a text was not understood and is left out, though its author may have written it.";

/** The posts on the open page, whatever its address. */
export async function readOpenList<Extra>(
  context: ReadContext,
  max: number,
  reader: ListReader<PostCard, Extra>,
  clicksNothing = false,
): Promise<Posts> {
  const { rows, hasMore } = await readList(context, reader, { isEnough: (it) => it.length > max, clicksNothing });
  const cards = rows.slice(0, max);
  if (cards.some(({ unsure }) => unsure.length > 0)) context.log.warn(UNSURE);
  return { posts: cards.map(({ post }) => post), hasMore };
}

/** A profile shows the latest ten posts, once they are scrolled to. Its buttons and words belong to other sections. */
async function readOnProfile(context: ReadContext, url: string, max: number): Promise<Posts> {
  const { viewer } = context;
  await viewer.open(url);
  if (!valueOn(postList, await viewer.settled())) await viewer.scrollToEnd();
  const { posts } = await readOpenList({ ...context, words: NO_WORDS }, max, postList, true);
  return { posts, hasMore: posts.length > 0 };
}

/** `owner` is the canonical link of a person or a company. */
export async function readPosts(context: ReadContext, query: { owner: string; max: number }): Promise<Posts> {
  const { viewer, log } = context;
  const owner = query.owner === OWN_PROFILE_URL ? (await readAccount(viewer)).url : query.owner;
  log.progress("Reading the posts");
  const reading = viewer.open(postsUrl(owner)).then(() => readOpenList(context, query.max, postList));
  if (!profileLink(owner)) return reading;
  const ignoring =
    (...codes: ErrorCode[]) =>
    (error: unknown): undefined => {
      if (!(error instanceof AppError && codes.includes(error.code))) throw error;
    };
  const listed = await reading.catch(ignoring("NOT_FOUND", "LINKEDIN_CHANGED"));
  if (!listed) return readOnProfile(context, owner, query.max);
  if (listed.posts.every(({ url }) => url)) return listed;
  // The new layout's lists can lack the links, which its profiles have.
  const onProfile = await readOnProfile(context, owner, query.max).catch(ignoring("LINKEDIN_CHANGED"));
  const linkOf = (post: Post): string | undefined => {
    const [twin, ...others] = onProfile?.posts.filter((other) => contentKey(other) === contentKey(post)) ?? [];
    return post.text && others.length === 0 ? twin?.url : undefined;
  };
  return { ...listed, posts: listed.posts.map((post) => ({ ...post, url: post.url ?? linkOf(post) })) };
}

/** Comments come after their post: by themselves, once it is scrolled, or only at a click on its Comment button. */
async function awaitComments({ viewer }: ReadContext, url: string): Promise<void> {
  await gather(viewer, {
    read: (page) => ({
      rows: valueOn(commentList, page)?.entries ?? [],
      more: commentsOpener(page, readOpenPost(page, url)),
    }),
    key: ({ key }) => key,
    isEnough: (entries) => entries.length > 0,
  });
}

/** A post, with at most `max` of its comments. */
export async function readPost(context: ReadContext, query: { url: string; max: number }): Promise<PostWithComments> {
  const [{ viewer, log }, { url, max }] = [context, query];
  log.progress("Reading the post");
  await viewer.open(url);
  const early = readOpenPost((await readPage(context, postPage)).page, url);
  if (!early) throw notUnderstood(context, postPage, undefined, false);
  await awaitComments(context, url);
  const { rows, hasMore, notRead } = await readList(context, commentList, { isEnough: (it) => it.length > max });
  const { post, unsure, counts } = readOpenPost(await viewer.look(), url) ?? early;
  if (unsure.length > 0 || notRead.length > 0) log.warn(UNSURE);
  const comments = rows.slice(0, max).map(({ author, text, age }) => ({ author, text, age }));
  return { ...post, comments, hasMoreComments: hasMore || (rows.length === 0 && counts.isUnknown) };
}
