import { linesOf, textOf } from "../../page/page-text.ts";
import {
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isDialog,
  isEditor,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { isChat } from "../reading/dialogs.ts";
import { isHeading, mainOf } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { addressedBy, profileLink, threadIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type MembersPart, textsIn } from "../words/members-part.ts";
import { inboxItems, isMessaging, isTime } from "./inbox-list.ts";

const FILE_SIZE = /\d\s?(?:[kmg]i?[bo]|bytes?|[кмг]б|[km]t)(?!\p{L})/iu;

const isParagraph = ({ tag }: PageNode): boolean => tag === "p";

function messages({ root }: Snapshot): MembersPart[] {
  return findAll(root, messageIdOf).map((node) => ({
    nodes: nodesIn(node),
    texts: findAll(node, isParagraph).flatMap(textsIn),
  }));
}

/** The inbox, and the tray that any page can have. Of a row, only the marks for screen readers are the site's. */
function previews(page: Snapshot): MembersPart[] {
  const [main, isInbox] = [find(page.root, ({ role }) => role === "main"), isMessaging(page.url)];
  const isRow = (node: PageNode): unknown =>
    node.role === "listitem" &&
    find(node, isTime) &&
    (isInbox || (main ? !contains(main, node) : controlsIn(node).every(({ attrs }) => !attrs?.href)));
  const listed = isInbox ? inboxItems(mainOf(page)).filter((item) => textOf(item)) : [];
  return [...new Set([...findAll(page.root, isRow), ...listed])].map((row) => {
    const isContent = (node: PageNode): boolean => contains(row, node) && (isParagraph(node) || isHeading(node));
    const isMark = (node: PageNode): boolean => node.copy === "spoken" || (node.role !== "button" && !textOf(node));
    const marks = find(row, messageIdOf) ? [] : findAll(row, (node) => isMark(node) && !closest(node, isContent));
    return { nodes: nodesIn(row), sites: marks.flatMap(nodesIn), texts: findAll(row, isParagraph).flatMap(textsIn) };
  });
}

/** In any markup, what was said and whom it was said to lie above the box for the next message. */
function histories(page: Snapshot): MembersPart[] {
  const isConversation = (node: PageNode): unknown =>
    isDialog(node) &&
    (says("chat", node.name ?? "") || find(node, messageIdOf) || (isChat(node) && find(node, isTime)));
  const isOpen = isMessaging(page.url) && (threadIdOf(page.url) ?? addressedBy(page.url)?.[0]) !== undefined;
  const regions = [...findAll(page.root, isConversation), ...(isOpen ? [mainOf(page)] : [])];
  return regions.flatMap((region) => {
    const editor = controlsIn(region).findLast(isEditor);
    if (!editor && !isDialog(region)) return [];
    return { nodes: upTo(nodesIn(region), (node) => node === editor) };
  });
}

/** A file that waits beside a text box has a card: its name, with its size or the button that removes it. */
function heldFiles({ root }: Snapshot): MembersPart[] {
  const holdsBox = (node: PageNode): unknown =>
    find(node, (part) => isEditor(part) || part.tag === "input" || part.attrs?.type === "submit");
  const isCard = (node: PageNode): boolean => {
    const names = textsIn(node);
    const [button, other] = controlsIn(node);
    const isRemover = button && !other && !textOf(button).match(/\p{L}/u) && !button.attrs?.["aria-expanded"];
    return (
      FILE_SIZE.test(textOf(node)) ||
      (names.length > 0 && isRemover === true && nodesIn(node).slice(-nodesIn(button).length)[0] === button) ||
      controlsIn(node).some((control) => names.some((name) => control.name !== name && control.name.includes(name)))
    );
  };
  const forms = controlsIn(root)
    .filter((control) => isEditor(control) && control.tag !== "textarea")
    .flatMap((editor) => closest(editor, ({ tag }) => tag === "form") ?? []);
  return forms
    .flatMap((form) => findAll(form, (node) => !holdsBox(node) && linesOf(node).length > 0 && isCard(node)))
    .map((card) => ({ nodes: nodesIn(card), texts: textsIn(card) }));
}

/** A notice that leads to a conversation or to a person may show the start of what they have just written. */
function alerts({ root }: Snapshot): MembersPart[] {
  const leadsToMember = ({ attrs }: PageNode): unknown => isMessaging(attrs?.href) || profileLink(attrs?.href);
  return findAll(root, (node) => (node.role === "alert" || node.role === "status") && find(node, leadsToMember)).map(
    (notice) => ({ nodes: nodesIn(notice) }),
  );
}

/** What only two people, or a group, can see. */
export function conversationsOn(page: Snapshot): MembersPart[] {
  return [messages, previews, histories, heldFiles, alerts].flatMap((partsOn) => partsOn(page));
}
