import { randomBytes } from "node:crypto";
import { approvable, commitOf } from "../agent/commits/commit.ts";
import { isAmong } from "../agent/gate.ts";
import type { Proposal } from "../agent/page-agent.ts";
import { type Step, stepsSchema, TEXT_PLACEHOLDER, withoutImplied } from "../agent/plan.ts";
import { fixedPlanner, type Planner, type PlannerMode } from "../agent/planner.ts";
import type { Party, Task } from "../agent/task.ts";
import { planHash } from "../approval/hash.ts";
import { type ApprovalRequest, planChanged } from "../approval/permit.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import type { Action, Draft, Plan, PlanStep } from "./action.ts";

/** What is stored of a proposal. `task` may be another one with the same reads, as submitting a form is to filling it. */
export function toDraft(
  proposal: Proposal,
  { intent, again }: Pick<Draft, "intent" | "again">,
  mode: PlannerMode,
  task: Task = proposal.run.task,
): Draft {
  const { seen, source, writes } = proposal;
  const hashed = approvable(task, seen, writes);
  const { account, subject, trail } = seen;
  const reads = trail.flatMap(({ step, opened }): PlanStep[] => {
    if (step.type === "click")
      return [{ type: step.type, role: step.role, name: step.name, opens: opened, effect: "read" }];
    return [{ ...(step.type === "wait" ? { type: step.type } : step), effect: "read" }];
  });
  const written = [...(commitOf(task, writes).opening?.(writes) ?? []), ...hashed.writes].map(
    (write): PlanStep => ({ ...write, text: write.text && TEXT_PLACEHOLDER, effect: "write" }),
  );
  const plan = {
    hash: planHash(hashed),
    premise: hashed.intent.premise,
    source,
    mode,
    steps: [...reads, ...written],
    laterSteps: writes.tentative ? proposal.steps.slice(1) : undefined,
    pastClicks: seen.pastClicks,
    cautions: cautionsOf(proposal, intent, hashed.intent.premise),
  };
  return { intent: { ...intent, subject: subject.url }, again, account, subject, plan };
}

export function pendingAction(draft: Draft, ttlMinutes: number): Action {
  const now = new Date().toISOString();
  const expiresAt = new Date(Date.now() + ttlMinutes * 60_000).toISOString();
  return { id: randomBytes(6).toString("hex"), status: "PENDING", createdAt: now, updatedAt: now, expiresAt, ...draft };
}

function cautionsOf({ writes, seen }: Proposal, intent: Draft["intent"], premise: Plan["premise"]): string[] {
  const kind = kindOf(intent.verb);
  const { noun } = kind;
  if (premise?.notice !== undefined)
    return [
      `The site shows this notice first, and going on may agree to it. You will then be asked about the ${noun}.`,
    ];
  const control = JSON.stringify(writes.commit.control.name);
  const without = intent.text === undefined ? "" : `, without your ${kind.text?.noun}`;
  return [
    ...(kind.cautions?.(intent, seen.subject, seen) ?? []),
    ...seen.pastClicks.openers.map(
      ({ name }) =>
        `${JSON.stringify(name)} is clicked first. It only opened the form before, but it could send the ${noun} at once${without}.`,
    ),
    writes.unfamiliar &&
      (isAmong(writes.commit.control, seen.pastClicks.senders)
        ? `${control} has sent at once before.`
        : `${control} is not a control that this version knows. Check that it means what you want.`),
    writes.tentative &&
      `This click may send the ${noun} at once${without}. If it only opens a form, you will be asked again.`,
  ].filter((caution) => typeof caution === "string");
}

/** Runs a stored plan again; `fallback` goes on where the page has drifted from it. */
export function replayPlanner(plan: Plan, fallback: Planner): Planner {
  return fixedPlanner(parseSteps([...plan.steps, ...(plan.laterSteps ?? [])]), plan.source, fallback);
}

function parseSteps(stored: unknown[]): Step[] {
  return stepsSchema.safeParse(withoutImplied(stored)).data ?? [];
}

/** A slug can pass to someone else, and then the member id differs. */
export function checkSameSubject(stored: Party, seen: Party): void {
  const [fewer = [], more = []] = [stored.aliases, seen.aliases].sort((a, b) => a.length - b.length);
  if (!fewer.every((alias) => more.includes(alias)))
    throw planChanged(`${stored.url} is now another person's profile.`);
}

export function approvalRequestOf(key: string, { id, intent, again, account, subject, plan }: Action): ApprovalRequest {
  return { key, hash: plan.hash, record: { id, intent, again, account, subject, plan } };
}
