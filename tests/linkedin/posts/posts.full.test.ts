import { expect, test } from "vitest";
import { IMPATIENT, sandbox, scriptModel } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";
import { CLEO, expectComment, expectPost, expectPostsRead, POST } from "./posts.setup.ts";

test.for(["classic"] as const)("in the %s layout, posts are read under the names of those who wrote them", (layout) =>
  expectPostsRead(layout),
);

test("a goal in plain words can read posts", async () => {
  const box = await sandbox();
  const bodies: string[] = [];
  await scriptModel(box, { actions: [{ type: "call", tool: "list_posts", input: { url: "cleo-marsh" } }] }, (body) => {
    bodies.push(body);
    return JSON.stringify({ status: "completed", answer: "Writing talks.", links: [POST] });
  });
  const { json } = await box.run("agent", "run", "what does cleo-marsh write about?");
  expect(json).toMatchObject({ answer: "Writing talks.", links: [{ url: POST }] });
  expect(bodies[0]).toMatch(/Cut the first page.*Ana Ribeiro.*repostedBy.{0,30}Cleo Marsh/s);
});

test.for(["classic"] as const)("in the %s layout, a comment goes once, as plain text, and never as a reply", (layout) =>
  expectComment(layout),
);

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

test.for([{ layout: "new", composerOpens: "by-click" }] as const)(
  "in the $layout layout, a post goes once, to the audience that was shown",
  (switches) => expectPost(switches),
);

test("an approved post keeps its audience when the site's default changes, and the composer has a second address", async () => {
  const box = await sandbox({ audience: "Connections only", composerOpens: "second-address" }, IMPATIENT);
  const id = await box.approved("posts", "publish", "For friends.");
  box.site.set({ audience: "Anyone" });
  expect((await box.run("actions", "execute", id)).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "post", to: "Connections only", text: "For friends." }]);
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
