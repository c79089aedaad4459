import { type Control, childNodes, find, type PageNode } from "./snapshot.ts";

/** A run of text, and the element that holds it directly. */
export interface Piece {
  text: string;
  node: PageNode;
}

export interface Line {
  text: string;
  /** The node that holds the line's first text. */
  node: PageNode;
  /** These show where one element ends and the next begins, as a name and the badge after it do. */
  pieces: Piece[];
}

export function isLine(source: PageNode | Line): source is Line {
  return "pieces" in source;
}

/** The form in which names are compared: without differences of case, spaces, ellipses and apostrophes. */
export function fold(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\.{3}|[\u200b\u200e\u200f]/g, "")
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

function rawText(node: PageNode | string): string {
  return typeof node === "string" ? node : node.children.map(rawText).join("");
}

function wordsOf(node: PageNode): string[] {
  return fold(rawText(node)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Pages often give a text twice, for the eye and for screen readers. Without styles, only the words show which. */
function isSpokenCopy(node: PageNode, siblings: PageNode[]): boolean {
  if (find(node, ({ role, copy }) => role ?? copy === "seen")) return false;
  const at = siblings.indexOf(node);
  return [siblings[at - 1], siblings[at + 1]].some((seen) => {
    if (seen?.copy !== "seen") return false;
    const [shown, spoken] = [wordsOf(seen), wordsOf(node)];
    if (shown.length === 0) return false;
    if (node.copy === "spoken") return true;
    // A "see more" button can stand beside the two.
    if (node.tag === seen.tag && shown.join("") === spoken.join("")) return true;
    const isPair = siblings.length === 2 && node.tag === seen.tag;
    return isPair && (shown[0] === spoken[0] || spoken.join("").includes(shown.join("")));
  });
}

/**
 * The text under `root`, a line for each block; a line break inside a block stays in its line. A doubled text is a
 * fact of its own, so it is a line too, whatever styles there are.
 */
export function linesOf(root: PageNode, skip?: (node: PageNode) => unknown, keep?: (piece: Piece) => boolean): Line[] {
  const lines: Line[] = [];
  let pieces: Piece[] = [];
  const endLine = (): void => {
    const first = pieces.find(({ text }) => text.trim());
    const text = pieces.map((piece) => piece.text).join("");
    if (first)
      lines.push({
        text: text
          .replace(/[^\S\n]+/g, " ")
          .replace(/ ?\n ?/g, "\n")
          .trim(),
        node: first.node,
        pieces,
      });
    if (pieces.length > 0) pieces = [];
  };
  const visit = (node: PageNode): void => {
    const hasSeen = node.children.some((child) => typeof child !== "string" && child.copy === "seen");
    const siblings = hasSeen ? childNodes(node) : [];
    const copies = siblings.filter((child) => isSpokenCopy(child, siblings));
    const standsAlone = node.block ?? copies.length > 0;
    if (standsAlone) endLine();
    for (const child of node.children) {
      if (typeof child === "string") {
        const piece = { text: child, node };
        if (!keep || !child.trim() || keep(piece)) pieces.push(piece);
      } else if (!skip?.(child) && !copies.includes(child)) visit(child);
    }
    if (standsAlone) endLine();
  };
  visit(root);
  endLine();
  return lines;
}

/** The text under `root`, on one line. */
export function textOf(root: PageNode, skip?: (node: PageNode) => unknown): string {
  return linesOf(root, skip)
    .map((line) => line.text.replace(/\n+/g, " "))
    .join(" ");
}

/** What a control may be called by: its accessible name and its visible text, folded. */
export function labelsOf(control: Control): string[] {
  return [fold(control.name), fold(textOf(control)) || fold(control.name)];
}

/** Whether one of a record's texts holds what a filter asks for. No filter lets everything through. */
export function passesFilter(parts: (string | undefined)[], wanted: string | undefined): boolean {
  return wanted === undefined || fold(parts.join(" ")).includes(fold(wanted));
}

export function escapeForPattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** Rich editors keep runs of spaces as non-breaking ones. */
export function isSameText(a: string | undefined, b: string): boolean {
  return a?.replaceAll("\u00a0", " ") === b.replaceAll("\u00a0", " ");
}
