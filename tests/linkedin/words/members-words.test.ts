import { expect, test } from "vitest";
import { linesForModel } from "../../../src/linkedin/reading/page-lines.ts";
import { offersOf, withholdsLabel } from "../../../src/linkedin/words/gap.ts";
import { mayShowModel } from "../../../src/linkedin/words/members-words.ts";
import { find, linkTree, type PageNode, type Snapshot } from "../../../src/page/snapshot.ts";
import { block, button, type Children, div, link, list, p, page } from "../../support/trees.ts";
import { gapOn } from "./gap-on.ts";

// Markup that the practice site does not have.

const INVITATIONS = "/mynetwork/invitation-manager/received/";
const marked = (attrs: PageNode["attrs"], node: PageNode): PageNode => ({ ...node, attrs });
const box = (text: string) => p(marked({ "data-testid": "expandable-text-box" }, { tag: "span", children: [text] }));
const icon = (name: string): PageNode => ({ ...button(name), children: [] });
const editor = (value = ""): PageNode => ({ ...icon("Kirjoita"), tag: "div", role: "textbox", value });
const person = (name = "Ada Byron") => link(`/in/${name.toLowerCase().replace(" ", "-")}/`, name);

function offered(shown: Snapshot, moment: "open" | "end") {
  const foreign = { ...shown, language: "fi" };
  return offersOf(gapOn(foreign, moment)!, foreign).map(({ label }) => label);
}

const row = (name: string, ...rest: Children) => list(p(person(name)), ...rest);
const answers = () => div(button("Ohita"), button("Hyväksy"));

test.each<[string, Children]>([
  ["under an age", [p("3 päivää sitten"), p("SECRET klo 5"), answers()]],
  ["under an age without a number", [p("eilen"), p("SECRET klo 5"), answers()]],
  ["alone", [p("SECRET klo 5"), answers()]],
  ["under the buttons", [p("eilen"), answers(), p("SECRET klo 5")]],
  ["in paragraphs", [p("eilen"), div(p("SECRET klo 5"), p("SECRET 2")), answers()]],
  ["in loose paragraphs", [p("eilen"), p("SECRET klo 5"), p("SECRET 2"), answers()]],
  ["as a link", [p("eilen"), p(link("https://example.com/", "SECRET 5")), answers()]],
  ["as a button", [p("eilen"), div(button("SECRET 5")), answers()]],
  ["in its marked box", [p("eilen"), answers(), box("SECRET 5")]],
  ["that is a headline", [p("SECRET at 3M"), p("eilen"), answers()]],
])("of an invitation, a text %s is not offered, and its buttons are", (_, children) => {
  const shown = page(INVITATIONS, row("Ada Byron", ...children), row("Ben Roy", p("tänään"), p("SECRET 7"), answers()));
  const texts = ["Hyväksy", "SECRET klo 5", "SECRET 2", "SECRET 5", "SECRET 7", "SECRET at 3M"];
  expect(texts.filter((text) => mayShowModel(shown, text))).toEqual(["Hyväksy"]);
  expect(offered(shown, "end").join()).not.toContain("SECRET");
});

test("ages that have a word in common are offered, and a lone line with a number is a cause for doubt", () => {
  const dated = (name: string, age: string) => row(name, p(`Clerk at ${name} and Partners`), p(age), answers());
  const two = page(INVITATIONS, dated("Ada Byron", "3 päivää sitten"), dated("Ben Roy", "2 viikkoa sitten"));
  expect(offered(two, "end")).toEqual(expect.arrayContaining(["3 päivää sitten", "2 viikkoa sitten"]));
  const one = { ...page(INVITATIONS, dated("Ada Byron", "3 päivää sitten")), language: "fi" };
  expect(withholdsLabel(gapOn(one, "end")!, one)).toBe(true);
});

test.each([INVITATIONS, "/in/ada-byron/recent-activity/all/", "/search/results/people/"])(
  "on %s in unknown markup, no line after a person's link is taken for the notice of an empty list",
  (path) => {
    const shown = page(path, p("Otsikko"), div(person(), p("SECRET one")), div(person("Ben Roy"), p("SECRET two")));
    expect(offered(shown, "end")).toEqual(["Otsikko"]);
  },
);

function post(...body: Children) {
  const byline = div(link("/in/ada-byron/", ""), div(p(person()), p("Engineer"), p("2d •")));
  const card = block("li", "listitem", [byline, ...body, div(button("Tykkää"), button("Kommentoi"))]);
  return page("/in/ada-byron/recent-activity/all/", marked({ "data-urn": "urn:li:activity:1" }, card));
}

test.each<[string, Children, string[]]>([
  ["its last paragraph", [p("I am back."), p("3 weeks in hospital")], []],
  ["its only line", [div("3 weeks in hospital")], []],
  ["a paragraph inside the first", [div("I am back.", p("3 weeks in hospital"))], []],
  ["an item of its list", [p("I am back."), list("3 weeks in hospital")], []],
  ["a card's title", [box("I am back."), link("https://example.com/", "3 weeks in hospital")], []],
  [
    "a paragraph above the count",
    [p("I am back."), p("3 weeks in hospital"), div(button("5 kommenttia"))],
    ["5 kommenttia"],
  ],
  ["a last line in another style", [p("I am back."), div("3 weeks in hospital")], []],
  ["its marked text", [box("3 weeks in hospital"), p("5 kommenttia")], ["5 kommenttia"]],
  ["a line above a list of counts", [div("3 weeks in hospital"), list(button("5 kommenttia"))], ["5 kommenttia"]],
])("of a post, %s is no count", (_, body, counts) => {
  expect(offered(post(...body), "open")).toEqual(counts);
});

test("the line that says who reposted is offered, though it starts with a link", () => {
  const shown = post(box("Hello."));
  const card = find(shown.root, ({ role }) => role === "listitem")!;
  card.children.unshift(p(person("Ben Roy"), " jakoi tämän"));
  linkTree(shown.root);
  expect(offered(shown, "open")).toEqual(["{name} jakoi tämän"]);
});

test("a poll's options are the author's, and the row under them is the site's", () => {
  const shown = post(box("Shall I?"), div(button("Resign"), button("Stay on")), p("12 ääntä"));
  expect(["Resign", "Stay on", "Kommentoi"].filter((label) => mayShowModel(shown, label))).toEqual(["Kommentoi"]);
});

test.each(["biopsy.xlsx", "biopsy.numbers", "biopsy"])("the waiting file %s is withheld, with its button", (name) => {
  const footer = div(icon("Liitä"), p("Lähetä painamalla Enter"), icon("Asetukset"));
  const form = block("form", undefined, [editor(), div(p(name), icon(`Poista ${name}`)), footer]);
  const shown = page("/messaging/thread/2-abc/", p("An earlier message"), button("A file in it"), form);
  const labels = [name, `Poista ${name}`, "An earlier message", "A file in it", "Liitä", "Lähetä painamalla Enter"];
  expect(labels.filter((label) => mayShowModel(shown, label))).toEqual(labels.slice(-2));
});

test("a notice is withheld if it quotes a draft, a message or the user's text, even cut short", () => {
  const message = marked({ "data-event-urn": "1" }, div(p("The results came back today")));
  const notices = ["Ada: The results came back…", "“I am leaving the comp…” failed", "“Hello Ada” failed", "It failed"];
  const shown = page("/jobs/", message, editor("I am leaving the company"), ...notices.map((text) => p(text)));
  expect(notices.filter((label) => mayShowModel(shown, label, ["Hello Ada"]))).toEqual(["It failed"]);
});

test("a page with no main part is read without its chats and previews", () => {
  const time: PageNode = { tag: "time", children: ["10:00"] };
  const root = linkTree(div(p("About the job"), list(p("Ada Byron"), time, p("SECRET preview"))));
  expect(linesForModel({ ...page("/jobs/view/1/"), root }).map(({ text }) => text)).toEqual(["About the job"]);
});
