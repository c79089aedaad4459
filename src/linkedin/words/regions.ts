import { linesOf, textOf } from "../../page/page-text.ts";
import { type Control, controlsIn, isClickable, isControl, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { isLongText } from "../attributes.ts";
import { siteLink } from "../urls.ts";
import { foreignLanguage } from "../vocabulary/index.ts";

// The parts of pages in which a write looks for words.

export function isForeign({ language }: Snapshot): boolean {
  return foreignLanguage(language) !== undefined;
}

/** Buttons, and links that act. A link to a person or a company is a name, and no label. */
export function buttonsIn(node: PageNode): Control[] {
  const isName = (link: Control): boolean =>
    link.name === textOf(link) && /^\/(in|company|school)\//.test(siteLink(link.attrs?.href)?.pathname ?? "");
  return controlsIn(node).filter((control) => isClickable(control) && !isName(control));
}

/** The lines under `node` that belong to no control, and so hold nothing that was typed. */
export function plainLines(node: PageNode): string[] {
  return linesOf(node, (part) => isControl(part) || isLongText(part)).map(({ text }) => text);
}
