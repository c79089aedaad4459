import * as z from "zod";
import { AppError } from "../errors.ts";
import { askForJson } from "../model/reply.ts";
import type { Model } from "../model/types.ts";
import { say, step } from "../text/advice.ts";
import { stepsSchema } from "./plan.ts";
import { defuse, loadTemplate } from "./prompts.ts";

const MAX_NOTES_LENGTH = 1200;

const turnSchema = z
  .object({
    reasoning: z.string().nullish(),
    status: z.enum(["in_progress", "completed", "error"]).default("in_progress"),
    notes: z.string().nullish(),
    actions: stepsSchema.nullish(),
    answer: z.string().max(4000).nullish(),
    links: z.array(z.string()).max(100).nullish(),
    task: z.object({ verb: z.string(), link: z.string(), text: z.string().nullish() }).nullish(),
  })
  .refine(
    (turn) =>
      turn.status === "error" || turn.task || (turn.status === "completed" ? turn.answer : turn.actions?.length),
    {
      error: "it has no action, answer or task",
    },
  );

/** One reply of the model's on the way to a goal in plain words. */
export type Turn = z.infer<typeof turnSchema>;

export interface GoalPrompt {
  goal: string;
  /** The pages that may be opened, and the tasks that a goal may become, in words. */
  routes: string;
  tasks: string;
  progress?: { page: string; position: string; history: string[]; notes: string; repliesLeft: number };
}

export async function askForTurn(model: Model, { goal, routes, tasks, progress }: GoalPrompt): Promise<Turn> {
  const [system, user, correction] = await Promise.all([
    loadTemplate("browse-system"),
    loadTemplate("browse-user"),
    loadTemplate("correction"),
  ]);
  const content = user({
    goal,
    routes,
    tasks,
    page: progress?.page,
    position: progress?.position,
    history: progress && defuse(progress.history.join("; ")),
    notes: progress && JSON.stringify(defuse(progress.notes.slice(0, MAX_NOTES_LENGTH).toWellFormed())),
    left: progress?.repliesLeft,
  });
  const request = { system: system({}), messages: [{ role: "user" as const, content }] };
  const reply = await askForJson(model, request, turnSchema, (problem) => correction({ problem }));
  if (reply.ok && reply.value.status !== "error") return reply.value;
  throw new AppError(
    "NO_PLAN",
    reply.ok
      ? `The model found no way to this goal. In its own words: ${JSON.stringify(reply.value.answer?.slice(0, 300) ?? "")}`
      : `The model gave no valid reply: ${reply.problem}.`,
    [
      say`Ask in other words, or use a command; see ${step("", "--help")}.`,
      "To send something, give the link and the exact text.",
    ],
  );
}
