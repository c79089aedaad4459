import { fold, linesOf, textOf } from "../../page/page-text.ts";
import { closest, find, findAll, isControl, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { isAside, isHeading, mainOf } from "../reading/regions.ts";
import { threadIdOf } from "../urls.ts";
import { knowsWord, says } from "../vocabulary/index.ts";
import type { Gap } from "../words/gap.ts";
import { headingsOf, isForeign } from "../words/regions.ts";
import { type ListedRow, readInboxRows } from "./inbox-list.ts";

const MAX_MARK_LENGTH = 40;
const MAX_EMPTY_LINES = 8;

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{M}]{2,}/gu) ?? [];

/** What a row tells screen readers alone. A mark that shares a word with the row's name or preview is left out. */
function marksOf({ spot, name, preview = "", time = "" }: ListedRow): string[] {
  const isContent = (node: PageNode): boolean =>
    isHeading(node) || ["p", "time", "img", "label"].includes(node.tag) || (node !== spot && node.role === "button");
  const own = wordsOf(`${name} ${preview} ${time}`);
  return findAll(spot, (node) => node !== spot && !closest(node, (it) => it !== spot.parent && isContent(it)))
    .map((node) => (node.copy === "spoken" ? textOf(node) : textOf(node) ? "" : (node.attrs?.["aria-label"] ?? "")))
    .filter((mark) => mark && mark.length < MAX_MARK_LENGTH && !says("presence", mark))
    .filter(
      (mark) => !own.some((word) => (word.length > 3 ? fold(mark).includes(word) : wordsOf(mark).includes(word))),
    );
}

/** A list in an unknown form must not be taken for a notice, since its lines are private. */
function isBare(page: Snapshot): boolean {
  const main = mainOf(page);
  const lines = linesOf(main, (node) => isAside(node) || node.role === "button");
  const isOfChat = (node: PageNode): unknown => messageIdOf(node) ?? (node.tag === "time" || node.role === "listitem");
  return (
    !threadIdOf(page.url) &&
    !find(main, isOfChat) &&
    lines.length <= MAX_EMPTY_LINES &&
    !lines.some(({ text }) => /[\d:]/.test(text))
  );
}

/** The inbox's own words. No name, preview or message is offered. */
export function inboxGap(page: Snapshot): Gap {
  const rows = readInboxRows(page);
  const isEmpty = !rows?.length && isBare(page);
  const notices = headingsOf(page).filter((heading) => !closest(heading, isControl));
  // A count of messages shows that a row is unread in any language, and then the word is not needed.
  const lacksUnread = isForeign(page) && !knowsWord("unread", page.language) && !rows?.some(({ unread }) => unread);
  const marks = lacksUnread ? (rows ?? []).flatMap(marksOf) : [];
  return {
    about: "the list of conversations",
    parts: [
      { terms: isEmpty ? ["noConversations"] : [], shown: notices.map((heading) => textOf(heading)) },
      { terms: ["unread"], shown: [...new Set(marks)] },
    ],
    needed: ["noConversations", "unread"],
    doubt: marks.length > 0 ? "a conversation that is listed as read may be unread" : undefined,
  };
}
