import { linesOf, textOf } from "../../page/page-text.ts";
import { closest, controlsIn, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { isBadgeLine } from "../people/degree.ts";
import { findLoadMore } from "../reading/load-more.ts";
import { SENT_INVITATIONS_URL } from "../urls.ts";
import { isLabelled, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { formOf, type Gap, MAX_SHORT_LINE, untranslated } from "../words/gap.ts";
import { aroundRows, buttonsIn, isForeign, plainLines } from "../words/regions.ts";
import { readInvitationList } from "./list.ts";

/** The name, the headline and the age. What follows is a note. */
const LINES_ABOVE_NOTE = 3;

function linesAboveNote(row: PageNode): string[] {
  const top = linesOf(row, ({ role }) => role === "button")
    .map(({ text }) => text)
    .filter((text) => !isBadgeLine(text))
    .slice(0, LINES_ABOVE_NOTE);
  return plainLines(row).filter((line) => top.includes(line));
}

/** Only a short line with a number is offered as an age. */
function unknownAges(page: Snapshot, rows: PageNode[]): string[] {
  const mayBeAge = (line: string): boolean =>
    /\d/.test(line) && line.length < MAX_SHORT_LINE && !says("mutualConnections", line);
  const undated = rows.filter((row) => !plainLines(row).some((line) => says("age", line))).map(linesAboveNote);
  if (isForeign(page)) return undated.flat().filter(mayBeAge);
  // In English a row may just have no age. Its place is where two rows have their first number, in the same form.
  const firsts = undated.map((lines) => formOf(lines.find(mayBeAge) ?? ""));
  const twin = undated.find((_, at) => firsts[at] && firsts.indexOf(firsts[at]) < at);
  return twin ? undated.flatMap((lines) => lines[twin.findIndex(mayBeAge)] ?? []).filter(mayBeAge) : [];
}

export function invitationsGap(page: Snapshot): Gap {
  const list = readInvitationList(page);
  const { rows, pager, tabs, lines } = aroundRows(page);
  const isSent = page.url.startsWith(SENT_INVITATIONS_URL);
  const answer: Term = isSent ? "withdraw" : "accept";
  const lacksAnswer = (list?.unread.length ?? (rows.length > 0 ? 1 : 0)) > 0;
  const hasCounts = tabs.filter((tab) => /\d/.test(textOf(tab))).length > 1;
  const isAll = tabs.some((tab) => isLabelled("allTab", tab));
  const lacksTab = !isSent && !list?.otherTab && !isAll && (hasCounts || !knowsWord("otherTab", page.language));
  const isAnswered = rows.some((row) => controlsIn(row).some((control) => isLabelled(answer, control)));
  const names = rows.flatMap(
    (row) => linesOf(row).find(({ node }) => !closest(node, (it) => it.role === "button"))?.text,
  );
  return {
    about: "a list of invitations to connect",
    parts: [
      { terms: lacksAnswer && !isAnswered ? [answer] : [], shown: rows.slice(0, 1).flatMap(buttonsIn) },
      { terms: findLoadMore(page) ? [] : ["loadMore"], shown: pager },
      { terms: lacksTab ? ["otherTab", "allTab"] : [], shown: tabs },
      { terms: ["age"], shown: unknownAges(page, rows) },
      { terms: list || rows.length > 0 ? [] : ["noInvitations", "invitations"], shown: lines },
    ],
    needed: [answer, "loadMore", ...untranslated(page, "otherTab"), "noInvitations"],
    useful: ["otherTab"],
    doubt:
      untranslated(page, "age", "otherTab").length > 0
        ? "notes, or the invitations on another tab, may be left out"
        : undefined,
    names: [...names, ...names.map((name) => name?.split(" ")[0])],
  };
}
