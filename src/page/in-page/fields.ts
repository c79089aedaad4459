import type { FieldState } from "../snapshot.ts";
import { tidy } from "./semantics.ts";

function isChoice(element: Element): element is HTMLInputElement {
  return element.matches("input[type=radio], input[type=checkbox]");
}

/** Pages hide a tick box, and draw its label in its place. */
export function isDrawnByLabel(element: Element): boolean {
  return (
    isChoice(element) &&
    [...(element.labels ?? [])].some((label) => label.checkVisibility({ visibilityProperty: true }))
  );
}

export function fieldStateOf(element: Element): FieldState {
  const is = (name: string): boolean => element.getAttribute(name) === "true";
  const root = element.getRootNode() as Document | ShadowRoot;
  const described = (element.getAttribute("aria-describedby") ?? "")
    .split(/\s+/)
    .flatMap((id) => root.getElementById(id) ?? []);
  const state: FieldState = {
    checked: isChoice(element)
      ? element.checked
      : element.hasAttribute("aria-checked")
        ? is("aria-checked")
        : undefined,
    required: element.hasAttribute("required") || is("aria-required") || undefined,
    file: element instanceof HTMLInputElement ? element.files?.[0]?.name : undefined,
    accept: element.getAttribute("accept") ?? undefined,
    suggests: /^(list|both)$/.test(element.getAttribute("aria-autocomplete") ?? "") || undefined,
    placeholder: tidy(element.getAttribute("placeholder") ?? "") || undefined,
    invalid: is("aria-invalid") || undefined,
    description:
      tidy(
        described
          .filter((part) => part.checkVisibility())
          .map((part) => part.textContent)
          .join(" "),
      ) || undefined,
  };
  if (!(element instanceof HTMLSelectElement)) return state;
  const options = [...element.options].map(({ label, value, disabled }) => ({
    label: tidy(label),
    isBlank: value === "" || disabled || undefined,
  }));
  return { ...state, options, selected: element.selectedIndex };
}

/** What a field holds, in a form that can be compared. */
export function contentOf(element: Element): string | null {
  if (isChoice(element)) return String(element.checked);
  return "value" in element ? String(element.value) : element.getAttribute("aria-checked");
}

/** Tells the page that a field is finished with, which is when many check it. */
export function settleField(field: HTMLElement): void {
  field.dispatchEvent(new Event("change", { bubbles: true }));
  field.blur();
}

export function selectOption(select: HTMLSelectElement, index: number): void {
  select.selectedIndex = index;
  select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  settleField(select);
}
