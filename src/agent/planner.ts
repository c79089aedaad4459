import { AppError } from "../errors.ts";
import { askForJson } from "../model/reply.ts";
import type { Model } from "../model/types.ts";
import { howToAddModel } from "../settings/config.ts";
import type { Log } from "../system/log.ts";
import { flag, say } from "../text/advice.ts";
import { rejected } from "./gate.ts";
import { describeStep, planReplySchema, type Step } from "./plan.ts";
import { describeScope, loadTemplate, planRequest } from "./prompts.ts";
import type { ScopedPage } from "./task.ts";

const MAX_MODEL_PLANS = 4;

/** Where a plan can come from, as people are told. */
export const PLAN_SOURCES = { model: "from the model", recipe: "built in", file: "from the file" };

export type PlannerMode = "auto" | "model" | "recipe";

export type PlanSource = keyof typeof PLAN_SOURCES;

export interface Planner {
  /** Where the last plan came from. */
  readonly source: PlanSource;
  /** The steps from here on, or none if it sees no way. `problem` is why the last plan stopped. */
  plan(here: ScopedPage, problem: string | undefined): Promise<Step[]>;
}

function noPlan(reason: string): AppError {
  return new AppError(
    "NO_PLAN",
    `The model gave no valid plan: ${reason}.`,
    say`Try again, or use the built-in plan with ${flag("--planner", "recipe")}.`,
  );
}

export function noModel(): AppError {
  return new AppError("INVALID_CONFIG", "--planner model needs a model, and none is configured.", howToAddModel());
}

/** Where the recipe sees no way either, the task may know why, which is of more use than a planner's failure. */
function siteReason({ seen, scope }: ScopedPage): AppError | undefined {
  const reason = seen.place.recipe(seen, scope).now.length === 0 ? seen.place.deadEnd(seen) : undefined;
  return reason && !["NO_PLAN", "LINKEDIN_CHANGED"].includes(reason.code) ? reason : undefined;
}

/** Asks the model for the steps from this page to the commit. */
export async function generateActionPlan(
  model: Model,
  here: ScopedPage,
  problem: string | undefined,
  log: Log,
): Promise<Step[]> {
  log.progress("Asking the model for a plan");
  const [request, correction] = await Promise.all([planRequest(here, problem), loadTemplate("correction")]);
  log.debug(`The model is shown ${describeScope(here).length} characters of the page`);
  const reply = await askForJson(model, request, planReplySchema, (fault) => correction({ problem: fault }));
  if (!reply.ok) throw noPlan(reply.problem);
  const { status, reasoning = "none given", actions } = reply.value;
  log.debug(`The model's reasoning: ${reasoning.slice(0, 500)}`);
  if (status === "error") throw noPlan("it gave up");
  return actions;
}

/** The model where there is one, and the task's recipe where `mode` allows it. */
export function createPlanner(mode: PlannerMode, model: Model | undefined, log: Log): Planner {
  if (mode === "model" && !model) throw noModel();
  let usable = mode === "recipe" ? undefined : model;
  let plans = 0;
  const stepsFor = async (here: ScopedPage, problem: string | undefined): Promise<Step[]> => {
    const { task, seen, scope } = here;
    const { now } = seen.place.recipe(seen, scope);
    // Such a task's scope holds only the control to use, so a model would have nothing to choose.
    if (!task.goal) usable = undefined;
    if (!usable) return now;
    // These were valid plans for something else, which the user should hear of: the recipe does not step in.
    if (++plans > MAX_MODEL_PLANS)
      throw siteReason(here) ?? noPlan(`${MAX_MODEL_PLANS} plans in a row did not fit the page`);
    try {
      return await generateActionPlan(usable, here, problem, log);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      if (mode === "model") throw (error.code === "NO_PLAN" && siteReason(here)) || error;
      log.warn([error.message, error.code === "NO_PLAN" ? [] : error.advice, "Using the built-in plan."]);
      usable = undefined;
      return now;
    }
  };
  return {
    get source() {
      return usable ? "model" : "recipe";
    },
    async plan(here, problem) {
      const steps = await stepsFor(here, problem);
      log.debug(`Plan (${PLAN_SOURCES[this.source]}): ${steps.map(describeStep).join("; ") || "none"}`);
      return steps;
    },
  };
}

/** Gives `steps` once. If they do not reach the commit, `fallback` goes on from there, or else the plan is rejected. */
export function fixedPlanner(steps: Step[], source: PlanSource, fallback?: Planner): Planner {
  let asked = 0;
  return {
    get source() {
      return fallback && asked > 1 ? fallback.source : source;
    },
    async plan(here, problem) {
      if (++asked === 1 && steps.length > 0) return steps;
      asked++;
      if (fallback) return fallback.plan(here, problem);
      throw siteReason(here) ?? rejected(problem ?? "it ends before the step that sends");
    },
  };
}
