import { type Line, linesOf } from "../../page/page-text.ts";
import { closest, contains, linkAround, nodesIn, type PageNode } from "../../page/snapshot.ts";

/** A line of the page that the model can point at. */
export interface PageLine extends Line {
  number: number;
  /** The link that the line is in, or that a photo just before it has, in the form that the model sees. */
  link?: string;
  /** It is a button's label, such as "see more", and so no part of a text. */
  isLabel: boolean;
}

export interface LineOptions {
  skip: (node: PageNode) => unknown;
  /** How a link is shown to the model, if at all. */
  showLink?: (href: string) => string | undefined;
}

const isPlainButton = (node: PageNode): boolean => node.role === "button" && linesOf(node).length === 1;

/** A copy without what is skipped, in which each button has a line of its own. */
function prepared(node: PageNode, skip: LineOptions["skip"]): PageNode {
  const children = node.children.flatMap<PageNode | string>((child) =>
    typeof child === "string" ? child : skip(child) ? [] : prepared(child, skip),
  );
  return { ...node, children, block: node.role === "button" || node.block || undefined };
}

export function numberLines(content: PageNode, { skip, showLink }: LineOptions): PageLine[] {
  const root = prepared(content, skip);
  const linkOf = (node: PageNode | undefined): string | undefined => {
    const href = node?.attrs?.href;
    return href === undefined ? undefined : showLink?.(href);
  };
  const lines = linesOf(root);
  const starts = new Set(lines.map(({ node }) => node));
  const afterPhoto = new Map<PageNode, string | undefined>();
  let photo: string | undefined;
  for (const node of nodesIn(root)) {
    if (starts.has(node)) {
      afterPhoto.set(node, photo);
      photo = undefined;
    } else if (linkOf(node) && linesOf(node).length === 0) photo = linkOf(node);
  }
  return lines.map((line, at) => {
    const around = linkAround(line.node);
    return {
      ...line,
      number: at + 1,
      link: around ? linkOf(around) : afterPhoto.get(line.node),
      isLabel: closest(line.node, isPlainButton) !== undefined,
    };
  });
}

/** Lines as one text, with a dash before each item of a list that begins within it. */
export function passageOf(lines: PageLine[]): string | undefined {
  const own = lines.filter(({ isLabel }) => !isLabel);
  const items = own.map(({ node }) => closest(node, ({ role }) => role === "listitem"));
  const holdsAll = (holder: PageNode): boolean => own.every(({ node }) => contains(holder, node));
  const around = items.every((item) => item === items[0]) ? items[0] : closest(items[0], holdsAll);
  return own.map(({ text }, at) => (items[at] && items[at] !== around ? `- ${text}` : text)).join("\n") || undefined;
}
