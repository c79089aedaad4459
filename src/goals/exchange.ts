import { loadTemplate } from "../agent/prompts.ts";
import { AppError } from "../errors.ts";
import { LISTED_ROUTES } from "../linkedin/browsing/routes.ts";
import { parseReply } from "../model/reply.ts";
import type { Model, ModelRequest } from "../model/types.ts";
import { dayOf } from "../system/local-time.ts";
import { say, step } from "../text/advice.ts";
import { LIMITS } from "./goal.ts";
import { MAX_STEPS_A_REPLY, type Reply, replySchema } from "./reply.ts";
import { describeTools } from "./tools.ts";

/** The oldest messages are shortened once all of them together are longer than this. */
const MAX_HISTORY_LENGTH = 48_000;
const SHORTENED_LENGTH = 1200;
const MAX_INVALID_IN_A_ROW = 3;

type Messages = ModelRequest["messages"];

function withinBudget(messages: Messages): Messages {
  let excess = messages.reduce((sum, { content }) => sum + content.length, 0) - MAX_HISTORY_LENGTH;
  return messages.map((message, at) => {
    const saved = message.content.length - SHORTENED_LENGTH;
    if (excess <= 0 || saved <= 0 || at === messages.length - 1 || !message.content.startsWith("<result"))
      return message;
    excess -= saved;
    const start = message.content.slice(0, SHORTENED_LENGTH).toWellFormed();
    return { ...message, content: `${start}…\n</result>\n(The rest of these results is no longer shown.)` };
  });
}

/** The messages of one goal between the program and the model. `messages` may hold a chat's earlier goals, and grows. */
export class Exchange {
  private readonly model: Model;
  private readonly messages: Messages;
  private repliesLeft: number = LIMITS.replies;

  constructor(model: Model, messages: Messages) {
    this.model = model;
    this.messages = messages;
  }

  async begin(goal: string): Promise<Reply> {
    const now = new Date();
    const today = `${now.toLocaleDateString("en", { weekday: "long" })} ${dayOf(now.toISOString())}`;
    return this.ask((await loadTemplate("goal-user"))({ goal, today }));
  }

  /** `results` has what came of each step of the last reply. */
  async goOn(results: string[]): Promise<Reply> {
    const numbered = results.map((text, at) => ({ number: at + 1, text }));
    return this.ask(
      (await loadTemplate("goal-results"))({
        results: numbered,
        left: this.repliesLeft,
        isLast: this.repliesLeft === 1,
      }),
    );
  }

  private async ask(content: string, invalid = 0): Promise<Reply> {
    if (this.repliesLeft-- <= 0)
      throw new AppError(
        "NO_PLAN",
        `The goal was not finished in ${LIMITS.replies} replies of the model.`,
        "Ask for less at once.",
      );
    const system = (await loadTemplate("goal-system"))({
      reads: describeTools("read", "lookup"),
      changes: describeTools("local"),
      writes: describeTools("prepare"),
      routes: LISTED_ROUTES,
      limits: { ...LIMITS, steps: MAX_STEPS_A_REPLY },
    });
    const asked = { role: "user" as const, content };
    const { text, finished } = await this.model.complete({ system, messages: withinBudget([...this.messages, asked]) });
    const reply = finished
      ? parseReply(text, replySchema)
      : { ok: false as const, problem: "it was cut off before its end" };
    const said = reply.ok
      ? JSON.stringify({ ...reply.value, reasoning: undefined })
      : text.slice(0, 600).trim() || "(nothing)";
    this.messages.push(asked, { role: "assistant", content: said });
    if (reply.ok) return reply.value;
    if (invalid + 1 < MAX_INVALID_IN_A_ROW)
      return this.ask((await loadTemplate("correction"))({ problem: reply.problem }), invalid + 1);
    throw new AppError(
      "NO_PLAN",
      `The model gave no valid reply: ${reply.problem}.`,
      say`Try again, or use a command; see ${step("", "--help")}.`,
    );
  }
}
