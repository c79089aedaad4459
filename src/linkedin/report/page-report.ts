import { linesOf, textOf } from "../../page/page-text.ts";
import { findAll, isControl, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { readTopCard } from "../profile/top-card.ts";

const MAX_TEXT_LENGTH = 200;

export interface PageReport {
  url: string;
  title: string;
  elements: { id: string; tag: string; role: string; ariaLabel?: string; text: string; bbox: PageNode["box"] }[];
  /** `purpose` says what a control of the profile's owner does. All others are `other`. */
  interactiveElements: { id: string; type: string; text: string; name: string; purpose: string }[];
  textContent: string;
  status: { connectionState?: string; profileName?: string; profileTitle?: string };
}

/** A page as the agent sees it. */
export function reportPage(page: Snapshot): PageReport {
  const card = readTopCard(page);
  const purposes = new Map(
    card?.controls.map(({ control, act }) => [
      control.id,
      ["otherAct", "ignore", "unknown"].includes(act) ? "other" : act,
    ]),
  );
  const shortText = (node: PageNode): string => textOf(node).slice(0, MAX_TEXT_LENGTH).toWellFormed();
  const nodes = findAll(
    page.root,
    (node) => isControl(node) || ["heading", "dialog", "alertdialog", "alert", "menu"].includes(node.role ?? ""),
  );
  return {
    url: page.url,
    title: page.title,
    elements: nodes.map((node, at) => ({
      id: node.id ?? `n${at + 1}`,
      tag: node.tag,
      role: node.role ?? "",
      ariaLabel: node.name || undefined,
      text: shortText(node),
      bbox: node.box,
    })),
    interactiveElements: nodes.filter(isControl).map((control) => ({
      id: control.id,
      type: control.role,
      text: shortText(control) || control.name,
      name: control.name,
      purpose: purposes.get(control.id) ?? "other",
    })),
    textContent: linesOf(page.root)
      .map(({ text }) => text)
      .join("\n"),
    status: card ? { connectionState: card.state, profileName: card.person.name, profileTitle: card.headline } : {},
  };
}
