import type { PageAgent, Proposal } from "../../agent/page-agent.ts";
import type { Task } from "../../agent/task.ts";
import { isPageFailure } from "../../errors.ts";
import { kindOf } from "../../linkedin/tasks/index.ts";
import type { Viewer } from "../../page/viewer.ts";
import type { Draft } from "../action.ts";
import type { Services } from "../services.ts";

// The page stays open between preparing and executing, inside `site.keepingPage`.

const KEPT_PAGE_MS = 120_000;

/** A visit gets the viewer of the visit before only if its page was kept, so an entry cannot outlive its page. */
const kept = new WeakMap<Viewer, { hash: string; proposal: Proposal }>();

/** Leaves the page as `proposal` found it, for the execution of `draft` to go on from. */
export function keepPage({ site }: Services, viewer: Viewer, { intent, plan }: Draft, proposal: Proposal): void {
  kept.set(viewer, { hash: plan.hash, proposal });
  site.keep(viewer, kindOf(intent.verb).keptPageMs ?? KEPT_PAGE_MS);
}

/** The proposal on the kept page, looked at anew. None if the reads have to run again. */
export async function resumeKeptPage(
  agent: PageAgent,
  viewer: Viewer,
  { plan }: Draft,
  task: Task,
): Promise<Proposal | undefined> {
  const page = kept.get(viewer);
  kept.delete(viewer);
  if (page?.hash !== plan.hash) return undefined;
  return agent.resume(task, page.proposal).catch((error) => (isPageFailure(error) ? undefined : Promise.reject(error)));
}
