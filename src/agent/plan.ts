import * as z from "zod";
import { AppError } from "../errors.ts";
import { parseReply } from "../model/reply.ts";

const MAX_PLAN_STEPS = 20;
export const TEXT_PLACEHOLDER = "{{text}}";
export const NAME_PLACEHOLDER = "{{name}}";

/** Models write null for what they leave out. */
const optional = <T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> =>
  schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();

const target = {
  elementId: optional(z.string().max(40)),
  role: optional(z.string().max(40).toLowerCase()),
  name: optional(z.string().max(1000)),
};
const hasTarget = (step: { elementId?: string; role?: string; name?: string }): boolean =>
  Boolean(step.elementId ?? step.role ?? step.name);
const NEEDS_TARGET = { error: "needs an elementId, or a role and a name" };

const stepSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("click"), ...target }).refine(hasTarget, NEEDS_TARGET),
  z.object({ type: z.literal("type"), ...target, text: z.string() }).refine(hasTarget, NEEDS_TARGET),
  z.object({ type: z.literal("press"), ...target, key: z.string() }),
  z.object({ type: z.enum(["select", "check", "upload"]), ...target }),
  z.object({ type: z.literal("navigate"), url: z.string().max(2000) }),
  z.object({ type: z.literal("wait"), durationMs: optional(z.number().nonnegative()) }),
  z.object({ type: z.literal("verify"), condition: z.string().max(1000) }),
  z.object({ type: z.literal("scroll") }),
]);

export const stepsSchema = z.array(stepSchema).max(MAX_PLAN_STEPS, { error: `more than ${MAX_PLAN_STEPS} steps` });

export type Step = z.infer<typeof stepSchema>;
export type ControlStep = Exclude<Step, { type: "navigate" | "wait" | "verify" | "scroll" }>;

export const planReplySchema = z
  .object({
    reasoning: optional(z.string()),
    expectedOutcome: optional(z.string()),
    status: z.enum(["in_progress", "completed", "error"]).default("in_progress"),
    actions: stepsSchema.default([]),
  })
  .refine((plan) => plan.status !== "completed", { error: "the task is not completed: nothing has been sent yet" })
  .refine((plan) => plan.status !== "in_progress" || plan.actions.length > 0, { error: "actions: none are given" });

/** The writes that come with a task are printed with its plan, and are no steps to run again. */
export function withoutImplied(steps: unknown[]): unknown[] {
  return steps.filter((step) => !(step as { implied?: unknown } | null)?.implied);
}

/** A plan in the model's form, or the JSON that a write printed. */
const planFileSchema = z.preprocess((json) => {
  const steps = (json as { plan?: { steps?: unknown } } | undefined)?.plan?.steps;
  return Array.isArray(steps) ? { actions: withoutImplied(steps) } : json;
}, planReplySchema);

export function parsePlanFile(text: string, label: string): Step[] {
  const parsed = parseReply(text, planFileSchema);
  if (parsed.ok && parsed.value.status === "in_progress") return parsed.value.actions;
  throw new AppError(
    "INVALID_INPUT",
    `${label} is not a valid plan: ${parsed.ok ? "its status is error" : parsed.problem}.`,
    "Record one with --dry-run --json, or see the plan's form in docs/commands.md.",
  );
}

export function actsOnControl(step: Step): step is ControlStep {
  return !["navigate", "wait", "verify", "scroll"].includes(step.type);
}

export function isPassive(step: Step): boolean {
  return step.type !== "navigate" && !actsOnControl(step);
}

/** A step in a few words. It never holds the text that is typed. */
export function describeStep(step: Step): string {
  if (step.type === "navigate") return `open ${step.url}`;
  if (step.type === "verify") return `verify ${JSON.stringify(step.condition)}`;
  if (!actsOnControl(step)) return step.type;
  const control = [step.role ?? step.elementId, step.name && JSON.stringify(step.name)].filter(Boolean).join(" ");
  if (step.type === "press") return `press ${step.key}${control && ` in ${control}`}`;
  return `${step.type === "type" ? "type the text into" : step.type} ${control}`;
}

export const TYPE_TEXT: Step = { type: "type", role: "textbox", text: TEXT_PLACEHOLDER };

export function clickOn({ role, name }: { role: string; name: string }): Step {
  return { type: "click", role, name };
}
