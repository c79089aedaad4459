import { expect, test } from "vitest";
import { unlinkedUrlOf, unpackedUrn } from "../../../src/linkedin/posts/listed-id.ts";
import { postResults } from "../../../src/linkedin/posts/search-posts.ts";
import { runReader } from "../../../src/linkedin/reading/reader.ts";
import { block, button, type Children, div, link, p, page } from "../../support/trees.ts";

/** Twice (2 ** 62 + 1), in groups of seven bits with the lowest first. */
const VARINT = [130, ...Array(8).fill(128), 1];
const ID = 2n ** 62n + 1n;

test.for([
  ["an activity", [10, 11, 8, ...VARINT], `urn:li:activity:${ID}`],
  ["a ugcPost", [18, 11, 8, ...VARINT], `urn:li:ugcPost:${ID}`],
  ["an unknown kind", [26, 11, 8, ...VARINT], undefined],
  ["a further field", [10, 13, 8, ...VARINT, 16, 1], undefined],
  ["a cut number", [10, 11, 8, ...VARINT.slice(0, -1)], undefined],
  ["one byte", [11], undefined],
] as const)("the key of a post's comment tools, with %s", ([, bytes, urn]) => {
  expect(unpackedUrn(Buffer.from(bytes).toString("base64url"))).toBe(urn);
});

test("the site's question about the results is no result, and any other stranger is an unread one", () => {
  const item = (...children: Children) => block("div", "listitem", children);
  const withItem = (text: string) => {
    const menu = { ...button("Open control menu for post by Ada Byron"), children: [] };
    const post = item(div(p(link("/in/ada/", "Ada Byron")), p("2d •"), menu), div(p("We are hiring.")));
    const shown = page("/search/results/content/", block("div", "list", [post, item(p(text), p("Tell us."))]));
    const { value, isWhole } = runReader(postResults, shown);
    return [value?.rows.map(({ post }) => post.text), isWhole];
  };
  expect(withItem("Are these results helpful?")).toEqual([["We are hiring."], true]);
  expect(withItem("Something else")).toEqual([["We are hiring."], false]);
});

test("the link to a group names the post, unless that may be the quoted one", () => {
  const { root } = page("/", link(`/groups/7/?highlightedUpdateUrn=urn%3Ali%3Aactivity%3A${ID}`, "Bakers"));
  expect(unlinkedUrlOf(root, false)).toBe(`https://www.linkedin.com/feed/update/urn:li:activity:${ID}/`);
  expect(unlinkedUrlOf(root, true)).toBeUndefined();
});
