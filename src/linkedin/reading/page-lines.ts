import { numberLines, type PageLine } from "../../agent/extraction/lines.ts";
import type { Found } from "../../agent/extraction/pointers.ts";
import { linesOf } from "../../page/page-text.ts";
import { linkAround, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { withoutDegree } from "../people/degree.ts";
import { ORIGIN, profileLink, profileUrl } from "../urls.ts";
import { conversationNodes } from "../words/members-words.ts";
import { isAside, mainOf } from "./regions.ts";

const isElsewhere = (node: PageNode): boolean => isAside(node) || node.role === "complementary";

/** What a model may see of a page: its main text, without chats, dialogs and the side rail. */
export function linesForModel(page: Snapshot, showLink?: (href: string) => string | undefined): PageLine[] {
  const isPrivate = conversationNodes(page);
  return numberLines(mainOf(page), { skip: (node) => isElsewhere(node) || isPrivate(node), showLink });
}

/** The messaging page with its messages, for a user who has asked that a model read them. */
export function linesWithMessages(page: Snapshot): PageLine[] {
  return numberLines(mainOf(page), { skip: isElsewhere, showLink: profilePath });
}

export function profilePath(href: string): string | undefined {
  const key = profileLink(href)?.key;
  return key && profileUrl(key).slice(ORIGIN.length);
}

/** The link is that of the name's own line, so one person's name cannot come with another's link. */
export function personAt(found: Found | undefined): { name: string; url: string } | undefined {
  if (!found?.first.link) return undefined;
  const link = linkAround(found.first.node);
  const linked = link && linesOf(link)[0]?.text;
  // A line can go on after the link, as in "Ada Byron wants to connect".
  const name = withoutDegree(linked && found.text.startsWith(linked) ? linked : found.text);
  return name ? { name, url: ORIGIN + found.first.link } : undefined;
}
