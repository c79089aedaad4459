import fc from "fast-check";
import { expect, test } from "vitest";
import { SELF, threadId } from "../../../fixtures/practice-site/people.ts";
import { messageIdOf } from "../../../src/linkedin/attributes.ts";
import { readThreadPane, transcriptOf } from "../../../src/linkedin/messaging/thread-pane.ts";
import { profileUrl, threadUrl } from "../../../src/linkedin/urls.ts";
import {
  childNodes,
  closest,
  find,
  findAll,
  linkTree,
  type PageNode,
  type Snapshot,
} from "../../../src/page/snapshot.ts";
import { sandbox } from "../../support/fixtures.ts";
import { withViewer } from "../../support/in-process.ts";
import { ACCOUNT_ID, sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { groupPane, HAS_CAPTURES, messaging, STYLES, saved } from "../../support/pages/saved-conversations.ts";

const account = {
  name: SELF.name,
  url: profileUrl(SELF.slug),
  aliases: [SELF.slug, SELF.id, ACCOUNT_ID].map(profileUrl),
};

const block = (tag: string, rest: Partial<PageNode>, ...children: PageNode["children"]): PageNode => ({
  tag,
  block: true,
  children,
  ...rest,
});
const stranger = (): PageNode => ({
  tag: "a",
  role: "link",
  name: "Zed Decoy",
  ref: 9999,
  attrs: { href: `/in/ACoAA${"z".repeat(34)}/` },
  children: ["Zed Decoy"],
});
const DECOYS = [
  () => block("aside", { role: "complementary" }, block("h2", { role: "heading" }, stranger())),
  () =>
    block(
      "div",
      { role: "dialog", name: "Messaging" },
      block("header", {}, stranger()),
      block("div", { attrs: { "data-event-urn": "z" } }, stranger(), block("p", {}, "Psst")),
    ),
  () => block("ul", { role: "list" }, block("li", { role: "listitem" }, stranger())),
];

const isInMessage = (node: PageNode) => closest(node, messageIdOf) !== undefined;
const holdsMessage = (node: PageNode) => find(node, messageIdOf) !== undefined;

/** Each changes the markup around the given node, and leaves what a person would see of the conversation as it was. */
const MUTATIONS: Record<string, (node: PageNode, siblings: PageNode["children"], pick: number) => void> = {
  "drop a label"(node) {
    if (node.name !== undefined) node.name = "";
    delete node.attrs?.["aria-label"];
  },
  "rename a role"(node) {
    if (node.role && node.ref === undefined) node.role = "group";
    if (["time", "header"].includes(node.tag)) node.tag = node.block ? "div" : "span";
  },
  wrap(node, siblings) {
    siblings[siblings.indexOf(node)] = { tag: node.block ? "div" : "span", block: node.block, children: [node] };
  },
  reorder(node, siblings) {
    const others = childNodes(node.parent as PageNode);
    const next = others[others.indexOf(node) + 1];
    const areMessages = next && holdsMessage(node) && holdsMessage(next);
    if (!next || areMessages || closest(node.parent, ({ tag }) => tag === "p" || tag === "a" || tag === "button"))
      return;
    const [a, b] = [siblings.indexOf(node), siblings.indexOf(next)];
    [siblings[a], siblings[b]] = [next, node];
  },
  "add a decoy"(node, siblings, pick) {
    const isInLine = closest(node.parent, ({ tag, role }) => tag === "header" || role === "listitem");
    if (!isInMessage(node) && !isInLine)
      siblings.splice(siblings.indexOf(node), 0, DECOYS[pick % DECOYS.length]?.() as PageNode);
  },
};

function read(page: Snapshot) {
  const pane = readThreadPane(page, account);
  return pane && transcriptOf(pane, pane.messages, account);
}

function mutated(page: Snapshot, changes: [string, number][]): Snapshot {
  const copy = { ...page, root: structuredClone(page.root) };
  for (const [name, pick] of changes) {
    const nodes = findAll(find(copy.root, ({ role }) => role === "main") as PageNode, () => true).slice(1);
    const inbox = find(copy.root, ({ attrs }) => attrs?.["aria-label"] === "Conversation List");
    const targets = nodes.filter((node) => !closest(node.parent, (above) => above === inbox));
    const node = targets[pick % targets.length] as PageNode;
    MUTATIONS[name]?.(node, (node.parent as PageNode).children, pick >> 8);
    linkTree(copy.root);
  }
  return copy;
}

function snapshotsOf(box: Parameters<typeof withViewer>[0], ids: string[]) {
  return withViewer(box, async (viewer) => {
    const seen: Snapshot[] = [];
    for (const id of ids) {
      await viewer.open(threadUrl(id));
      seen.push((await viewer.until((page) => read(page) && page)) as Snapshot);
    }
    return seen;
  });
}

/** Fails on any misreading, and gives the share of the changed pages that were still read whole. */
function shareReadWhole(pages: Snapshot[], members: number[], runs: number) {
  const rights = pages.map((page) => read(page) as NonNullable<ReturnType<typeof read>>);
  const namesOf = ({ participants }: (typeof rights)[number]) => participants.map(({ name }) => name).sort();
  expect(rights.map((right) => namesOf(right).length)).toEqual(members);

  const change = fc.tuple(fc.constantFrom(...Object.keys(MUTATIONS)), fc.noBias(fc.nat(1_000_000)));
  let whole = 0;
  fc.assert(
    fc.property(fc.nat(pages.length - 1), fc.array(change, { minLength: 1, maxLength: 3 }), (at, changes) => {
      const [right, got] = [rights[at] as (typeof rights)[number], read(mutated(pages[at] as Snapshot, changes))];
      if (!got) return;
      expect(namesOf(got)).toEqual(
        namesOf(right).filter((name) => got.participantsComplete || namesOf(got).includes(name)),
      );
      const said = ({ mine, author, text }: (typeof got.messages)[number]) => ({ mine, author, text });
      // What is left out is unknown, which is no misreading.
      const filled = got.messages.map(({ mine, author, text }, index) => ({
        mine: mine ?? right.messages[index]?.mine,
        author: author ?? right.messages[index]?.author,
        text,
      }));
      expect(filled).toEqual(right.messages.map(said));
      if (got.participantsComplete && got.messages.every(({ author }) => author)) whole++;
    }),
    { seed: 20_261, numRuns: runs },
  );
  return whole / runs;
}

test("a conversation whose markup is changed is read rightly or refused, never misread", async () => {
  const box = await sandbox({ variedThreads: true });
  const ids = [box.site.person("dev-raman").thread, ...["group", "named group", "advert"].map(threadId)];
  expect(shareReadWhole(await snapshotsOf(box, ids), [1, 2, 3, 1], 500)).toBeGreaterThan(0.8);
});

test.skipIf(!HAS_CAPTURES)("a saved conversation whose markup is changed is never misread", async () => {
  const pages = [messaging(), groupPane(), `<main>${saved("thread-sponsored")}</main>`];
  const routes = pages.map((page, at) => [`/messaging/thread/2-abc${at}/`, () => STYLES + page]);
  const box = await sandboxOfRoutes(Object.fromEntries(routes));
  const ids = pages.map((_, at) => `2-abc${at}`);
  expect(shareReadWhole(await snapshotsOf(box, ids), [1, 2, 1], 150)).toBeGreaterThan(0.8);
});
