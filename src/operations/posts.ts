import type { Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import { parsePersonOrCompany, parsePost } from "../linkedin/pasted-links.ts";
import type { Post } from "../linkedin/posts/card.ts";
import type { Posts } from "../linkedin/posts/read-posts.ts";
import type { AuthoredText } from "../linkedin/reading/authored-text.ts";
import type { Filters } from "../linkedin/reading/paging.ts";
import { joined } from "../text/phrases.ts";
import { operation, textParams, write } from "./operation.ts";
import { type Input, maxResults, planner } from "./params.ts";
import { keywordsOf, searchNotes } from "./reading.ts";
import type { ServicesOf } from "./services.ts";

const post = {
  usage: "<post>",
  help: "a post's link, or its last part",
  toolHelp: "A post's link, which list_posts gives",
} as const;

/** No model reads posts. One can only be asked for the page's missing words. */
const wordsPlanner = {
  ...planner,
  help: "recipe asks no model for missing words; auto may",
  values: ["auto", "recipe"],
} as const;

function drawText({ author, age, text }: AuthoredText, layout: Layout, indent = 0): string[] {
  const { bold, dim } = layout.colours;
  return [
    ...layout.wrap(joined(author.name, age), indent).map(bold),
    ...(text ? layout.quote(text, indent) : [dim("It has no text.")]),
  ].map((line) => " ".repeat(indent) + line);
}

function drawPost(shown: Post, layout: Layout): string[] {
  const { repostedBy, context, quoted, url } = shown;
  const { dim } = layout.colours;
  const above = repostedBy ? `${repostedBy.name} reposted this. The words are ${shown.author.name}'s.` : context;
  return [
    ...(above ? layout.wrap(above).map(dim) : []),
    ...drawText(shown, layout),
    ...(quoted ? [dim("It quotes:"), ...drawText(quoted, layout, 2)] : []),
    dim(url ?? "The page gives no link to it."),
  ];
}

function drawPosts({ posts, hasMore }: Posts, layout: Layout): string {
  const drawn = posts.map((each) => drawPost(each, layout).join("\n"));
  return [...drawn, ...(hasMore ? ["There are more on the site."] : [])].join("\n\n") || "There are no posts.";
}

const filters = {
  postedWithin: { type: "choice", values: ["24h", "week", "month"] },
  sort: { type: "choice", values: ["newest", "relevant"] },
} as const;

const searchParams = {
  keywords: { type: "words", usage: "<keywords...>", help: "what to search for" },
  postedWithin: { ...filters.postedWithin, usage: "--posted-within <period>" },
  sort: { ...filters.sort, usage: "--sort <order>" },
  maxResults: { ...maxResults, default: 10 },
  planner: wordsPlanner,
} as const;

async function search(
  { read }: ServicesOf<"read">,
  { keywords, maxResults: max, planner: mode, ...chosen }: Input<typeof searchParams>,
): Promise<Posts & { filters: Filters }> {
  const query = { ...chosen, keywords: keywordsOf(keywords), max };
  const { searchPosts } = await import("../linkedin/posts/search-posts.ts");
  return read(mode, (context) => searchPosts(context, query));
}

export const POSTS = {
  listPosts: operation({
    effect: "read",
    command: { name: "posts list", summary: "read the latest posts of a person or a company", example: "cleo-marsh" },
    params: {
      url: {
        usage: "[author]",
        help: "a person's link or its last part, a company's link, or a name; you by default",
        toolHelp: "A person's or company's link or full name",
        byName: "author",
      },
      // One tool serves for the list and for the search.
      keywords: { type: "words", toolHelp: "Searches everybody's posts instead" },
      ...filters,
      maxResults: { ...maxResults, default: 10 },
      planner: wordsPlanner,
    },
    async run(services, { url, keywords, ...input }): Promise<Posts & { filters?: Filters }> {
      if (keywords && url === undefined) return search(services, { ...input, keywords });
      if (keywords ?? input.postedWithin ?? input.sort)
        throw new AppError(
          "INVALID_INPUT",
          "One author's posts cannot be searched, filtered or sorted.",
          "Give `keywords` without `url`, or leave out `keywords`, `postedWithin` and `sort`.",
        );
      const query = { owner: parsePersonOrCompany(url ?? "me"), max: input.maxResults };
      const { readPosts } = await import("../linkedin/posts/read-posts.ts");
      return services.read(input.planner, (context) => readPosts(context, query));
    },
    text: drawPosts,
    tool: {
      name: "list_posts",
      description:
        "Reads the latest posts of a person or a company, or the user's own. `author` is whose words `text` is: a repost has `repostedBy`, and a post that passes on another has `quoted`.",
      output: ({ list, party, string, text, flag }) => ({
        posts: list({ url: text, author: party.partial({ url: true }), text: string, age: text }),
        hasMore: flag,
      }),
    },
  }),

  searchPosts: operation({
    effect: "read",
    command: {
      name: "posts search",
      summary: "search everybody's posts",
      example: "hiring --posted-within month --sort newest",
    },
    params: searchParams,
    run: search,
    text(found, layout) {
      const notes = searchNotes({ filters: { ...found.filters, applied: [] }, complete: true });
      const lines = notes.flatMap((note) => (note ? ["", ...layout.wrap(note)] : []));
      return [drawPosts(found, layout), ...lines].join("\n");
    },
  }),

  getPost: operation({
    effect: "read",
    command: {
      name: "posts show",
      summary: "read a post and its comments",
      example: "urn:li:activity:7000000000000000101",
    },
    params: {
      url: post,
      maxResults: { ...maxResults, help: "how many comments, 25 at most", default: 25 },
      planner: wordsPlanner,
    },
    async run({ read }, { url, maxResults: max, planner: mode }) {
      const [link, { readPost }] = [parsePost(url), await import("../linkedin/posts/read-posts.ts")];
      return { post: await read(mode, (context) => readPost(context, { url: link, max })) };
    },
    text: ({ post: shown }, layout) =>
      [
        ...drawPost(shown, layout),
        ...shown.comments.flatMap((comment) => ["", ...drawText(comment, layout, 2)]),
        ...(shown.hasMoreComments ? ["", "There are more comments on the site."] : []),
      ].join("\n"),
    tool: {
      name: "get_post",
      description: "Reads one post and its comments. Replies are among the comments.",
      output({ object, list, party, string, text, flag }) {
        const written = { author: party.partial({ url: true }), text: string, age: text };
        return { post: object({ url: string, ...written, comments: list(written), hasMoreComments: flag }) };
      },
    },
  }),

  prepareComment: write({
    command: {
      name: "posts comment",
      summary: "comment on one post, in public",
      example: 'urn:li:activity:7000000000000000101 "Thank you."',
    },
    params: { url: post, ...textParams("comment") },
    tool: { name: "draft_comment", description: "Prepares a public comment on one post, for the user to confirm." },
    executeTools: { comment: "publish_comment" },
  }),

  preparePost: write({
    command: {
      name: "posts publish",
      summary: "publish a post of your own",
      example: "--file news.txt --audience connections",
    },
    params: {
      ...textParams("post"),
      audience: {
        type: "choice",
        usage: "--audience <who>",
        help: "anyone or connections; by default, as the site's composer has it",
        values: ["anyone", "connections"],
      },
    },
    run: async ({ intent }, { text, audience }) => ({
      ...(await intent("publish", "me", text)),
      details: audience && { audience },
    }),
    tool: {
      name: "draft_post",
      description: "Prepares a post of the user's own, for the user to confirm. The preview says who will see it.",
    },
    executeTools: { publish: "publish_post" },
  }),
};
