import { computeAccessibleName, getRole } from "dom-accessibility-api";

export const CONTROL_ROLES = new Set(
  "button link menuitem menuitemcheckbox menuitemradio textbox searchbox combobox checkbox radio switch tab spinbutton slider listbox".split(
    " ",
  ),
);
const CONTROLS = "a[href],button,input,textarea,select,[role=button],[role=menuitem],[role=link],[contenteditable]";
const PLAIN_TAGS = new Set(["div", "span", "p", "strong", "b", "em", "i"]);
const NAME_OPTIONS = { computedStyleSupportsPseudoElements: false };

export function roleOf(element: Element): string | undefined {
  if (!element.hasAttribute("role")) {
    if (element.hasAttribute("contenteditable") && (element as HTMLElement).isContentEditable) return "textbox";
    if (PLAIN_TAGS.has(element.localName)) return undefined;
  }
  const role = getRole(element);
  return role && !["presentation", "none", "generic"].includes(role) ? role : undefined;
}

export function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The controls that have a `label`, by their document or shadow root. Each snapshot runs this script anew. */
const labelled = new Map<Node, Set<Element | null>>();

/** The library asks each button for its `labels`, which searches the whole page: that is quadratic. */
function computedName(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!labelled.has(root))
    labelled.set(root, new Set([...root.querySelectorAll("label")].map(({ control }) => control)));
  const isSpared = element.localName === "button" && !labelled.get(root)?.has(element);
  if (isSpared) Object.defineProperty(element, "labels", { value: null, configurable: true });
  try {
    return computeAccessibleName(element, NAME_OPTIONS);
  } finally {
    if (isSpared) Reflect.deleteProperty(element, "labels");
  }
}

export function nameOf(element: Element): string {
  const label = element.hasAttribute("aria-labelledby") ? "" : tidy(element.getAttribute("aria-label") ?? "");
  const name = label || tidy(computedName(element)) || tidy(element.getAttribute("placeholder") ?? "");
  return name || (roleOf(element) ? "" : tidy(element.textContent ?? ""));
}

/**
 * Whether an element without a role, which is no part of a control, has a label that starts with one of `starts`. In a
 * dialog any label will do that holds the element's text, so that one in unknown words can be seen and learned.
 */
export function isUnmarkedButton(element: Element, starts: string[] = []): boolean {
  if (starts.length === 0) return false;
  const label = element.getAttribute("aria-label") ?? (element.childElementCount === 0 ? element.textContent : "");
  const folded = tidy(label ?? "").toLowerCase();
  const isInDialog = element.matches(":is(dialog, [role=dialog]) [aria-label]");
  const text = isInDialog ? tidy(element.textContent ?? "").toLowerCase() : "";
  const isLabelled = starts.some((start) => folded.startsWith(start)) || (text !== "" && folded.includes(text));
  return isLabelled && !element.parentElement?.closest(CONTROLS) && !hidesControls(element);
}

export function isAnchor(element: Element): boolean {
  return element.id !== "" && element.childElementCount === 0 && !element.textContent?.trim() && !roleOf(element);
}

/** A box or a button that neither the keyboard nor the eye finds, such as the one in which an editor catches what is pasted. */
export function isOutOfReach(element: Element): boolean {
  if (element.getAttribute("tabindex") !== "-1" || !element.matches("[contenteditable],textarea,button")) return false;
  const { width, height, right } = element.getBoundingClientRect();
  const isBlank = element.matches("[contenteditable]:not([role])") && !nameOf(element) && !element.textContent?.trim();
  return isBlank || right < -innerWidth || (width <= 2 && height <= 2);
}

export function isDisabled(element: Element): boolean {
  return element.matches(":disabled") || element.getAttribute("aria-disabled") === "true";
}

/** Whether an `aria-hidden` element is a closed part of the page, and not just the copy of a text that is for the eye. */
export function hidesControls(element: Element): boolean {
  return element.matches(CONTROLS) || element.querySelector(CONTROLS) !== null;
}

/** A frame that has become the visible page: it fills the window and lies on top. */
export function coversPage(frame: Element): boolean {
  const { width, height, x, y } = frame.getBoundingClientRect();
  if (width < innerWidth * 0.9 || height < innerHeight * 0.8) return false;
  if (!frame.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const root = frame.getRootNode() as Document | ShadowRoot;
  return [0.1, 0.5, 0.9].some((share) => root.elementFromPoint(x + width * share, y + height * share) === frame);
}
