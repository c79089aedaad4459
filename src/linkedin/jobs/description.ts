import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, find, findAll, type PageNode } from "../../page/snapshot.ts";
import { isGuestContent, isJobDescription } from "../attributes.ts";
import type { Reader } from "../reading/reader.ts";
import { isHeading, liesAside, mainOf } from "../reading/regions.ts";
import { says } from "../vocabulary/index.ts";

export const isDescriptionHeading = (node: PageNode): boolean => isHeading(node) && says("aboutJob", textOf(node));

/** A guest's page has no heading over it. It is the first section of plain text that a button can expand. */
function guestDescription(content: PageNode): PageNode | undefined {
  const isPlain = (node: PageNode): unknown =>
    node.tag === "section" && !find(node, isHeading) && find(node, ({ attrs }) => attrs?.["aria-expanded"]);
  return isGuestContent(content)
    ? findAll(content, isPlain).find((node) => !childNodes(node).some((child) => find(child, isPlain)))
    : undefined;
}

/** It arrives later than the top of the page. */
export const jobDescription: Reader<string> = {
  about: "a job's description",
  region(page) {
    const content = mainOf(page);
    const heading = find(content, (node) => isDescriptionHeading(node) && !liesAside(node));
    const underHeading = closest(heading?.parent, (node) => textOf(node, (part) => part === heading));
    const section = find(content, isJobDescription) ?? underHeading ?? guestDescription(content);
    return section && section !== content && !find(section, ({ tag }) => tag === "h1") ? section : undefined;
  },
  read(section, take) {
    const heading = find(section, isHeading);
    const title = heading && linesOf(section)[0]?.text === textOf(heading) ? heading : undefined;
    take.skip(title, "furniture");
    const isItem = ({ node }: Line): unknown =>
      closest(node, (above) => above === section || above.role === "listitem") !== section;
    const lines = linesOf(section, (node) => node.role === "button" || node === title);
    return take.passage(lines.map((line) => (isItem(line) ? { ...line, text: `- ${line.text}` } : line)));
  },
};
