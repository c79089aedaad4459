import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  blockAround,
  type Control,
  closest,
  contains,
  controlsIn,
  findAll,
  isControl,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { isBadgeLine } from "../people/degree.ts";
import { keyOfLink } from "../people/names.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { INVITATIONS_URL, siteLink } from "../urls.ts";
import { type MembersPart, nodesOfLine, orderIn } from "../words/members-part.ts";

// A row has a name, then a headline, an age and a note. Any of the three can be missing, and all can hold a number.

/** Such as "Gisteren verzonden". A longer line with no number is a headline. */
const MAX_AGE_WITHOUT_NUMBER = 20;

/** A link that acts, such as Withdraw. In any language it leads back to the invitations. */
export function linksToInvitationsPage({ attrs }: PageNode): boolean {
  return siteLink(attrs?.href)?.pathname.startsWith(new URL(INVITATIONS_URL).pathname) ?? false;
}

const acts = (node: PageNode): boolean => node.role === "button" || linksToInvitationsPage(node);

function linesOfRow(row: PageNode): Line[] {
  return linesOf(row, acts).filter(({ text }) => /[\p{L}\p{N}]/u.test(text) && !isBadgeLine(text));
}

/** The second line under a name, where it has the row's first number. */
interface SecondLine {
  line: Line;
  /** The first line: a headline, or else an age such as "yesterday", and then the second is a note. */
  above: string;
  isAboveNote: boolean;
}

function secondLineIn(row: PageNode): SecondLine | undefined {
  const [first, line, ...rest] = linesOfRow(row).slice(1);
  if (!first || !line || /\d/.test(first.text) || !/\d/.test(line.text)) return undefined;
  const placeOf = orderIn(row);
  const isBetween = (node: PageNode): boolean =>
    placeOf(node) > placeOf(first.node) && placeOf(node) < placeOf(line.node);
  const holder = blockAround(line.node)?.parent;
  if (controlsIn(row).filter(acts).some(isBetween) || !holder || !contains(holder, first.node)) return undefined;
  return { line, above: first.text, isAboveNote: rest.some(({ node }) => !closest(node, isControl)) };
}

/** An age is told by its place between a headline and a note, or by sharing a word with that line of a row with another headline. */
function agesIn(rows: PageNode[]): Line[] {
  const seconds = rows.flatMap((row) => secondLineIn(row) ?? []);
  const wordsOf = ({ line }: SecondLine): string[] => fold(line.text).match(/[\p{L}\p{M}]+/gu) ?? [];
  const areTwins = (one: SecondLine, other: SecondLine): boolean =>
    one.above !== other.above &&
    [one, other].some(({ above }) => above.length > MAX_AGE_WITHOUT_NUMBER) &&
    wordsOf(one).some((word) => wordsOf(other).includes(word));
  return seconds
    .filter(
      (second) =>
        (second.isAboveNote && second.above.length > MAX_AGE_WITHOUT_NUMBER) ||
        seconds.some((other) => areTwins(second, other)),
    )
    .map(({ line }) => line);
}

/** A note can be drawn as a button that unfolds it. Accept and Ignore name the person, stand beside another button, or recur in other rows. */
function actionButtonsIn(row: PageNode, rows: PageNode[]): Control[] {
  const buttonsOf = (item: PageNode): Control[] =>
    controlsIn(item).filter((control) => acts(control) && !closest(control, isLongText));
  const [buttons, name] = [buttonsOf(row), linesOfRow(row)[0]?.text];
  const naming = buttons.filter((button) => name && button.name !== textOf(button) && button.name.includes(name));
  if (naming.length > 0) return naming;
  const isInOtherRow = (button: Control): boolean =>
    rows.some((other) => other !== row && buttonsOf(other).some((twin) => textOf(twin) === textOf(button)));
  const hasNeighbour = (button: Control): boolean =>
    buttons.some((other) => other !== button && other.parent === button.parent);
  return buttons.filter((button) => buttons.length === 1 || hasNeighbour(button) || isInOtherRow(button));
}

export function invitationsOn(page: Snapshot): MembersPart[] {
  if (!page.url.startsWith(INVITATIONS_URL)) return [];
  const rows = findAll(
    mainOf(page),
    (node) => node.role === "listitem" && !liesAside(node) && controlsIn(node).some(keyOfLink),
  );
  const times = rows.flatMap((row) => findAll(row, ({ tag }) => tag === "time"));
  const sites = [...times, ...rows.flatMap((row) => actionButtonsIn(row, rows))].flatMap(nodesIn);
  return [{ nodes: rows.flatMap(nodesIn), sites: [...sites, ...agesIn(rows).flatMap(nodesOfLine)] }];
}
