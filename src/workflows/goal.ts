import type { Services } from "../actions/services.ts";
import { browse, checkReadsOnly, type GoalAnswer } from "../agent/browse.ts";
import { askForTurn, type Turn } from "../agent/browse-turn.ts";
import { rejected } from "../agent/gate.ts";
import { AppError } from "../errors.ts";
import { browsableSite, READ_ONLY, ROUTES } from "../linkedin/session/browsing.ts";
import { type Intent, kindOf, parseIntent, type Verb } from "../linkedin/tasks/index.ts";
import { howToAddModel } from "../settings/config.ts";
import { say, step } from "../text/advice.ts";

const MAX_GOAL_LENGTH = 2000;

/** The writes that a goal may become, each with what the model is told that it takes. */
type Verbs = Partial<Record<Verb, string>>;

/** Whether `part` stands in `goal` as a whole: the start of a link or a word would be another person, or another text. */
function quotes(goal: string, part: string, continues: RegExp, precedes: RegExp): boolean {
  const pieces = part ? goal.split(part) : [];
  return pieces.slice(1).some((after, at) => !continues.test(after) && !precedes.test(pieces[at] ?? ""));
}

/** The model may only point at a link and a text in the user's own words. */
function intentOf(goal: string, verbs: Verbs, { verb, link, text }: NonNullable<Turn["task"]>): Intent {
  if (!Object.hasOwn(verbs, verb)) throw rejected("it asks for a task that a goal cannot become");
  const kind = kindOf(verb);
  if (!quotes(goal, link, /^[\p{L}\p{N}%_-]/u, /[\p{L}\p{N}%_-]$/u)) throw rejected("its link is not in your goal");
  // A bare word of the goal could be somebody's slug by chance.
  if (!/\/|^\d+$|\w-\w/.test(link)) throw rejected("it takes a name for a link, and a name can mean several people");
  if (text && !quotes(goal, text, /^[\p{L}\p{N}]/u, /[\p{L}\p{N}]$/u))
    throw rejected("its text is not in your goal, word for word");
  if (text ? !kind.text : kind.text && !kind.text.optional)
    throw rejected(text ? "this task takes no text" : "it has no text to send");
  return parseIntent(verb as Verb, link, text || undefined);
}

/** Answers a goal in plain words by reading, or gives the typed task that it asks for. It writes nothing itself. */
export async function pursueGoal(
  services: Services,
  goal: string,
  verbs: Verbs,
): Promise<GoalAnswer | { intent: Intent }> {
  const { model, log, site } = services;
  if (!goal.trim() || goal.length > MAX_GOAL_LENGTH) {
    throw new AppError(
      "INVALID_INPUT",
      `The goal must have 1 to ${MAX_GOAL_LENGTH} characters.`,
      say`For a long message, use ${step("message", "--file")}.`,
    );
  }
  if (!model) {
    throw new AppError(
      "MODEL_UNAVAILABLE",
      "A goal in plain words needs a model, and none is configured.",
      say`${howToAddModel()} The other commands work without one; see ${step("", "--help")}.`,
    );
  }
  await site.standing.checkVisit();
  const tasks = Object.entries(verbs).map(([verb, takes]) => `${verb} (${takes})`);
  const question = { goal, routes: ROUTES, tasks: tasks.join(", ") };
  log.progress("Asking the model");
  const first = await askForTurn(model, question);
  if (first.task) return { intent: intentOf(goal, verbs, first.task) };
  if (first.status === "completed")
    throw new AppError("NO_PLAN", "The model answered without reading any page.", "Ask in other words.");
  checkReadsOnly(first.actions ?? [], READ_ONLY);
  return services.read("recipe", (context) => browse(model, question, first, browsableSite(context), log));
}
