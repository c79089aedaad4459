import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { expectComment, expectPost, expectPostsRead } from "./posts.setup.ts";

test.for(["new"] as const)("in the %s layout, posts are read under the names of those who wrote them", (layout) =>
  expectPostsRead(layout),
);

test.for(["new"] as const)("in the %s layout, a comment goes once, as plain text, and never as a reply", (layout) =>
  expectComment(layout),
);

test.for([{ layout: "classic", stalePostLists: true }] as const)(
  "in the $layout layout, a post goes once, to the audience that was shown",
  (switches) => expectPost(switches),
);

test("a restored draft stops a post, and an earlier post with the same text is no evidence", async () => {
  const box = await sandbox({ draft: "Half a thought", dropWrites: true }, IMPATIENT);
  const text = "I am looking for my next product role.";
  expect((await box.run("posts", "publish", text, "--audience", "connections")).json.error.code).toBe("DRAFT_PRESENT");
  box.site.set({ draft: undefined });
  expect((await box.send("posts", "publish", text)).json.status).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([]);
});
