export interface WalkOptions {
  /** The site's own attributes to keep, beside the standard ones. */
  attributes: readonly string[];
  boxes: boolean;
  /** Whether to read the main content even where an open dialog hides it from screen readers. */
  behindDialogs: boolean;
  /** An element without a role is taken for a button if its label starts with one of these, in lower case. */
  buttonLabels?: string[];
  /** Inside an element with this attribute, a picture is kept, as an empty node. Elsewhere pictures are left out. */
  picturesIn?: string;
  maxElements: number;
  maxCharacters: number;
}

/** What a form's control says of itself, beyond its name and text. */
export interface FieldState {
  checked?: boolean;
  required?: true;
  invalid?: true;
  /** A drop-down's options, and the place of the chosen one. */
  options?: { label: string; isBlank?: true }[];
  selected?: number;
  /** A text box that offers options as one types. */
  suggests?: true;
  placeholder?: string;
  /** The name of the file that an upload field holds. */
  file?: string;
  /** The types of file that it takes. */
  accept?: string;
  /** The text that the control names as its description, which is where an error is put. */
  description?: string;
}

/** A node as the page's script reports it. */
export interface WalkedNode {
  tag: string;
  role?: string;
  name?: string;
  attrs?: Record<string, string>;
  block?: true;
  /** Set where a text is only for the eye or only for screen readers. */
  copy?: "seen" | "spoken";
  disabled?: true;
  /** A text box's content. */
  value?: string;
  field?: FieldState;
  /** Set on controls alone. */
  ref?: number;
  /** Set on what is no control, and can yet be pointed at: a list's row, an option, a field for a file. */
  spot?: number;
  box?: { x: number; y: number; width: number; height: number };
  children: (WalkedNode | string)[];
}

export interface WalkResult {
  title: string;
  language: string;
  root: WalkedNode;
  activeFrame?: number;
  tooLarge?: true;
}

export interface PageNode extends WalkedNode {
  /** On controls: `e1`, `e2` and so on, in the page's order. */
  id?: string;
  parent?: PageNode;
  /** On a copy of a node, the node of the snapshot. */
  origin?: PageNode;
  children: (PageNode | string)[];
}

export interface Control extends PageNode {
  id: string;
  role: string;
  name: string;
  ref: number;
}

export interface Spot extends PageNode {
  spot: number;
}

/** A row or a pager: it only leads to more of a list, so it may be clicked without a permit. */
export type ListControl<T extends Control | Spot = Control> = T & { readonly isListControl: true };

/** A reader marks a control as a row or a pager with this. The mark exists only in the types. */
export function asListControl<T extends Control | Spot>(target: T): ListControl<T> {
  return target as ListControl<T>;
}

export interface Snapshot {
  url: string;
  status: number;
  title: string;
  language: string;
  root: PageNode;
  /** The site's `mayShowModel`, for this page. A snapshot that was not taken by a viewer lacks it. */
  mayShowModel?: (label: string, known: (string | undefined)[]) => boolean;
}

/** Gives each node its parent, and each control its id. */
export function linkTree(root: PageNode): PageNode {
  let count = 0;
  const link = (node: PageNode): void => {
    if (node.ref !== undefined) node.id = `e${++count}`;
    for (const child of childNodes(node)) {
      child.parent = node;
      link(child);
    }
  };
  link(root);
  return root;
}

export function originOf(node: PageNode): PageNode {
  return node.origin ?? node;
}

export function childNodes(node: PageNode): PageNode[] {
  return node.children.filter((child) => typeof child !== "string");
}

/** The nodes at or under `root` that pass `test`, in the page's order. */
export function findAll<T extends PageNode>(root: PageNode, test: (node: PageNode) => node is T): T[];
export function findAll(root: PageNode, test: (node: PageNode) => unknown): PageNode[];
export function findAll(root: PageNode, test: (node: PageNode) => unknown): PageNode[] {
  const found: PageNode[] = [];
  const visit = (node: PageNode): void => {
    if (test(node)) found.push(node);
    for (const child of node.children) if (typeof child !== "string") visit(child);
  };
  visit(root);
  return found;
}

export function find(root: PageNode, test: (node: PageNode) => unknown): PageNode | undefined {
  if (test(root)) return root;
  for (const child of root.children) {
    const found = typeof child === "string" ? undefined : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** `node` or its nearest ancestor that passes `test`. */
export function closest(node: PageNode | undefined, test: (node: PageNode) => unknown): PageNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

export function contains(ancestor: PageNode, node: PageNode): boolean {
  return closest(node, (candidate) => candidate === ancestor) !== undefined;
}

/** The smallest node that holds all of `nodes`. */
export function commonAncestor(nodes: PageNode[]): PageNode | undefined {
  return closest(nodes[0], (above) => nodes.every((node) => contains(above, node)));
}

export function blockAround(node: PageNode | undefined): PageNode | undefined {
  return closest(node, ({ block }) => block);
}

export function linkAround(node: PageNode | undefined): PageNode | undefined {
  return closest(node, ({ attrs }) => attrs?.href);
}

export function isControl(node: PageNode): node is Control {
  return node.id !== undefined;
}

export function isSpot(node: PageNode): node is Spot {
  return node.spot !== undefined;
}

/** `root` and all that is under it, in the page's order. */
export function nodesIn(root: PageNode): PageNode[] {
  return findAll(root, () => true);
}

export function controlsIn(root: PageNode): Control[] {
  return findAll(root, isControl);
}

export function isDialog(node: PageNode): boolean {
  return node.role === "dialog" || node.role === "alertdialog";
}

export function isClickable(node: Pick<PageNode, "role">): boolean {
  return node.role === "button" || node.role === "link" || node.role === "menuitem";
}

/** A box for a note or a message, as against a one-line field. */
export function isEditor(node: PageNode): boolean {
  return node.role === "textbox" && node.tag !== "input";
}
