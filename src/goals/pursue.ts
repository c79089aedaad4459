import { defuse } from "../agent/prompts.ts";
import { AppError, endsSeries, toAppError } from "../errors.ts";
import { howToAddModel } from "../settings/config.ts";
import { say, step } from "../text/advice.ts";
import { plainFault } from "../text/schema-faults.ts";
import { call } from "./calls.ts";
import { Exchange } from "./exchange.ts";
import { type Goal, type GoalHost, LIMITS, type Memory, newMemory, type WriteOutcome } from "./goal.ts";
import { OpenPage } from "./open-page.ts";
import { type GoalStep, MAX_STEPS_A_REPLY, Refusal, type Reply, stepSchema } from "./reply.ts";
import { type GoalResult, resultOfGoal } from "./summary.ts";

const MAX_GOAL_LENGTH = 2000;

export function checkModel({ model }: GoalHost<WriteOutcome>["app"]): NonNullable<typeof model> {
  if (model) return model;
  throw new AppError(
    "MODEL_UNAVAILABLE",
    "A goal in plain words needs a model, and none is configured.",
    say`${howToAddModel()} The other commands work without one; see ${step("", "--help")}.`,
  );
}

function describe(taken: GoalStep): string {
  if (taken.type === "call") {
    const given = Object.entries(taken.input ?? {}).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    return `${taken.tool} ${given.join(", ")}`.trim();
  }
  return taken.type === "navigate"
    ? `open ${taken.url}`
    : taken.type === "click"
      ? `click ${JSON.stringify(taken.name)}`
      : "scroll";
}

/** Gives the model's steps one at a time, takes what came of each, and ends with the model's last reply. */
async function* stepsOf(exchange: Exchange, { text, host }: Goal): AsyncGenerator<GoalStep, Reply, string> {
  const { log } = host.app;
  log.progress("Asking the model");
  for (let reply = await exchange.begin(text); ; ) {
    log.debug(`The model's reasoning: ${reply.reasoning?.slice(0, 500) ?? "none given"}`);
    // An answer that comes with steps was written before their results.
    if (reply.status === "error" || !reply.actions?.length) return reply;
    const results: string[] = [];
    for (const [at, action] of reply.actions.entries()) {
      const { data, error } = stepSchema.safeParse(action, { error: plainFault });
      const faults = error?.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join("; ");
      if (at >= MAX_STEPS_A_REPLY) results.push(`Not run: one reply may have ${MAX_STEPS_A_REPLY} actions.`);
      else results.push(data ? yield data : `Malformed, and not run: ${defuse(faults ?? "")}`);
    }
    log.progress("Asking the model");
    reply = await exchange.goOn(results);
  }
}

/** Follows the model through the operations and pages that are open to it, until it answers. It confirms nothing itself. */
export async function pursueGoal<Written extends WriteOutcome>(
  host: GoalHost<Written>,
  text: string,
  { messages, links }: Memory = newMemory(),
): Promise<GoalResult<Written>> {
  const { app, onStep } = host;
  if (!text.trim() || text.length > MAX_GOAL_LENGTH) {
    const hint = say`For a long message, use ${step("message", "--file")}.`;
    throw new AppError("INVALID_INPUT", `The goal must have 1 to ${MAX_GOAL_LENGTH} characters.`, hint);
  }
  const exchange = new Exchange(checkModel(app), messages);
  const goal: Goal<Written> = { text, host, links, writes: [], changes: [], attempts: [], profiles: new Set() };
  links.noteGoal(text);
  const loadsBefore = app.site.loadsMade;
  const visited: string[] = [];
  const steps = stepsOf(exchange, goal);

  /** Runs one step, and gives what the model is told. Only what ends the goal is thrown. */
  const attempt = async (taken: GoalStep, work: () => Promise<string>): Promise<string> => {
    app.signal.throwIfAborted();
    onStep(describe(taken));
    const writes = goal.writes.length;
    let told: string;
    try {
      if (app.site.loadsMade - loadsBefore >= LIMITS.pageLoads)
        throw new Refusal("This goal's page loads are used up. Answer now.");
      told = await work();
    } catch (thrown) {
      const error = thrown instanceof Refusal ? thrown : toAppError(thrown, app.signal);
      if (error instanceof AppError && (endsSeries(error) || error.code === "INTERNAL_ERROR")) throw error;
      told = defuse(
        error instanceof AppError ? `Failed (${error.code}): ${error.message}` : `Refused: ${error.message}`,
      );
      onStep(`  ${told}`);
    }
    const { error } = goal.writes[writes]?.outcome ?? {};
    if (error && (error.class === "stop" || error.code === "INTERRUPTED")) throw error;
    return told;
  };

  try {
    let next = await steps.next();
    while (!next.done) {
      const first = next.value;
      if (first.type !== "navigate") {
        const work = async (): Promise<string> => {
          if (first.type === "call") return call(goal, first);
          throw new Refusal("No page is open. Navigate first: a call closes the page.");
        };
        next = await steps.next(await attempt(first, work));
        continue;
      }
      // The page stays open for as long as the model's steps are on it.
      await app.read("recipe", async ({ viewer }) => {
        const page = new OpenPage(goal, viewer);
        try {
          for (let taken = next.value; !next.done && "type" in taken && taken.type !== "call"; taken = next.value) {
            const onPage = taken;
            next = await steps.next(await attempt(onPage, () => page.take(onPage)));
          }
        } finally {
          visited.push(...page.visited);
          await viewer.leave();
        }
      });
    }
    return resultOfGoal(goal, visited, next.value);
  } catch (error) {
    return resultOfGoal(goal, visited, toAppError(error, app.signal));
  }
}
