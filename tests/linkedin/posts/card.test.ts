import { expect, test } from "vitest";
import { postList } from "../../../src/linkedin/posts/card.ts";
import { commentList } from "../../../src/linkedin/posts/comments.ts";
import { runReader, valueOn } from "../../../src/linkedin/reading/reader.ts";
import type { PageNode } from "../../../src/page/snapshot.ts";
import { block, button, type Children, div, link, list, p, page } from "../../support/trees.ts";
import { PATH } from "./markup.setup.ts";

const span = (...children: Children): PageNode => ({ tag: "span", children });

function card(...body: Children): PageNode {
  const byline = div(link("/in/ada/", ""), div(p(link("/in/ada/", "Ada Byron")), p("Engineer"), p("2d •")));
  const node = block("div", "article", [byline, ...body, div(button("Like"), button("Comment"))]);
  return { ...node, attrs: { "data-urn": "urn:li:activity:42" } };
}

const read = (...body: Children) => runReader(postList, page("/search/results/content/", card(...body)));
const player = () => block("div", "region", [button("Play"), div("Media is loading"), div("Remaining time 1:45")]);

test.for<[string, Children, string]>([
  ["a last paragraph with a number", [p("Hiring."), p("3 openings left")], "Hiring.\n3 openings left"],
  ["the same in another style", [div(p("Hiring."), div("3 openings left"))], "Hiring.\n3 openings left"],
  ["a paragraph in the words of a count", [div(p("So far:"), p("3 comments")), p("5 comments")], "So far:\n3 comments"],
  ["a list", [div(p("You have:"), list("3 years of Go"), p("Write!"))], "You have:\n3 years of Go\nWrite!"],
  [
    "a mention in a button's words",
    [p(link("/company/r/", "React Labs"), " hires."), p("Go!")],
    "React Labs hires.\nGo!",
  ],
  ["no status of a document", [div("Slides."), block("div", "alert", ["It has finished loading"])], "Slides."],
  ["no status of a video", [div(div("Watch."), player())], "Watch."],
  ["nothing, for a video alone", [player(), p("5 comments")], ""],
])("a post's text has %s", ([, body, text]) => {
  const { value, isWhole } = read(...body);
  expect([value?.rows[0]?.post.text, isWhole]).toEqual([text, true]);
});

test("a line that may be text or a count is in neither, and is reported", () => {
  const { value, notRead } = read(div("Hiring."), p("3 openings left"));
  expect(value?.rows[0]).toMatchObject({ post: { text: "Hiring." }, unsure: [{ text: "3 openings left" }] });
  expect(notRead).toEqual(["text"]);
});

test.for(["0 followers", "2,140 followers"])("%s above a list is no count of its posts", (line) => {
  expect(runReader(postList, page("/company/kiln/posts/", p(line), card(p("Hello.")))).isWhole).toBe(true);
});

test.for(["Ada Byron", "Quillstone"])("the badge after %s is no part of the name", (name) => {
  const children = [block("h3", "heading", [span(name), " ", span("Author")]), div("Engineer")];
  const byline = div({ ...link("/in/ada/", name), children }, div({ tag: "time", children: ["1w"] }));
  const comment = { ...div(byline, div("Thanks."), button("Reply")), attrs: { "data-id": "urn:li:comment:1" } };
  const { rows } = valueOn(commentList, page(PATH, card(p("Hello.")), comment))!;
  expect(rows).toMatchObject([{ author: { name }, text: "Thanks." }]);
});

test("the button of a box under the last comment brings no more comments", () => {
  const byline = div(p(link("/in/jo/", "Jo Falk")), p("4h"));
  const comment = { ...div(byline, div("Yes."), button("Reply")), attrs: { "data-id": "urn:li:comment:1" } };
  expect(runReader(commentList, page(PATH, card(p("Hello.")), comment, button("Comment"))).isWhole).toBe(true);
});
