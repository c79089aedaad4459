import { expect } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { sandbox } from "../../support/fixtures.ts";
import type { Layout } from "../../support/sandbox.ts";

const SITE = "https://www.linkedin.com";
const ID = "7000000000000000101";
export const POST = `${SITE}/feed/update/urn:li:activity:${ID}/`;
const SHARED = `${SITE}/posts/cleo-marsh_three-things-share-7100000000000000101-Ab3d/?utm_source=share`;
export const CLEO = { name: "Cleo Marsh", url: `${SITE}/in/cleo-marsh/` };

export async function expectPostsRead(layout: Layout) {
  const box = await sandbox({ layout, replyBoxOpen: true });
  const { posts, hasMore } = (await box.run("posts", "list", "cleo-marsh")).json;
  expect(hasMore).toBe(false);
  expect(posts).toMatchObject([
    { url: POST, author: CLEO, age: "2d", text: expect.stringMatching(/week\.\n\nCut .*\nStop early\. #writing$/s) },
    { author: { name: "Ana Ribeiro" }, repostedBy: CLEO, text: "Our forecasts are open to everyone from today." },
    {
      url: POST.replace("101", "103"),
      text: "This is how to announce a thing.",
      quoted: { author: { url: `${SITE}/company/orchard-and-vale/` }, text: "The harvest is in, and we are hiring." },
    },
    { author: CLEO, text: "" },
  ]);
  const many = (await box.run("posts", "list", "dev-raman", "--max", "11")).json;
  expect([many.posts.length, many.posts.at(-1).text, many.hasMore]).toEqual([11, "Design note 11.", true]);
  expect((await box.run("posts", "list", "elif-demir")).json).toMatchObject({ posts: [], hasMore: false });
  expect((await box.run("posts", "list")).json.posts).toMatchObject([{ author: { name: "Sam Okafor" } }]);
  expect((await box.run("posts", "list", `${SITE}/company/orchard-and-vale`)).json.posts).toHaveLength(1);

  const { post } = (await box.run("posts", "show", SHARED)).json;
  expect(post).toMatchObject({ ...posts[0], hasMoreComments: false });
  expect(post.comments).toMatchObject([
    { author: { name: "Dev Raman" }, text: "Reading it aloud is the hard one." },
    { author: CLEO, text: "It gets easier with a patient dog." },
    { text: "Well said." },
    { author: { name: "Quillstone" }, text: "We have pinned this in the office." },
    { text: "Saved for later." },
  ]);
  expect(box.ledger()).toEqual([]);
}

export async function expectComment(layout: Layout) {
  const box = await sandbox({
    layout,
    replyBoxOpen: true,
    commentBoxClosed: layout === "classic",
    evidenceLagMs: 2000,
  });
  const text = "Two lines.\n\n#writing, says @Ana";
  const { json, screen } = await box.send("posts", "comment", SHARED, text);
  expect(json).toMatchObject({ status: "COMPLETED", subject: { url: POST } });
  for (const words of ["the post by Cleo Marsh", "Three things I learned", "Everyone who can see", "that then appears"])
    expect(screen).toContain(words);
  expect((await box.run("posts", "comment", POST, text)).json.error.code).toBe("DUPLICATE");
  expect(box.ledger()).toEqual([{ kind: "comment", to: ID, text }]);
}

export async function expectPost(switches: Switches) {
  const box = await sandbox(switches);
  const file = box.file("post.txt", "News.\n\nThanks, @Ana\n");
  const { json, screen } = await box.send("posts", "publish", "--file", file, "--audience", "connections");
  expect(json).toMatchObject({ status: "COMPLETED", evidence: expect.stringContaining("7000000000000000500") });
  expect(screen).toContain("Your connections only");
  expect((await box.run("posts", "publish", "--file", file)).json.error.code).toBe("DUPLICATE");
  expect(box.ledger()).toEqual([{ kind: "post", to: "Connections only", text: "News.\n\nThanks, @Ana" }]);
}
