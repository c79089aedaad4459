import type { Seen } from "../../agent/task.ts";
import { controlsIn, find, isEditor, type PageNode } from "../../page/snapshot.ts";
import { dialogsOf } from "../reading/dialogs.ts";
import { knowsLanguage, says } from "../vocabulary/index.ts";
import type { GapFinder, Part } from "../words/gap.ts";
import { buttonsIn } from "../words/regions.ts";
import { has, MAX_STEP_BUTTONS } from "../words/write-gaps.ts";

export function editDialog(field: "headline" | "about"): GapFinder {
  return (seen) => {
    if (seen.place.name !== "edit dialog") return undefined;
    const dialog = dialogsOf(seen.page).findLast(
      (node) =>
        !says("chat", node.name ?? "") && !wasOpenBefore(node, seen) && find(node, ({ role }) => role === "textbox"),
    );
    if (!dialog) return undefined;
    const controls = controlsIn(dialog);
    const boxes = controls.filter(({ role }) => role === "textbox");
    const lacksSave = !has(controls, "saveEdit");
    const lacksBox = field === "headline" && (lacksSave ? !boxes.some(isEditor) : !seen.place.find(seen));
    const switches = controls.filter(({ role, field: state }) => state?.checked && role !== "radio");
    const parts: Part[] = [
      { terms: lacksSave ? ["saveEdit"] : [], shown: buttonsIn(dialog).slice(-MAX_STEP_BUTTONS) },
      { terms: lacksBox ? ["headline"] : [], shown: boxes },
      { terms: ["notify"], shown: switches },
    ];
    const needed = parts.flatMap(({ terms }) => terms);
    const mayNotify = !knowsLanguage(seen.page.language) || switches.some(({ role }) => role === "switch");
    return {
      about: "the form that edits your profile",
      parts,
      needed: needed.filter((term) => term !== "notify" || mayNotify),
    };
  };
}

/** A dialog that was open before the first step is a chat or the like. */
function wasOpenBefore(dialog: PageNode, { first }: Seen): boolean {
  return dialogsOf(first).some(({ name }) => name === dialog.name);
}
