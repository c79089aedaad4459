import { expect, test } from "vitest";
import { inboxList } from "../../../src/linkedin/messaging/inbox-list.ts";
import { reply } from "../../../src/linkedin/messaging/reply-task.ts";
import { readThreadPane, transcriptOf } from "../../../src/linkedin/messaging/thread-pane.ts";
import { runReader } from "../../../src/linkedin/reading/reader.ts";
import { profileUrl, threadUrl } from "../../../src/linkedin/urls.ts";
import { offersOf } from "../../../src/linkedin/words/gap.ts";
import { gapOfReader } from "../../../src/linkedin/words/reading-gap.ts";
import type { PageNode } from "../../../src/page/snapshot.ts";
import { block, button, type Children, div, link, p, page } from "../../support/trees.ts";

const [JO, MIRA] = ["j", "m"].map((letter) => `ACoAA${letter.repeat(34)}`);
const account = { name: "Jo Lindqvist", url: profileUrl(JO), aliases: [profileUrl(JO)] };
const inline = (tag: string, ...children: Children): PageNode => ({ tag, children });
const mira = () => link(`/in/${MIRA}/`, "Mira Okafor");
const item = (...children: Children): PageNode => ({ ...block("li", "listitem", children), spot: 0 });
const hers = (id: string, ...body: Children) =>
  item({ ...div(div(mira(), inline("time", "10:32")), ...body), attrs: { "data-event-urn": id } });
const threadOf = (...items: Children) =>
  page("/messaging/thread/2-abc/", block("h2", "heading", [mira()]), block("ul", "list", items));
const quoteOf = (label: string) => p(inline("strong", `${label}:`), " I could start in March.");

function messagesIn(...items: Children) {
  const pane = readThreadPane(threadOf(...items), account)!;
  return transcriptOf(pane, pane.messages, account).messages;
}

test.for(["Jo", "Jo Lindqvist", "You", "Mira"])("words that are quoted from %s are not the message's text", (name) => {
  expect(messagesIn(hers("1", quoteOf(name), p("Too late.")))).toMatchObject([
    { quote: `${name}: I could start in March.`, text: "Too late." },
  ]);
});

test("a label that names nobody, and a name that the sender typed, stay in the text", () => {
  const messages = messagesIn(hers("1", quoteOf("Start"), p("Apply now.")), hers("2", p("Jo: hello\nHow are you?")));
  expect(messages.map(({ quote, text }) => [quote, text])).toEqual([
    [undefined, "Start: I could start in March.\nApply now."],
    [undefined, "Jo: hello\nHow are you?"],
  ]);
});

test("a reply's premise has the quote apart, and stays as it was for an approval that is stored", () => {
  const subject = threadUrl("2-abc");
  const premiseOf = (body: Children, approved?: Record<string, string>) =>
    reply
      .create({ verb: "reply", subject, text: "Fine." }, approved)
      .premise?.({ page: threadOf(hers("1", ...body)), account, subject: { url: subject } } as never);
  const quoting = () => [quoteOf("Jo"), p("Too late.")];
  const stored = {
    participants: profileUrl(MIRA),
    lastMessage: "1",
    received: "Jo: I could start in March.\nToo late.",
  };
  const fresh = { ...stored, received: "Too late.", quote: "Jo: I could start in March." };
  expect([premiseOf(quoting()), premiseOf(quoting(), fresh), premiseOf(quoting(), stored)]).toEqual([
    fresh,
    fresh,
    stored,
  ]);
  expect(premiseOf([inline("img")])?.received).toBe("[Something that is not text, such as a picture]");
});

test("what is not understood in a message, or before it, is left over", () => {
  const messages = messagesIn(
    hers("1", p("Call me."), div("+351 912 345 678"), button("👍 2")),
    item("Mira added Tomas"),
    hers("2", p("Welcome.")),
    hers("3", p("Look."), { ...link("https://example.com/job", "Planner"), children: [div("Planner"), div("Porto")] }),
  );
  expect(messages.map(({ leftOver }) => leftOver)).toEqual([["+351 912 345 678"], ["Mira added Tomas"], undefined]);
  expect(messages[2]?.attachments).toMatchObject([{ kind: "link", name: "Planner", text: "Porto" }]);
});

const row = (name: string) => item(block("h3", "heading", [name]), inline("time", "10:00"), p("See you there"));

test("rows with the same words stay apart, and the filters' counts are not the inbox's", () => {
  const inbox = page("/messaging/", button("Unread (0)"), block("ul", "list", [row("Ana Lee"), row("Ana Lee")]));
  const { value, isWhole } = runReader(inboxList, inbox);
  expect([new Set(value?.entries.map(({ key }) => key)).size, isWhole]).toEqual([2, true]);
});

test("nothing of an inbox in an unknown form, or of a banner under its rows, is offered to a model", () => {
  const pages = [
    page("/messaging/", div("Ana Lee"), div("A secret plan")),
    page("/messaging/", block("ul", "list", [row("Ana Lee"), button("New messages from Ben Roy")])),
  ];
  expect(pages.flatMap((inbox) => offersOf(gapOfReader(inboxList, inbox), inbox))).toEqual([]);
});
