import type { Party } from "../../agent/task.ts";
import { fold, labelsOf, textOf } from "../../page/page-text.ts";
import { type Control, controlsIn, find, isClickable, type PageNode } from "../../page/snapshot.ts";
import { isKeyOf, isPartOfName } from "../people/names.ts";
import { addressedBy, invitedBy, profileLink } from "../urls.ts";
import { isLabelled, nameIn, type Term } from "../vocabulary/index.ts";

const TERMS = [
  "pending",
  "accept",
  "ignore",
  "connected",
  "editProfile",
  "connect",
  "message",
  "more",
  "otherAct",
] as const satisfies Term[];

export type CardAct = (typeof TERMS)[number] | "unknown";
export type ConnectionState = "not_connected" | "pending" | "incoming" | "connected" | "self" | "unknown";
type Owner = Pick<Party, "name" | "aliases">;

export interface CardControl {
  control: Control;
  act: CardAct;
}

/** Whether a label is one of the site's phrases about somebody other than `owner`. */
export function namesAnother(label: string, owner: Owner): boolean {
  return [...TERMS, "withdraw" as const].some((term) => {
    const name = nameIn(term, label);
    return name !== undefined && !isPartOfName(name, owner.name) && !isPartOfName(owner.name, name);
  });
}

/** What a control in a profile's card or menu does for its owner. None if it is a mere link, or someone else's. */
function actOf(control: Control, owner: Owner): CardAct | undefined {
  const href = control.attrs?.href;
  const invited = invitedBy(href);
  const recipients = addressedBy(href);
  const profile = profileLink(href);
  if (!isClickable(control) || (profile && !isKeyOf(owner, profile.key))) return undefined;
  if (recipients) {
    if (recipients.length === 0 || /[?&]body=/.test(href ?? "")) return "otherAct";
    return recipients.every((id) => isKeyOf(owner, id)) ? "message" : undefined;
  }
  if ((invited && !isKeyOf(owner, invited)) || namesAnother(control.name, owner)) return undefined;
  const term = TERMS.find((candidate) => isLabelled(candidate, control));
  if (term) return term;
  if (invited) return "connect";
  if (profile?.subpage.startsWith("edit/")) return "editProfile";
  if (profile?.subpage === "" && looksPending(control, owner)) return "pending";
  return href === undefined || href.startsWith("#") ? "unknown" : undefined;
}

/** In any language, Pending is the one link to the profile itself that shows a word, which starts a label with the name. */
function looksPending(control: Control, owner: Owner): boolean {
  const [label = "", text = ""] = labelsOf(control);
  const name = fold(owner.name);
  return label.startsWith(`${text},`) && label.includes(name) && !text.includes(name) && textOf(control) !== "";
}

/** The owner's controls in their card and menus, each with what it does. */
export function readCardControls(regions: PageNode[], owner: Owner): CardControl[] {
  const controls = [...new Set(regions.flatMap(controlsIn))]
    .filter((control) => !find(control, (node) => node.role === "heading"))
    .flatMap((control) => {
      const act = actOf(control, owner);
      return act ? [{ control, act }] : [];
    });
  // Under any name, More is the last button that expands something other than a dialog.
  const expander = controls.findLast(
    ({ control: { attrs, name }, act }) =>
      act === "unknown" &&
      attrs?.["aria-expanded"] &&
      attrs["aria-haspopup"] !== "dialog" &&
      !fold(name).includes(fold(owner.name)),
  );
  if (expander && !controls.some(({ act }) => act === "more")) expander.act = "more";
  return controls;
}

/** The state that the controls alone prove. Message proves nothing: strangers' profiles have it too. */
export function stateByControls(controls: CardControl[]): ConnectionState | undefined {
  const states: [CardAct, ConnectionState][] = [
    ["editProfile", "self"],
    ["pending", "pending"],
    ["accept", "incoming"],
    ["connect", "not_connected"],
    ["connected", "connected"],
  ];
  return states.find(([proof]) => controls.some(({ act }) => act === proof))?.[1];
}
