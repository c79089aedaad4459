import { expect, test } from "vitest";
import { IMPATIENT, sandbox, scriptModel } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";

const SITE = "https://www.linkedin.com";
const ID = "7000000000000000101";
const POST = `${SITE}/feed/update/urn:li:activity:${ID}/`;
const SHARED = `${SITE}/posts/cleo-marsh_three-things-share-7100000000000000101-Ab3d/?utm_source=share`;
const CLEO = { name: "Cleo Marsh", url: `${SITE}/in/cleo-marsh/` };
const LAYOUTS = ["new", "classic"] as const;

test.for(LAYOUTS)("in the %s layout, posts are read under the names of those who wrote them", async (layout) => {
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
});

test("a goal in plain words can read posts", async () => {
  const box = await sandbox();
  const bodies: string[] = [];
  await scriptModel(box, { actions: [{ type: "navigate", url: "/in/cleo-marsh/recent-activity/all/" }] }, (body) => {
    bodies.push(body);
    return JSON.stringify({ status: "completed", answer: "Writing talks.", links: [POST] });
  });
  const { json } = await box.run("agent", "run", "what does cleo-marsh write about?");
  expect(json).toMatchObject({ answer: "Writing talks.", links: [{ url: POST }] });
  expect(bodies[0]).toMatch(/Cut the first page.*Post by Ana Ribeiro.*reposted by Cleo Marsh/s);
});

test.for(LAYOUTS)("in the %s layout, a comment goes once, as plain text, and never as a reply", async (layout) => {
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
});

test("a comment is not typed over a draft, nor sent by another button, nor proved by an older one", async () => {
  const box = await sandbox({ draft: "Half a thought" }, IMPATIENT);
  const errorOf = async (url = POST) => (await box.send("posts", "comment", url, "Well said.")).json.error?.code;
  expect((await box.run("posts", "comment", POST, "Well said.")).json.error.code).toBe("DRAFT_PRESENT");
  box.site.set({ draft: undefined, commentButton: "Reply" });
  expect(await errorOf()).toBe("PLAN_CHANGED");
  expect((await box.run("posts", "comment", POST.replace("101", "104"), "Hi")).json.error.code).toBe("SITE_REFUSED");
  box.site.set({ commentButton: undefined, writeStatus: 403 });
  expect(await errorOf()).toBe("SITE_REFUSED");
  box.site.set({ writeStatus: undefined, postsRefused: true });
  expect(await errorOf()).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([]);
});

test("an older comment behind Load more is no evidence of one that the site has dropped", async () => {
  const box = await sandbox({ dropWrites: true }, IMPATIENT);
  const { json } = await box.send("posts", "comment", POST, "Saved for later.");
  expect(json.status).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([]);
});

test.for([
  { layout: "new", composerOpens: "by-click" },
  { layout: "classic", stalePostLists: true },
] as const)("in the $layout layout, a post goes once, to the audience that was shown", async (switches) => {
  const box = await sandbox(switches);
  const file = box.file("post.txt", "News.\n\nThanks, @Ana\n");
  const { json, screen } = await box.send("posts", "publish", "--file", file, "--audience", "connections");
  expect(json).toMatchObject({ status: "COMPLETED", evidence: expect.stringContaining("7000000000000000500") });
  expect(screen).toContain("Your connections only");
  expect((await box.run("posts", "publish", "--file", file)).json.error.code).toBe("DUPLICATE");
  expect(box.ledger()).toEqual([{ kind: "post", to: "Connections only", text: "News.\n\nThanks, @Ana" }]);
});

test("an approved post keeps its audience when the site's default changes, and the composer has a second address", async () => {
  const box = await sandbox({ audience: "Connections only", composerOpens: "second-address" }, IMPATIENT);
  const id = await box.approved("posts", "publish", "For friends.");
  box.site.set({ audience: "Anyone" });
  expect((await box.run("actions", "execute", id)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "post", to: "Connections only", text: "For friends." }]);
});

test("a restored draft stops a post, and an earlier post with the same text is no evidence", async () => {
  const box = await sandbox({ draft: "Half a thought", dropWrites: true }, IMPATIENT);
  const text = "I am looking for my next product role.";
  expect((await box.run("posts", "publish", text, "--audience", "connections")).json.error.code).toBe("DRAFT_PRESENT");
  box.site.set({ draft: undefined });
  expect((await box.send("posts", "publish", text)).json.status).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([]);
});

test("an assistant reads posts and drafts a comment, which forgetting the author erases", async () => {
  const box = await sandbox();
  const mcp = await connectMcp(box);
  expect((await mcp.call("list_posts", { url: CLEO.url, maxResults: 1 })).posts).toMatchObject([{ url: POST }]);
  expect((await mcp.call("get_post", { url: POST })).post.comments).toHaveLength(5);
  const { action } = await mcp.call("draft_comment", { url: POST, text: "Thank you." });
  expect(action).toMatchObject({ status: "PENDING", preview: expect.stringContaining("Everyone who can see") });
  await box.send("forget", CLEO.url);
  expect(JSON.stringify(box.readStore())).not.toMatch(/cleo|Three things/i);
  expect(box.ledger()).toEqual([]);
});
