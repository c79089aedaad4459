import { textsOf } from "../../agent/extraction/index.ts";
import { type Line, linesOf } from "../../page/page-text.ts";
import { blockAround, closest, controlsIn, find, isDialog, type PageNode } from "../../page/snapshot.ts";
import { isSideRail } from "../attributes.ts";
import { isChat } from "../reading/dialogs.ts";
import { itemsOfListsWith, listReader } from "../reading/list.ts";
import { personAt, profilePath } from "../reading/page-lines.ts";
import type { Take } from "../reading/reader.ts";
import { profileUrl, siteLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { type Degree, degreeIn, takeDegree, withoutDegree } from "./degree.ts";
import { readNameRow } from "./name-row.ts";
import { keyOfLink, linkedKey } from "./names.ts";

export interface PersonResult {
  name: string;
  url: string;
  headline?: string;
  location?: string;
  degree?: Degree;
}

/** A row's own link comes at its head. Links further down are mutual connections. */
const HEAD_LINES = 2;

const linesOfRow = (item: PageNode): Line[] =>
  linesOf(item, (node) => node.role === "button" || node.copy === "spoken");

function isHidden(item: PageNode): boolean {
  return linesOfRow(item)
    .slice(0, HEAD_LINES)
    .some(({ text }) => says("anonymous", withoutDegree(text)));
}

function isPerson(item: PageNode): boolean {
  return isHidden(item) || linesOfRow(item).slice(0, HEAD_LINES).some(linkedKey);
}

/** An advert, a notice or a question to the user has a control of its own, and nothing that a person's row has. */
function isAdvert(item: PageNode): boolean {
  const [controls, lines] = [controlsIn(item), linesOfRow(item)];
  const isForPerson = controls.some(
    (control) =>
      keyOfLink(control) ||
      siteLink(control.attrs?.href)?.pathname.startsWith("/search/results/people") ||
      (["connect", "follow", "message"] as const).some((term) => isLabelled(term, control)),
  );
  const isNotice = lines.some(({ text }) => says("searchLimit", text));
  return isNotice || (controls.length > 0 && !isForPerson && !lines.some(({ text }) => degreeIn(text)));
}

/** A person's name, headline and place, from a row of any list of people. */
export function readPerson(item: PageNode, take: Take): PersonResult | undefined {
  if (isHidden(item)) return take.skip(item, "otherRow");
  const lines = linesOfRow(item);
  const head = lines.slice(0, HEAD_LINES);
  const key = head.map(linkedKey).find(Boolean);
  const linked = head.filter((line) => key && linkedKey(line) === key);
  const hasDegree = (line: Line): unknown =>
    degreeIn(line.text) ?? degreeIn(lines[lines.indexOf(line) + 1]?.text ?? "");
  const nameLine = linked.find((line) => withoutDegree(line.text) && hasDegree(line)) ?? linked[0];
  if (!key || !nameLine) return isAdvert(item) ? take.skip(item, "advert") : undefined;

  const { name, badges, below } = readNameRow(nameLine, lines.slice(lines.indexOf(nameLine) + 1));
  // What follows the headline and the location is a summary or an action: it has a link of its own, or a lead-in.
  const isFact = (line: Line | undefined): line is Line => {
    const block = blockAround(line?.node);
    const link = closest(line?.node, ({ role }) => role === "link");
    if (!line || !block || (link && linkedKey(line) !== key)) return false;
    return !/^\p{L}+:/u.test(line.text) || !find(block, ({ tag }) => tag === "strong");
  };
  const [headline, location] = below;
  take.text(nameLine);
  return {
    name: name.replace(/\s*•.*$/, ""),
    url: profileUrl(key),
    headline: isFact(headline) ? take.text(headline) : undefined,
    location: isFact(headline) && isFact(location) ? take.text(location) : undefined,
    degree: takeDegree(badges, take),
  };
}

/** `limit` is the site's notice that the account has used up its searches, and is shown only a few results. */
export const peopleResults = listReader<PersonResult, { limit?: string }>({
  about: "the results of a search for people",
  items: (region) => itemsOfListsWith(region, isPerson),
  row: readPerson,
  key: (row) => row?.url,
  none: "noResults",
  pager: "next",
  pageSize: 10,
  around({ items, above }, take, page) {
    take.names(siteLink(page.url)?.searchParams.get("keywords") ?? undefined);
    // The notice can be a dialog, or a row of the list. In a person's row such words are that person's.
    const isElsewhere = (node: PageNode): boolean =>
      isSideRail(node) || (isDialog(node) && isChat(node)) || items.some((item) => item === node && isPerson(item));
    const notice = linesOf(page.root, isElsewhere).find(({ text }) => says("searchLimit", text));
    const among = above.lines.filter(({ text, node }) => !/\d/.test(text) && !closest(node, ({ id }) => id));
    return { limit: take.text(notice ?? take.line("searchLimit", among)) };
  },
  isEmpty: (_frame, { limit }) => limit !== undefined,
  forModel: {
    description: "the people that this search found, without their mutual connections and without suggestions",
    fields: { name: "line", headline: "line", location: "line", degree: "line" },
    link: profilePath,
    row(values) {
      const [person, { headline, location, degree }] = [personAt(values.name), textsOf(values)];
      return person && { ...person, headline, location, degree: degreeIn(degree ?? "") };
    },
  },
});
