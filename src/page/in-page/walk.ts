import type { WalkedNode, WalkOptions, WalkResult } from "../snapshot.ts";
import { readEditor } from "./editor.ts";
import { fieldStateOf, isDrawnByLabel } from "./fields.ts";
import {
  CONTROL_ROLES,
  coversPage,
  hidesControls,
  isAnchor,
  isDisabled,
  isOutOfReach,
  isUnmarkedButton,
  nameOf,
  roleOf,
  tidy,
} from "./semantics.ts";

type Children = WalkedNode["children"];

const SKIPPED_TAGS = new Set(["script", "style", "template", "noscript", "svg", "video", "audio", "canvas", "object"]);
const STANDARD_ATTRIBUTES = [
  "href",
  "type",
  "name",
  "maxlength",
  "inputmode",
  "popover",
  "aria-label",
  "aria-current",
  "aria-expanded",
  "aria-selected",
  "aria-haspopup",
  "aria-modal",
  "aria-pressed",
];
/** Where a row is clicked. Its middle could hold a button that appears under the pointer. */
const ROW_TARGETS = ["h2, h3, h4, [role=heading]", "div[tabindex]"] as const;
const FIELD_ROLES = new Set("textbox combobox spinbutton checkbox radio switch group radiogroup".split(" "));
const TEXT_ROLES = new Set(["textbox", "searchbox", "combobox", "spinbutton"]);

const MAX_ICON_PX = 56;

/** Thrown to stop the walk at once. */
const TOO_LARGE = new Error("too large");

/** Reads the visible page into a tree, and changes nothing. `elements` holds what each node's `ref` stands for. */
export function walk(options: WalkOptions): { result: WalkResult; elements: Element[] } {
  const kept = new Set([...STANDARD_ATTRIBUTES, ...options.attributes]);
  const elements: Element[] = [];
  const left = { elements: options.maxElements, characters: options.maxCharacters };
  let activeFrame: number | undefined;

  function addChildren(element: Element, style: CSSStyleDeclaration, into: Children): void {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    const isFolded = element instanceof HTMLDetailsElement && !element.open;
    for (const node of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (isFolded && node.nodeName !== "SUMMARY") continue;
      if (node.nodeType === Node.ELEMENT_NODE) visit(node as Element, into);
      else if (node.nodeType === Node.TEXT_NODE) addText((node as Text).data, style, into);
    }
  }

  function addText(text: string, style: CSSStyleDeclaration, into: Children): void {
    left.characters -= text.length;
    if (left.characters < 0) throw TOO_LARGE;
    const keepsNewlines = text.includes("\n") && /^(pre|break-spaces)/.test(style.whiteSpace);
    const flat = keepsNewlines ? text : text.replace(/\s+/g, " ");
    if (flat !== " " || into.at(-1) !== " ") into.push(flat);
  }

  function visit(element: Element, into: Children): void {
    if (--left.elements < 0) throw TOO_LARGE;
    const tag = element.localName;
    if (tag === "br") return void into.push("\n");
    if (SKIPPED_TAGS.has(tag) || element.hasAttribute("inert")) return;
    const style = getComputedStyle(element);
    const display = style.display;
    // A field for a file is as a rule hidden behind a button.
    if (tag === "input" && element.matches("[type=file]"))
      return void into.push({ tag, spot: elements.push(element) - 1, field: fieldStateOf(element), children: [] });
    if ((display === "none" || style.visibility !== "visible") && !(tag === "input" && isDrawnByLabel(element))) {
      // The anchor that marks where a section starts has no content, and the site's stylesheet hides it.
      if (kept.has("id") && isAnchor(element)) into.push({ tag, attrs: { id: element.id }, children: [] });
      return;
    }
    if (isOutOfReach(element)) return;
    if (tag === "img") {
      const alt = element.getAttribute("alt") ?? "";
      if (/^[^\p{L}]*\p{Extended_Pictographic}[^\p{L}]*$/u.test(alt)) into.push(alt);
      else if (options.picturesIn && element.closest(`[${options.picturesIn}]`) && !isIcon(element as HTMLImageElement))
        into.push({ tag, children: [] });
      return;
    }
    if (tag === "iframe") {
      if (coversPage(element)) activeFrame = elements.push(element) - 1;
      return;
    }
    const forEyes = element.getAttribute("aria-hidden") === "true";
    const isCovered = forEyes && options.behindDialogs && element.querySelector("main, [role=main]") !== null;
    if (forEyes && !isCovered && hidesControls(element)) return;

    const node = describe(element, forEyes && !isCovered);
    if (node.value === undefined && tag !== "input" && tag !== "select") addChildren(element, style, node.children);
    if (!display.startsWith("inline") && display !== "contents") node.block = true;
    if (node.role === "heading" || tag === "p") node.block = true;
    if (node.block && !node.role && isForScreenReaders(element, style)) node.copy = "spoken";
    if (node.role || node.attrs || node.copy || tag === "hr") return void into.push(node);
    // A wrapper that says nothing is left out, which makes the tree a fraction of the page.
    const content = node.children.filter((child) => child !== " ");
    const only = content.length === 1 ? content[0] : undefined;
    if (typeof only === "object" && only.block) into.push(only);
    else if (content.length > 0) into.push(node);
    else if (node.children.length > 0) into.push(" ");
  }

  function describe(element: Element, forEyes: boolean): WalkedNode {
    const node: WalkedNode = { tag: element.localName, children: [] };
    if (forEyes) node.copy = "seen";
    for (const name of element.getAttributeNames()) {
      if (kept.has(name)) (node.attrs ??= {})[name] = element.getAttribute(name) ?? "";
    }
    const role = roleOf(element) ?? (isUnmarkedButton(element, options.buttonLabels) ? "button" : undefined);
    if (role) node.role = role;
    if (role && FIELD_ROLES.has(role)) node.field = fieldStateOf(element);
    if (role && CONTROL_ROLES.has(role)) {
      node.ref = elements.push(element) - 1;
      node.name = nameOf(element);
      if (isDisabled(element)) node.disabled = true;
      const isEditable = element.matches("input,textarea") || (element as HTMLElement).isContentEditable;
      if (TEXT_ROLES.has(role) && isEditable)
        node.value = element.matches("[type=password]") ? "" : readEditor(element);
    } else if (role === "dialog" || role === "alertdialog" || role === "group" || role === "radiogroup")
      node.name = nameOf(element);
    else if (role === "listitem" || (role === "option" && node.tag !== "option"))
      node.spot =
        elements.push(element.querySelector(ROW_TARGETS[0]) ?? element.querySelector(ROW_TARGETS[1]) ?? element) - 1;
    if (options.boxes) {
      const { x, y, width, height } = element.getBoundingClientRect();
      node.box = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
    }
    return node;
  }

  const root: WalkedNode = { tag: "body", block: true, children: [] };
  const head = { title: tidy(document.title), language: document.documentElement?.lang ?? "" };
  try {
    if (document.body) addChildren(document.body, getComputedStyle(document.body), root.children);
  } catch (error) {
    if (error !== TOO_LARGE && !(error instanceof RangeError)) throw error;
    return { result: { ...head, root: { ...root, children: [] }, tooLarge: true }, elements: [] };
  }
  return { result: { ...head, root, activeFrame }, elements };
}

/** An icon, or a person's small photo. A picture that has no size of its own may only have failed to load. */
function isIcon(image: HTMLImageElement): boolean {
  const { width, height } = image.getBoundingClientRect();
  const hasSize =
    image.naturalWidth > 0 || image.hasAttribute("width") || String(image.computedStyleMap().get("width")) !== "auto";
  return hasSize && Math.max(width, height) <= MAX_ICON_PX;
}

function isForScreenReaders(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position !== "absolute" || element.childElementCount > 8) return false;
  const { width, height } = element.getBoundingClientRect();
  return width <= 2 && height <= 2 && (style.overflow !== "visible" || style.clip !== "auto");
}
