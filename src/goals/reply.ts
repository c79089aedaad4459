import * as z from "zod";

export const MAX_STEPS_A_REPLY = 5;

const replySchema = z
  .object({
    reasoning: z.string().nullish(),
    status: z.enum(["in_progress", "completed", "error"]).default("in_progress"),
    /** Each is checked on its own, so that one malformed step does not cost the others. */
    actions: z.array(z.unknown()).max(50).nullish(),
    answer: z.string().max(6000).nullish(),
    links: z.array(z.string().max(2000)).max(100).nullish(),
    notDone: z.array(z.string().max(1000)).max(20).nullish(),
  })
  .refine(({ status, actions, answer }) => status === "error" || (status === "completed" ? answer : actions?.length), {
    error: "it has neither actions nor an answer",
  });

const stepSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("call"), tool: z.string().max(100), input: z.record(z.string(), z.unknown()).nullish() }),
  z.object({ type: z.literal("navigate"), url: z.string().max(2000) }),
  z.object({ type: z.literal("click"), role: z.string().max(40).nullish(), name: z.string().max(1000) }),
  z.object({ type: z.literal("scroll") }),
]);

/** One reply of the model's on the way to a goal. */
export type Reply = z.infer<typeof replySchema>;
export type GoalStep = z.infer<typeof stepSchema>;
export type CallStep = Extract<GoalStep, { type: "call" }>;
export type PageStep = Exclude<GoalStep, CallStep>;

export { replySchema, stepSchema };

/** A step that the code does not allow. The model is told the reason, and goes on. */
export class Refusal extends Error {}
