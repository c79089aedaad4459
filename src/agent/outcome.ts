import { AppError, isPageFailure, reasonOf } from "../errors.ts";
import { nextMove, type Writes } from "./gate.ts";
import type { Baseline, Party, Scene, Scope, Task } from "./types.ts";
import { fingerprint, type Senses, Walk } from "./walk.ts";

/** For the page to show a refusal once its request is answered. */
const RENDER_MS = 600;
const FIRST_ROUND_MS = 1500;
/** A look that has begun is finished, even if slow pages have used up the time. */
const LAST_LOOK_MS = 500;
const MAX_PLACE_MS = 10_000;
/** How long the site may take to show a write that it has stored. */
const LAG_MS = 3000;
const MAX_EVIDENCE_STEPS = 4;

export type Reaction = { kind: "refused"; error: AppError } | { kind: "opened" } | { kind: "maybeSent" };

/** Stays on the page after a commit until it has reacted: leaving earlier could cut the write off, or miss a refusal. */
export async function awaitReaction(
  walk: Walk,
  commit: { writes: Writes; before: Scope | undefined; at: number },
  { viewer }: Senses,
): Promise<Reaction> {
  const { task } = walk;
  const { writes, before } = commit;
  const refused = (scene: Scene): Reaction | undefined => {
    const error = task.refusal(scene);
    return error && { kind: "refused", error };
  };
  const reaction = await walk.until((scene): Reaction | undefined => {
    if (refused(scene) || viewer.tab.traffic.waitingSince >= commit.at) return refused(scene);
    const scope = task.scope(scene);
    if (!writes.tentative) return fingerprint(scope) === fingerprint(before) ? undefined : { kind: "maybeSent" };
    if ("proof" in (task.evidence(scene, null) ?? {})) return { kind: "maybeSent" };
    return scope && before && hasLedOn(scope, before, walk) ? { kind: "opened" } : undefined;
  }, viewer.timeoutMs);
  if (reaction?.kind === "refused" || reaction?.kind === "opened") return reaction;
  // The page may have cleared its form first, and only then begun its request.
  return (await walk.until(refused, RENDER_MS)) ?? { kind: "maybeSent" };
}

/** A form that now offers its text box, or a known way to it or to send, has not been sent. */
export function hasLedOn(scope: Scope, before: Scope, { task, scene }: Walk): boolean {
  if (!scope.form) return false;
  if (scope.form.editor) return true;
  const isNew = (name: string): boolean => before.controls.every((control) => control.name !== name);
  return scope.controls.some(
    (control) => isNew(control.name) && ["read", "commit"].includes(task.effectOf(control, scene).kind),
  );
}

export interface EvidenceSearch {
  task: Task;
  account: Party;
  subject: Party;
  baseline: Baseline;
  timeoutMs: number;
}

/** Loads the subject's page afresh, again and again at growing intervals, until it proves the write. Reads only. */
export async function findEvidence(search: EvidenceSearch, senses: Senses): Promise<string | undefined> {
  const deadline = performance.now() + search.timeoutMs;
  for (
    let patienceMs = FIRST_ROUND_MS;
    patienceMs === FIRST_ROUND_MS || performance.now() < deadline;
    patienceMs *= 2
  ) {
    const patience = (): number => Math.max(LAST_LOOK_MS, Math.min(patienceMs, deadline - performance.now()));
    try {
      const walk = await Walk.begin(
        search.task,
        search.account,
        senses,
        Math.max(FIRST_ROUND_MS, deadline - performance.now()),
      );
      if (!isAbout(walk, search.subject)) return undefined;
      const proof = await followToProof(walk, search.baseline, patience, deadline);
      if (proof) return proof;
    } catch (error) {
      // A page that fails to load proves nothing either way. A wall or a dead browser ends the search.
      if (!isPageFailure(error)) throw error;
      senses.log.debug(`Looking for evidence: ${reasonOf(error)}`);
      await senses.viewer.pause(patience());
    }
  }
  return undefined;
}

/**
 * One full look, for a write that seems not to have happened. It gives nothing only if the subject's page has loaded
 * and does not show the write. A look that fails throws.
 */
export async function lookOnce(search: EvidenceSearch, senses: Senses): Promise<string | undefined> {
  const { viewer } = senses;
  await viewer.pause(Math.min(search.timeoutMs, LAG_MS));
  const walk = await Walk.begin(search.task, search.account, senses);
  if (!isAbout(walk, search.subject))
    throw new AppError("NOT_FOUND", `${search.subject.url} is now somebody else's page.`, "Look on the site.");
  const { task } = walk;
  const shown = await walk.until(
    (scene) => task.evidence(scene, search.baseline) ?? task.scope(scene) ?? task.refusal(scene),
  );
  if (!shown)
    throw new AppError(
      "LINKEDIN_CHANGED",
      "The page shows neither the write nor a way to make it.",
      "Look on the site.",
    );
  await walk.idle();
  const proof = await followToProof(walk, search.baseline, () => FIRST_ROUND_MS, performance.now() + viewer.timeoutMs);
  if (!proof && viewer.tab.traffic.isLoading) throw viewer.stillLoading();
  return proof;
}

function isAbout({ scene }: Walk, subject: Party): boolean {
  return scene.subject.aliases.some((alias) => subject.aliases.includes(alias));
}

async function followToProof(
  walk: Walk,
  baseline: Baseline,
  patience: () => number,
  deadline: number,
): Promise<string | undefined> {
  const { task } = walk;
  for (let steps = 0; steps <= MAX_EVIDENCE_STEPS; steps++) {
    // A reload does not make a slow place appear sooner, so patience counts from when it is in sight.
    await walk.until(
      (scene) => task.evidence(scene, baseline) ?? task.scope(scene),
      Math.max(LAST_LOOK_MS, Math.min(deadline - performance.now(), MAX_PLACE_MS)),
    );
    const found = await walk.until((scene) => task.evidence(scene, baseline), patience());
    if (!found || "proof" in found) return found?.proof;
    const { next } = found;
    const scope = task.scope(walk.scene);
    const lessons = { direct: false, openers: [] };
    const move =
      next.type === "navigate"
        ? ({ kind: "read", step: next, url: next.url } as const)
        : scope && nextMove([next], { task, scene: walk.scene, scope, lessons });
    if (move?.kind !== "read") return undefined;
    await walk.take(move);
  }
  return undefined;
}
