import { textsOf } from "../../agent/extraction/index.ts";
import { linesOf, textOf } from "../../page/page-text.ts";
import {
  asListControl,
  type Control,
  contains,
  controlsIn,
  find,
  isClickable,
  type ListControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { isBadgeLine, withoutDegree } from "../people/degree.ts";
import { nameInLink, readNameRow } from "../people/name-row.ts";
import { isPartOfName, isSameName, keyOfLink } from "../people/names.ts";
import { type Frame, itemsOfListsWith, listReader } from "../reading/list.ts";
import { personAt, profilePath } from "../reading/page-lines.ts";
import type { Take } from "../reading/reader.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { INVITATIONS_URL, invitedBy, profileUrl, SENT_INVITATIONS_URL, siteLink } from "../urls.ts";
import { foreignLanguage, isLabelled, nameIn, says } from "../vocabulary/index.ts";
import { linksToInvitationsPage } from "./members-words.ts";

export interface Invitation {
  name: string;
  url: string;
  headline?: string;
  age?: string;
  note?: string;
}

export interface InvitationRow extends Invitation {
  /** The person's link, and the row's Accept or Withdraw if its words are known. A model's rows have neither. */
  link?: Control;
  answer?: Control;
  ignore?: Control;
}

export interface Tabs {
  /** The control that shows the received invitations which the site has sorted out. */
  otherTab?: ListControl;
  /** Whether a tab in unknown words may hold such invitations. */
  hasUnknownTab: boolean;
}

/** An invitation to follow a page, or to an event, has an Accept too, and often the link of the person who sent it. */
function leadsToPage({ attrs }: Control): boolean {
  return /^\/(company|school|showcase|newsletters|events|groups)\//.test(siteLink(attrs?.href)?.pathname ?? "");
}

/** The person whose row this is. */
export function inviteeOf(item: PageNode): string | undefined {
  const key = controlsIn(item).map(keyOfLink).find(Boolean);
  return key && profileUrl(key);
}

function readRow(item: PageNode, take: Take, page: Snapshot): InvitationRow | undefined {
  const longText = find(item, isLongText);
  const controls = controlsIn(item).filter((control) => !longText || !contains(longText, control));
  const has = (term: "accept" | "withdraw" | "connect" | "follow" | "message"): boolean =>
    controls.some((control) => isLabelled(term, control));
  const term = (["accept", "withdraw"] as const).find(has);
  if (controls.some(leadsToPage)) return take.skip(item, has("follow") ? "advert" : "otherRow");
  const isSuggestion = has("connect") || controls.some(({ attrs }) => invitedBy(attrs?.href));
  if (isSuggestion || (!term && (has("follow") || has("message")))) return take.skip(item, "advert");

  const [first] = controls.filter(keyOfLink);
  const links = controls.filter((control) => first && keyOfLink(control) === keyOfLink(first));
  const answer = term && take.control(term, controls);
  // In a sent row only the photo is a link.
  const link =
    links.find((control) => control !== answer && textOf(control)) ?? links.find((control) => control !== answer);
  const isAct = (node: PageNode): boolean =>
    node === longText || node === answer || node.role === "button" || linksToInvitationsPage(node);
  const lines = linesOf(item, isAct).filter(({ text }) => !isBadgeLine(text));
  const named = term && answer && nameIn(term, answer.name);
  const namedAt = lines.findIndex(({ text }) => named && isSameName(withoutDegree(text), named));
  const linkedAt = lines.findIndex(({ node }) => link && contains(link, node));
  const nameAt = namedAt >= 0 ? namedAt : Math.max(linkedAt, 0);
  const nameLine = lines[nameAt];
  if (!link || !nameLine) return undefined;
  const row = readNameRow(nameLine, lines.slice(nameAt + 1));
  const name = nameAt === linkedAt && namedAt < 0 ? nameInLink(link) : row.name;
  take.names(name, name.split(" ")[0]);
  const isTheirs = !named || isPartOfName(named, name) || isPartOfName(name, named);
  // Without words in the link, only the row's control can confirm that a line is the name, and only one link whose it is.
  const hasRival = controls.some(
    (other) => keyOfLink(other) && !links.includes(other) && other.ref < (answer?.ref ?? 0) && !textOf(other),
  );
  if (!name || (linkedAt < 0 && (!isTheirs || hasRival))) return undefined;
  // In English, a row without its answer is something else than an invitation, or the word has changed.
  if (!answer && !foreignLanguage(page.language))
    return void take.control(page.url.startsWith(SENT_INVITATIONS_URL) ? "withdraw" : "accept", controls, "needed");

  // A headline can end as an age does: "Left banking 10 years ago". The age is the shorter of the two.
  const rest = row.below;
  const [top, second] = rest.filter(({ text }, at) => at < 2 && says("age", text));
  const age =
    top && second && second.text.length < top.text.length ? second : rest.find(({ text }) => says("age", text));
  if (!age)
    take.miss({ terms: ["age"], need: "likely", kind: "line", among: rest.slice(0, 2).map(({ text }) => text) });
  // A note that has no box of its own is known only by standing under the age.
  if (!age && !longText && rest.length > 2) take.notRead("note");
  const note = longText ? linesOf(longText, ({ role }) => role === "button") : age && rest.slice(rest.indexOf(age) + 1);
  take.text(nameLine);
  return {
    name,
    url: profileUrl(keyOfLink(link)),
    headline: rest[0] === age ? undefined : take.text(rest[0]),
    age: take.text(age),
    note: take.passage(note ?? []),
    link,
    answer: isTheirs ? answer : undefined,
    ignore: isTheirs ? controls.find((control) => isClickable(control) && isLabelled("ignore", control)) : undefined,
  };
}

/** A link is taken for a tab where it ends in a count, as in "Other (2)", or has one and stays among the invitations. */
function isTab(control: Control): boolean {
  const count = linksToInvitationsPage(control) ? /\d/ : /[(（]\d+\+?[)）]$/;
  const isCounted = control.role === "link" && count.test(textOf(control));
  return control.role === "tab" || control.attrs?.["aria-pressed"] !== undefined || isCounted;
}

/** In any words, the received list is split between two tabs above it, each with its count. */
function readTabs({ above }: Frame, take: Take, page: Snapshot): Tabs {
  const otherTab = above.controls.filter((control) => isLabelled("otherTab", control)).map(asListControl)[0];
  const isSplit =
    !page.url.startsWith(SENT_INVITATIONS_URL) && !above.controls.some((tab) => isLabelled("allTab", tab));
  if (otherTab || !isSplit) return { otherTab, hasUnknownTab: false };
  const counted = above.controls.filter((tab) => !liesAside(tab) && /\d/.test(textOf(tab)));
  const need = counted.length > 1 ? "likely" : "possible";
  take.miss({ terms: ["otherTab", "allTab"], need, kind: "control", among: above.controls.filter(isTab) });
  return { hasUnknownTab: counted.length === 2 && /[1-9]/.test(textOf(counted[1] as Control)) };
}

/** The people in the open list of invitations. Those who invite to follow a page are left out. */
export const invitationList = listReader<InvitationRow, Tabs>({
  about: "the list of invitations",
  region: (page) => (page.url.startsWith(INVITATIONS_URL) ? mainOf(page) : undefined),
  items: (region) => itemsOfListsWith(region, (item) => inviteeOf(item) ?? controlsIn(item).some(leadsToPage)),
  row: readRow,
  key: (row, item) => row?.url ?? (item && inviteeOf(item)),
  none: "noInvitations",
  pager: "loadMore",
  around: readTabs,
  isEmpty: ({ items }) => items.flatMap(controlsIn).some((control) => isLabelled("accept", control)),
  forModel: {
    description:
      "the people in this list of invitations to connect, without suggestions, mutual connections, and invitations to follow a page. `age` says when it was sent; `note` is the message that came with it",
    fields: { name: "line", headline: "line", age: "line", note: "text" },
    link: profilePath,
    row(values) {
      const person = personAt(values.name);
      return person && { ...textsOf(values), ...person };
    },
  },
});
