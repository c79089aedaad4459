import { textOf } from "../../page/page-text.ts";
import { controlsIn, findAll, type PageNode } from "../../page/snapshot.ts";
import { spelledNameIn } from "../people/names.ts";
import { facetOf } from "../people/referrals.ts";
import type { Take } from "../reading/reader.ts";
import { ORIGIN, siteLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { NAME } from "../vocabulary/lexicon.ts";

export interface MutualConnections {
  /** The page's own line. It names two at most, and often by their first names. */
  text: string;
  names: string[];
  /** Left out where the line was not understood. */
  count?: number;
  /** The site's search that lists them all. */
  url: string;
}

const FULL_NAME = /\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*)+/u;

function namesIn(list: string): string[] {
  const marked = list.split(" ").map((word) => (says("and", word) ? "," : word));
  return marked
    .join(" ")
    .split(",")
    .flatMap((name) => name.trim() || []);
}

/** The line has no link for a name, so it is offered only where one full name is plainly all that it holds. */
function missWords(text: string, take: Take): void {
  take.notRead("mutualConnections");
  const name = FULL_NAME.exec(text)?.[0];
  if (!name) return;
  const rest = text.replace(name, NAME).replace(/^\p{Lu}\p{Ll}*(?= \p{Ll}+ \p{Ll}+ )/u, "");
  take.names(name);
  if (!/[\p{Lu}\p{Lo}]/u.test(rest))
    take.miss({ terms: ["mutualConnections"], need: "likely", kind: "line", among: [text] });
}

/** From a top card. "500+ connections" links to such a search too, but not to one among the account's own alone. */
export function readMutualConnections(card: PageNode, take: Take): MutualConnections | undefined {
  const link = controlsIn(card).find((control) => {
    const [href, text] = [control.attrs?.href, textOf(control)];
    const isShared = says("mutualConnections", text) || facetOf(href, "network").join() === "F";
    return facetOf(href, "connectionOf").length > 0 && /\p{L}{2}/u.test(text) && isShared;
  });
  const address = siteLink(link?.attrs?.href);
  if (!link || !address) return undefined;
  const text = take.text(link) ?? "";
  const bold = findAll(link, ({ tag }) => tag === "strong").map((node) => textOf(node));
  const shown = [...new Set(bold)].filter((name) => !/\d/.test(name));
  const names = shown.length > 0 ? shown : namesIn(spelledNameIn("mutualConnections", text) ?? "");
  const others = /\d[\d.,]*/.exec(names.reduce((rest, name) => rest.replace(name, ""), text))?.[0].replace(/\D/g, "");
  const isCounted = names.length > 0 || (says("mutualConnections", text) && /^\d/.test(text));
  const count = isCounted ? names.length + Number(others ?? 0) : undefined;
  if (!isCounted) missWords(text, take);
  return { text, names, count, url: ORIGIN + address.pathname + address.search };
}
