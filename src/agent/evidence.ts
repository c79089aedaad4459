import { AppError, isPageFailure, reasonOf } from "../errors.ts";
import type { Viewer } from "../page/viewer.ts";
import { nextMove } from "./gate.ts";
import type { Baseline, Party, Scope, Seen, Task } from "./task.ts";
import { fingerprint, TaskRun } from "./task-run.ts";

/** For the page to show a refusal once its request is answered. */
const RENDER_MS = 600;
const AFTER_TAKEN_MS = 100;
const FIRST_ROUND_MS = 1500;
/** A look that has begun is finished, even if slow pages have used up the time. */
const LAST_LOOK_MS = 3000;
const MAX_PLACE_MS = 10_000;
/** How long the site may take to show a write that it has stored. */
const LAG_MS = 3000;
const MAX_EVIDENCE_STEPS = 8;

export type Reaction = { kind: "refused"; error: AppError } | { kind: "opened" } | { kind: "maybeSent" };

/** Stays on the page after a commit until it has reacted: leaving earlier could cut the write off, or miss a refusal. */
export async function awaitReaction(
  run: TaskRun,
  {
    tentative,
    before,
    at,
    baseline,
  }: { tentative: boolean; before: Scope | undefined; at: number; baseline: Baseline },
): Promise<Reaction> {
  const { task, viewer } = run;
  const { traffic } = viewer.tab;
  const refused = (seen: Seen): Reaction | undefined => {
    const error = task.refusal?.(seen);
    return error && { kind: "refused", error };
  };
  const reaction = await run.until((seen): Reaction | undefined => {
    if (refused(seen) || traffic.waitingSince >= at) return refused(seen);
    const scope = run.scope;
    if (!tentative) return fingerprint(scope) === fingerprint(before) ? undefined : { kind: "maybeSent" };
    if (typeof task.evidence(seen, null) === "string") return { kind: "maybeSent" };
    return scope && before && hasLedOn(scope, before, seen) ? { kind: "opened" } : undefined;
  }, viewer.timeoutMs);
  if (reaction?.kind === "refused" || reaction?.kind === "opened") return reaction;
  // The page may have cleared its form first, and only then begun its request. That doubt is over once the site has
  // taken the very text, and the page shows it.
  const isTaken = (seen: Seen): boolean =>
    task.text !== undefined && traffic.hasDelivered(task.text, at) && typeof task.evidence(seen, baseline) === "string";
  const late = await run.until((seen) => refused(seen) ?? (isTaken(seen) ? "taken" : undefined), RENDER_MS);
  return (late === "taken" ? await run.until(refused, AFTER_TAKEN_MS) : late) ?? { kind: "maybeSent" };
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

export interface EvidenceSearch {
  task: Task;
  account: Party;
  subject: Party;
  baseline: Baseline;
  /** Where the page said that the write can be seen. */
  receipt?: string;
  timeoutMs: number;
}

/** Loads the subject's page afresh, again and again at growing intervals, until it proves the write. Reads only. */
export async function findEvidence(viewer: Viewer, search: EvidenceSearch): Promise<string | undefined> {
  const deadline = performance.now() + search.timeoutMs;
  for (
    let patienceMs = FIRST_ROUND_MS;
    patienceMs === FIRST_ROUND_MS || performance.now() < deadline;
    patienceMs *= 2
  ) {
    const patience = (): number => {
      const left = deadline - performance.now();
      return left > patienceMs ? patienceMs : Math.max(LAST_LOOK_MS, left);
    };
    try {
      const run = await TaskRun.start(
        viewer,
        search.task,
        search.account,
        Math.max(FIRST_ROUND_MS, deadline - performance.now()),
      );
      if (!isAbout(run, search.subject)) return undefined;
      const proof = await followToProof(run, search, patience, deadline);
      if (proof) return proof;
    } catch (error) {
      // A page that fails to load proves nothing either way. A wall or a dead browser ends the search.
      if (!isPageFailure(error)) throw error;
      viewer.log.debug(`The check of the outcome failed: ${reasonOf(error)}`);
      await viewer.pause(patience());
    }
  }
  return undefined;
}

/**
 * One full look, for a write that seems not to have happened. It gives nothing only if the subject's page has loaded
 * and does not show the write. A look that fails throws.
 */
export async function lookOnce(viewer: Viewer, search: EvidenceSearch): Promise<string | undefined> {
  await viewer.pause(Math.min(search.timeoutMs, LAG_MS));
  const run = await TaskRun.start(viewer, search.task, search.account);
  if (!isAbout(run, search.subject))
    throw new AppError("NOT_FOUND", `${search.subject.url} is now somebody else's page.`, "Look on the site.");
  const { task } = run;
  const shown = await run.until((seen) => task.evidence(seen, search.baseline) ?? run.scope ?? task.refusal?.(seen));
  if (!shown)
    throw new AppError("LINKEDIN_CHANGED", "The page does not show whether it went through.", "Look on the site.");
  await run.idle();
  const proof = await followToProof(run, search, () => FIRST_ROUND_MS, performance.now() + viewer.timeoutMs);
  if (!proof && viewer.tab.traffic.isLoading) throw viewer.stillLoading();
  return proof;
}

function isAbout({ seen }: TaskRun, subject: Party): boolean {
  return seen.subject.aliases.some((alias) => subject.aliases.includes(alias));
}

async function followToProof(
  run: TaskRun,
  { baseline, receipt }: EvidenceSearch,
  patience: () => number,
  deadline: number,
): Promise<string | undefined> {
  const { task } = run;
  for (let steps = 0; steps <= MAX_EVIDENCE_STEPS; steps++) {
    // A reload does not make a slow place appear sooner, so patience counts from when it is in sight.
    await run.until(
      (seen) => task.evidence(seen, baseline, receipt) ?? run.scope,
      Math.max(LAST_LOOK_MS, Math.min(deadline - performance.now(), MAX_PLACE_MS)),
    );
    const next = await run.until((seen) => task.evidence(seen, baseline, receipt), patience());
    if (typeof next !== "object") return next;
    if (next.type === "scroll") {
      await run.scrollList();
      continue;
    }
    const { scope } = run;
    const move =
      next.type === "navigate"
        ? ({ kind: "read", step: next, url: next.url } as const)
        : scope && nextMove([next], { task, seen: run.seen, scope });
    if (move?.kind !== "read") return undefined;
    await run.take(move);
  }
  return undefined;
}
