import { expect, test } from "vitest";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { HAS_SAVED_PAGES, savedPages } from "../../support/pages/saved-pages.ts";

type Post = { url: string; text: string; age: string; author: { url: string }; repostedBy?: object; quoted?: object };

const PAGES = [
  { file: "company-classic-posts.html", posts: 7, reposts: 0, quotes: 0 },
  { file: "profile-classic-connect-under-more.html", posts: 2, reposts: 2, quotes: 0 },
  { file: "profile-new-connect-under-more.html", posts: 10, reposts: 0, quotes: 0 },
  { file: "profile-new-connected.html", posts: 10, reposts: 0, quotes: 0 },
  { file: "profile-new-follow-more-closed.html", posts: 10, reposts: 4, quotes: 0 },
  { file: "profile-new-pending.html", posts: 10, reposts: 1, quotes: 1 },
];

test.skipIf(!HAS_SAVED_PAGES).for(PAGES)("the posts of $file are read, each under its author", async (wanted) => {
  const page = savedPages("profile", "company").find(({ file }) => file === wanted.file);
  const owner = `https://www.linkedin.com${page?.path.replace(/posts\/$/, "")}`;
  const box = await sandboxOfPages({ [page?.path ?? ""]: page?.html ?? "" });
  const { posts, hasMore }: { posts: Post[]; hasMore: boolean } = (await box.run("posts", "list", owner)).json;
  expect([new Set(posts.map(({ url }) => url)).size, hasMore]).toEqual([wanted.posts, true]);
  expect(posts.filter(({ repostedBy }) => repostedBy)).toHaveLength(wanted.reposts);
  expect(posts.filter(({ quoted }) => quoted)).toHaveLength(wanted.quotes);
  for (const { url, author, repostedBy, text, age } of posts) {
    expect(url).toMatch(/\/feed\/update\/urn:li:activity:\d{19}\/$/);
    expect(author.url === owner).toBe(!repostedBy);
    expect(age).toMatch(/^\d+ ?[a-z]+$/);
    expect(text).toMatch(/\p{L}/u);
    expect(text).not.toMatch(/hashtag|…m(ore|ais)$|Editado|Show translation|imagem maior/);
  }
});
