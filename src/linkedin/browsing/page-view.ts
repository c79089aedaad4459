import { linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  find,
  findAll,
  isControl,
  isDialog,
  linkAround,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isSideRail } from "../attributes.ts";
import { mainOf } from "../reading/regions.ts";
import { ORIGIN, outboundUrl, siteLink } from "../urls.ts";
import { conversationNodes } from "../words/members-words.ts";

const CLICKABLE = ["button", "link", "tab", "menuitem", "radio"];

/** What a model may see of a page that has no reader. */
export interface PageView {
  lines: { text: string; link?: string; role?: string; isSelected?: boolean }[];
  controls: Control[];
}

/** A link within the site under the site's own origin, and any other without the site's wrapper. */
export function linkOf(node: PageNode | undefined): string | undefined {
  const href = node?.attrs?.href;
  const own = href?.startsWith("#") ? undefined : siteLink(href);
  return outboundUrl(href) ?? (own && ORIGIN + own.pathname + own.search);
}

/** The main content, and any menu or notice over it. A dialog with a field may be a chat or an application, and is left out. */
export function viewOf(page: Snapshot): PageView {
  const [main, isConversation] = [mainOf(page), conversationNodes(page)];
  const isOverlay = (node: PageNode): boolean => isDialog(node) || node.role === "menu";
  const hasField = (node: PageNode): unknown => find(node, ({ field, value }) => field ?? value !== undefined);
  const isWithheld = (node: PageNode): unknown =>
    isSideRail(node) || isConversation(node) || (isDialog(node) && hasField(node));
  const overlays = findAll(
    page.root,
    (node) => isOverlay(node) && !contains(main, node) && !closest(node.parent, isOverlay),
  );
  const regions = [...overlays, main].filter((region) => !closest(region, isWithheld));
  const isOffered = (node: PageNode): node is Control =>
    isControl(node) && CLICKABLE.includes(node.role) && !node.disabled && !closest(node, isWithheld);
  const controls = regions.flatMap((region) => findAll(region, isOffered));
  // Each control gets a line of its own, under its name if it shows no text. A link in a sentence stays in it.
  const drawn = (node: PageNode): PageNode => {
    const isButton = isOffered(node) && node.role !== "link";
    const children = isButton && !textOf(node) ? [node.name] : node.children;
    const twin: PageNode = { ...node, block: isButton ? true : node.block, children: [] };
    twin.children = children.flatMap<PageNode | string>((child) =>
      typeof child === "string" ? child : isWithheld(child) ? [] : Object.assign(drawn(child), { parent: twin }),
    );
    return twin;
  };
  const lines = regions
    .flatMap((region) => linesOf(drawn(region)))
    .flatMap(({ text, node, pieces }) => {
      const button = closest(node, (it) => isControl(it) && it.role !== "link");
      const marks = ["aria-selected", "aria-pressed", "aria-current"];
      const isSelected = button?.field?.checked ?? marks.some((mark) => button?.attrs?.[mark] === "true");
      const [link, ...others] = new Set(pieces.flatMap((piece) => linkOf(linkAround(piece.node)) ?? []));
      const labelOf = (url: string): string =>
        pieces.flatMap((piece) => (linkOf(linkAround(piece.node)) === url ? piece.text : [])).join("");
      return [
        { text, link, role: button?.role, isSelected },
        ...others.map((url) => ({ text: labelOf(url), link: url })),
      ];
    });
  return { lines, controls };
}
