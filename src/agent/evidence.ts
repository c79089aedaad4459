import { AppError, isPageFailure, reasonOf } from "../errors.ts";
import type { Viewer } from "../page/viewer.ts";
import { nextMove } from "./gate.ts";
import { learnerOf } from "./learner.ts";
import type { Baseline, Party, Task } from "./task.ts";
import { TaskRun } from "./task-run.ts";

const FIRST_ROUND_MS = 1500;
/** A look that has begun is finished, even if slow pages have used up the time. */
const LAST_LOOK_MS = 3000;
const MAX_PLACE_MS = 10_000;
/** How long the site may take to show a write that it has stored. */
const LAG_MS = 3000;
const MAX_EVIDENCE_STEPS = 8;

/** What a page, loaded afresh, shows of a write. */
export interface Proof {
  evidence: string;
  warnings: string[];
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
export async function findEvidence(viewer: Viewer, search: EvidenceSearch): Promise<Proof | undefined> {
  const deadline = performance.now() + search.timeoutMs;
  const learner = learnerOf(viewer);
  for (let round = 0; ; round++) {
    const patienceMs = FIRST_ROUND_MS * 2 ** round;
    const patience = (): number => {
      const left = deadline - performance.now();
      return left > patienceMs ? patienceMs : Math.max(LAST_LOOK_MS, left);
    };
    let run: TaskRun | undefined;
    try {
      run = await TaskRun.start(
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
    // No label is asked about twice in one visit, so this ends.
    if (run && (await learner?.learnProof(run.onStartPage))) continue;
    if (performance.now() >= deadline || (round > 0 && learner?.lacksProof)) return undefined;
  }
}

/**
 * One full look, for a write that seems not to have happened. It gives nothing only if the subject's page has loaded
 * and does not show the write. A look that fails throws.
 */
export async function lookOnce(viewer: Viewer, search: EvidenceSearch): Promise<Proof | undefined> {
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

function proofOf(evidence: string, copies = 1): Proof {
  const doubled = `The site shows it ${copies} times, though it was sent once. A browser repeats a request whose connection drops. Delete what is too much on the site.`;
  return { evidence, warnings: copies > 1 ? [doubled] : [] };
}

function isAbout({ seen }: TaskRun, subject: Party): boolean {
  return seen.subject.aliases.some((alias) => subject.aliases.includes(alias));
}

async function followToProof(
  run: TaskRun,
  { baseline, receipt }: EvidenceSearch,
  patience: () => number,
  deadline: number,
): Promise<Proof | undefined> {
  const { task } = run;
  for (let steps = 0; steps <= MAX_EVIDENCE_STEPS; steps++) {
    // A reload does not make a slow place appear sooner, so patience counts from when it is in sight.
    await run.until(
      (seen) => task.evidence(seen, baseline, receipt) ?? run.scope,
      Math.max(LAST_LOOK_MS, Math.min(deadline - performance.now(), MAX_PLACE_MS)),
    );
    const next = await run.until((seen) => task.evidence(seen, baseline, receipt), patience());
    if (typeof next !== "object")
      return next === undefined ? undefined : proofOf(next, task.copies?.(run.seen, baseline));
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
