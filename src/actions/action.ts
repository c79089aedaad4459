import * as z from "zod";
import { questionSchema } from "../agent/form.ts";
import { signatureSchema } from "../approval/signature.ts";
import { AppError, type ErrorCode, isErrorCode } from "../errors.ts";
import type { Verb } from "../linkedin/tasks/index.ts";
import { wordSchema } from "../linkedin/words/word-book.ts";
import { type Advice, say, sentencesOf, step } from "../text/advice.ts";
import { STATUSES } from "./statuses.ts";

export type Status = (typeof STATUSES)[number];

const NEXT: Record<Status, Status[]> = {
  PENDING: ["CONFIRMED", "CANCELLED", "EXPIRED"],
  CONFIRMED: ["EXECUTING", "CANCELLED", "EXPIRED"],
  // Back to PENDING only where a confirmed click has proved to have sent nothing, and to CONFIRMED only before the marker.
  EXECUTING: ["COMPLETED", "FAILED", "OUTCOME_UNKNOWN", "PENDING", "CONFIRMED"],
  OUTCOME_UNKNOWN: ["COMPLETED", "FAILED"],
  COMPLETED: [],
  FAILED: [],
  CANCELLED: [],
  EXPIRED: [],
};

const time = z.iso.datetime();
const partySchema = z.object({
  name: z.string(),
  url: z.string(),
  aliases: z.array(z.string()),
  description: z.string().optional(),
  author: z.string().optional(),
});

/** A step as it is printed and stored. It is also a step of a plan, so that it can be run again. */
const planStepSchema = z.object({
  type: z.string(),
  role: z.string().optional(),
  name: z.string().optional(),
  text: z.string().optional(),
  key: z.string().optional(),
  place: z.string().optional(),
  url: z.string().optional(),
  condition: z.string().optional(),
  /** The address that is opened in place of this click. */
  opens: z.string().optional(),
  /** A write that comes with the task, and that no planner names. */
  implied: z.literal(true).optional(),
  effect: z.enum(["read", "write"]),
});

const byModel = z.literal("model").optional();
const namedSchema = z.object({
  given: z.string(),
  name: z.string(),
  source: z.string(),
  matches: z.number(),
  isJob: z.literal(true).optional(),
});
const controlSchema = z.object({ role: z.string(), name: z.string() });
const premiseSchema = z.record(z.string(), z.string()).optional();

const planSchema = z.object({
  hash: z.string(),
  source: z.enum(["model", "recipe", "file"]),
  /** Who plans again if the page has drifted. */
  mode: z.enum(["auto", "model", "recipe"]),
  steps: z.array(planStepSchema),
  /** What the planner expects after a tentative click. */
  laterSteps: z.array(z.unknown()).optional(),
  pastClicks: z.object({
    direct: z.boolean(),
    openers: z.array(controlSchema.extend({ premise: premiseSchema })),
    senders: z.array(controlSchema).optional(),
  }),
  /** What the page said that the approval relies on. */
  premise: premiseSchema,
  /** The earlier action that this one repeats, as the preview says. */
  repeats: z.string().optional(),
  /** What the human must know before confirming. */
  cautions: z.array(z.string()),
  /** New words that the approval confirms. With `onlyWords` it confirms nothing else, and the steps are yet to be found. */
  words: z.array(wordSchema).optional(),
  onlyWords: z.literal(true).optional(),
});

const sentencePartSchema = z.union([
  z.string(),
  z.object({ operation: z.string(), arguments: z.array(z.string()) }),
  z.object({ flag: z.string(), value: z.string().optional() }),
]);
const adviceSchema = z.array(z.object({ parts: z.array(sentencePartSchema) }));

export const actionSchema = z.object({
  id: z.string(),
  status: z.enum(STATUSES),
  createdAt: time,
  updatedAt: time,
  /** Until when it waits for a confirmation. */
  expiresAt: time,
  intent: z.object({
    // `kindOf` checks it where it is used, so that listing actions need not load every task.
    verb: z.string() as z.ZodType<Verb>,
    subject: z.string(),
    text: z.string().optional(),
    details: z.unknown().optional(),
    origin: z.object({ subjectBy: byModel, textBy: byModel, named: z.array(namedSchema).optional() }).optional(),
  }),
  again: z.boolean(),
  account: partySchema,
  subject: partySchema,
  plan: planSchema,
  approval: z
    .object({ hash: z.string(), expiresAt: time, seal: z.string(), signature: signatureSchema.optional() })
    .optional(),
  /** The computer's clocks when it was approved. Nobody can set its uptime, which is in seconds. */
  approvedAt: z.object({ time, uptime: z.number() }).optional(),
  /** The process that is executing it. */
  runner: z.string().optional(),
  /** Stored before the step that may send. Without it, nothing was sent. */
  marker: z.object({ at: time, baseline: z.string().nullable() }).optional(),
  evidence: z.string().optional(),
  /** Whether the request that the click made was one that the lock could compare with the approval. */
  requestChecked: z.boolean().optional(),
  /** What else happened, such as a request that was stopped. They name nobody. */
  warnings: z.array(z.string()).optional(),
  /** The control that sent it, or may have, though it should only have opened the form. */
  sentBy: controlSchema.optional(),
  /** The questions at which a form stopped. */
  questions: z.array(questionSchema).optional(),
  /** The submit that this filling has prepared, or the action that has taken the place of one that was not sent. */
  nextId: z.string().optional(),
  /** It has expired, and the user does not want it prepared again. */
  dismissed: z.literal(true).optional(),
  /** When an answer to it became known. */
  answeredAt: time.optional(),
  /** Somebody was erased from it, so it is no longer what was asked for. */
  redacted: z.literal(true).optional(),
  /** Why it ended, or why it has not gone ahead so far. Whether anything was sent is said by the status alone. */
  error: z.object({ code: z.custom<ErrorCode>(isErrorCode), message: z.string(), advice: adviceSchema }).optional(),
});

export type Action = z.infer<typeof actionSchema>;
export type Plan = Action["plan"];
export type PlanStep = Plan["steps"][number];
/** What preparing finds out. An approval is of all of it. */
export type Draft = Pick<Action, "intent" | "again" | "account" | "subject" | "plan">;

export function isOpen({ status }: Action): boolean {
  return status === "PENDING" || status === "CONFIRMED";
}

/** Whether the filling of a form has sent it too. One that stopped at the last step has prepared the next action. */
export function hasSentEarly({
  status,
  intent,
  nextId,
}: Pick<Action, "intent" | "nextId"> & { status: string }): boolean {
  return status === "COMPLETED" && intent.verb === "fill" && nextId === undefined;
}

/** The last of the actions that `action` has led to, or else itself. */
export function latestOf(actions: Action[], action: Action): Action {
  const next = action.nextId && actions.find(({ id }) => id === action.nextId);
  const rest = (): Action[] => actions.filter(({ id }) => id !== action.id);
  return next ? latestOf(rest(), next) : action;
}

/** The only way in which a status changes. */
export function moveTo(action: Action, status: Status): void {
  const isSpent = status === "CONFIRMED" && action.status === "EXECUTING" && action.marker !== undefined;
  if (isSpent || !NEXT[action.status].includes(status)) throw wrongState(action, `cannot become ${status}`);
  action.status = status;
  if (status !== "CONFIRMED") action.approval = undefined;
  if (status !== "EXECUTING") action.runner = undefined;
  if (status === "PENDING") action.marker = undefined;
}

export function toStored({ code, message, advice }: AppError): Action["error"] {
  return { code, message, advice: sentencesOf(advice) };
}

export function wrongState(action: Action, problem: string): AppError {
  return new AppError(
    "WRONG_STATE",
    `Action ${action.id} is ${action.status}, so it ${problem}.`,
    say`See ${step("actions show", action.id)}.`,
  );
}

/** Why it is not known whether a write went out. */
export function doubt(cause: string, advice: Advice = []): AppError {
  return new AppError("OUTCOME_UNKNOWN", cause, advice);
}
