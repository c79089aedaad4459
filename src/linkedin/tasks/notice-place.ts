import { clickOn } from "../../agent/plan.ts";
import type { Place, Seen } from "../../agent/task.ts";
import { linesOf } from "../../page/page-text.ts";
import { type Control, controlsIn, find, isDialog, type PageNode } from "../../page/snapshot.ts";
import { isInput } from "../applying/form-labels.ts";
import { hasLine, newNotices } from "../reading/dialogs.ts";
import { isLabelled } from "../vocabulary/index.ts";

/** The one dialog that the steps have brought up, if it has nothing to fill in. */
export function noticeOf({ page, first }: Seen): PageNode | undefined {
  const [dialog, rival] = newNotices(page, first).filter((node) => isDialog(node) && !hasLine(node, "cookies"));
  return dialog && !rival && !find(dialog, isInput) ? dialog : undefined;
}

/** The notice's one button that goes on. */
export function wayPastNotice(seen: Seen): Control | undefined {
  const notice = noticeOf(seen);
  const [button, rival] = (notice ? controlsIn(notice) : []).filter((control) => isLabelled("passNotice", control));
  return rival || button?.disabled ? undefined : button;
}

/**
 * `form`, and a notice that the site may show in its place first. Going on may agree to something, so that click is
 * confirmed on its own, with the notice's text in the preview.
 */
export function behindNotice(form: Place): Place {
  const place: Place = {
    ...form,
    find(seen) {
      const button = wayPastNotice(seen);
      return button ? { text: linesOfNotice(seen), controls: [button], form: {} } : form.find(seen);
    },
    effectOf: (control, seen) =>
      control === wayPastNotice(seen) ? { kind: "mayCommit", act: "notice", to: place } : form.effectOf(control, seen),
    recipe(seen, scope) {
      const button = wayPastNotice(seen);
      return button ? { now: [clickOn(button)] } : form.recipe(seen, scope);
    },
  };
  return place;
}

function linesOfNotice(seen: Seen): string[] {
  const notice = noticeOf(seen);
  return notice ? linesOf(notice, ({ role }) => role === "button").map(({ text }) => text) : [];
}

/** What the notice says. It is a premise, so that the approval covers this notice and no other. */
export function noticePremise(seen: Seen): { notice: string } | undefined {
  return wayPastNotice(seen) && { notice: linesOfNotice(seen).join("\n") };
}
