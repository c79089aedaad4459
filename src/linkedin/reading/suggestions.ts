import { fold, textOf } from "../../page/page-text.ts";
import { closest, isControl, type Snapshot } from "../../page/snapshot.ts";
import { siteLink } from "../urls.ts";
import type { Frame } from "./list.ts";
import { isHeading } from "./regions.ts";

/**
 * In any words, suggestions have no count, and stand under a notice and a title of their own. Where neither of the two is
 * a heading, they also have none of the words that were searched for.
 */
export function looksSuggested({ items, above }: Frame, page: Snapshot): boolean {
  const notices = above.lines.filter(
    ({ node }) => !closest(node, (it) => isControl(it) || it.tag === "h1" || it.copy === "spoken"),
  );
  if (items.length === 0 || notices.length < 2 || above.lines.some(({ text }) => /\d/.test(text))) return false;
  const shown = fold(items.map((item) => textOf(item)).join(" "));
  const isUnrelated = fold(siteLink(page.url)?.searchParams.get("keywords") ?? "")
    .match(/[\p{L}\p{N}]+/gu)
    ?.every((word) => !shown.includes(word));
  return isUnrelated === true || notices.some(({ node }) => closest(node, isHeading));
}
