import type { Scope, Seen } from "./task.ts";
import { fingerprint, type TaskRun } from "./task-run.ts";

/** For the page to show a refusal once its request is answered. */
const RENDER_MS = 600;
/** The same, once the site has named what it created. */
const AFTER_CREATED_MS = 50;
/** A page may clear its form first, and begin its request only later. */
const LATE_REQUEST_MS = 3000;

interface Commit {
  /** When the input was given, and the place as it was then. */
  at: number;
  before: Scope | undefined;
  tentative: boolean;
}

/**
 * Stays on the page after a commit until it has reacted: leaving earlier could cut the write off, or miss a refusal.
 * Says whether the click only led on to the form.
 */
export async function awaitReaction(run: TaskRun, { at, before, tentative }: Commit): Promise<"opened" | "ended"> {
  const { task, viewer } = run;
  const { traffic, lock } = viewer.tab;
  const isWaiting = (): boolean => traffic.waitingSince >= at || lock.approved.some(({ answer }) => !answer);
  const isCreated = (): boolean => lock.hasSentAll(({ answer }) => answer?.verdict?.kind === "created");
  const reaction = await run.until((seen) => {
    if (isCreated()) return "ended";
    if (isWaiting()) return undefined;
    if (task.refusal?.(seen) || lock.hasStopped || lock.approved.length > 0) return "ended";
    const { scope } = run;
    if (!tentative) return fingerprint(scope) === fingerprint(before) ? undefined : "ended";
    if (typeof task.evidence(seen, null) === "string") return "ended";
    return scope && before && hasLedOn(scope, before, seen) ? "opened" : undefined;
  }, viewer.timeoutMs);
  if (reaction === "opened") return reaction;
  const hasSent = (): boolean => lock.hasStopped || lock.sentSince(at).length > 0;
  if (reaction && !hasSent())
    await run.until((seen) => task.refusal?.(seen) ?? (hasSent() || undefined), LATE_REQUEST_MS);
  await run.until(
    (seen) => (isWaiting() ? undefined : task.refusal?.(seen)),
    isCreated() ? AFTER_CREATED_MS : RENDER_MS,
  );
  return "ended";
}

/** A form that now offers its text box, or a known way to it or to send, has not been sent. */
export function hasLedOn(scope: Scope, before: Scope, seen: Seen): boolean {
  if (!scope.form) return false;
  if (scope.form.editor) return true;
  const isNew = (name: string): boolean => before.controls.every((control) => control.name !== name);
  const hasNewText = scope.text.join() !== before.text.join();
  return scope.controls.some((control) => {
    const { kind } = seen.place.effectOf(control, seen);
    // One notice may follow another, with the same button.
    return kind === "mayCommit" ? hasNewText : isNew(control.name) && (kind === "read" || kind === "commit");
  });
}
