import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";

const urlOf = (number: number) => `https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000${number}/`;

test.for(["new", "classic"] as const)("in the %s layout, posts are found, filtered and sorted", async (layout) => {
  const box = await sandbox({ layout });
  const search = async (line: string) => (await box.run("posts", "search", ...line.split(" "))).json;
  expect(await search("open forecasts --sort newest")).toMatchObject({
    posts: [
      { url: urlOf(107), author: { name: "Ana Ribeiro" }, text: "What we learned from a year of open forecasts." },
      { url: urlOf(102), age: "1w" },
    ],
    hasMore: false,
    filters: { applied: ["sort"], dropped: [] },
  });
  const many = await search("note --max 7");
  expect([many.posts.length, many.posts.at(-1).text, many.hasMore]).toEqual([7, "Design note 7.", true]);
  expect(await search("note --posted-within 24h")).toMatchObject({ posts: [], hasMore: false });
  box.site.set({ dropFilters: true });
  expect(await search("hiring --posted-within week --sort relevant")).toMatchObject({
    posts: [{ url: urlOf(105), age: "3w" }],
    filters: { applied: ["sort"], dropped: ["postedWithin"] },
  });
  expect(box.ledger()).toEqual([]);
});

test("the tool that lists posts searches them, and ignores no argument", async () => {
  const { call } = await connectMcp(await sandbox());
  expect(await call("list_posts", { keywords: "note", postedWithin: "week" })).toMatchObject({
    posts: [{ text: "Design note 1." }],
    filters: { applied: ["postedWithin"] },
  });
  for (const given of [{ url: "cleo-marsh", keywords: "talk" }, { sort: "newest" }, { keywords: "a", sort: "top" }])
    expect((await call("list_posts", given)).error.code).toBe("INVALID_INPUT");
});
