import type { WriteStep } from "../../approval/hash.ts";
import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Writes } from "../gate.ts";
import type { Scope, Seen } from "../task.ts";
import type { Commit } from "./commit.ts";

export interface ClickOptions {
  /** The site's own question after the click, and the button that answers it. One approval covers both clicks. */
  areYouSure?: { name: string; find(seen: Seen): Control | undefined };
}

/** A write that is one click. */
export function click({ areYouSure }: ClickOptions = {}): Commit {
  return {
    steps: (writes) => [
      sendStep(writes),
      ...(areYouSure ? [{ type: "answer", role: "button", name: areYouSure.name, implied: true as const }] : []),
    ],

    check(scope) {
      if (holdsText(scope)) throw draftPresent();
    },

    async run({ run, writes, input, mark, send }) {
      const scope = (await run.scopeWhere((now) => approvedIn(now, writes)))?.scope;
      const control = scope && approvedIn(scope, writes);
      if (!control) throw controlGone(writes);
      if (holdsText(scope)) throw textAltered();
      await mark();
      const result = await send("click", control, scope.form);
      if (result.cause || !areYouSure) return result;
      // The site does not always ask, so the wait also ends when the write's request goes out, or its evidence shows.
      const { lock } = run.viewer.tab;
      const isOver = (seen: Seen): boolean =>
        lock.hasStopped || lock.approved.length > 0 || typeof run.task.evidence(seen, null) === "string";
      const answer = await run.until(
        (seen) => areYouSure.find(seen) ?? (isOver(seen) ? null : undefined),
        run.viewer.timeoutMs,
      );
      if (answer) await input.input("click", answer);
      return result;
    },
  };
}

function holdsText(scope: Scope | undefined): boolean {
  return Boolean(scope?.form?.editor?.value?.trim());
}

export function sendStep({ commit: { type, control, place } }: Writes): WriteStep {
  return {
    type,
    role: control.role,
    name: control.name,
    ...(place && { place }),
    ...(type === "press" && { key: "Enter" }),
  };
}

/** The approved control on the page as it is now, unless it is disabled. */
export function approvedIn({ controls, form }: Scope, { commit: { control, place } }: Writes): Control | undefined {
  if (place)
    return form?.lateSend?.place === place && !form.lateSend.control?.disabled ? form.lateSend.control : undefined;
  return controls.find(({ role, name, disabled }) => role === control.role && name === control.name && !disabled);
}

export function controlGone({ commit: { control, place } }: Writes): AppError {
  if (place) return planChanged(`The ${control.role} "${control.name}" did not appear ${place}, or cannot be used.`);
  return planChanged(`The ${control.role} "${control.name}" is gone, disabled or no longer theirs.`);
}

export function draftPresent(): AppError {
  return new AppError(
    "DRAFT_PRESENT",
    "The text box already holds a draft of yours. It was left alone.",
    "Send or delete that draft on the site, and try again.",
  );
}

export function textAltered(): AppError {
  return new AppError(
    "TEXT_ALTERED",
    "The text box did not keep your text exactly.",
    "Remove unusual characters, such as control characters, and try again.",
  );
}
