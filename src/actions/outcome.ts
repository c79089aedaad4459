import type { AppError } from "../errors.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { type Advice, say, step } from "../text/advice.ts";
import { hasSentEarly } from "./action.ts";
import { NOTHING_SENT, type WriteResult } from "./result.ts";

/** How a write stands, in a sentence and a next step. The terminal, the approval page and MCP all show this. */
export interface Outcome {
  tone: "done" | "waiting" | "declined" | "problem";
  /** Without a full stop where `evidence` follows it. */
  text: string;
  evidence?: string | undefined;
  advice: Advice;
}

export function outcomeOf(result: WriteResult): Outcome {
  const { status, actionId: id = "", intent, subject, evidence, error, nextId, next } = result;
  if (error) return { tone: toneOf(error, status), text: error.message, advice: error.advice };
  const done = kindOf(hasSentEarly(result) ? "submit" : intent.verb).done(subject.name);
  if (nextId) {
    // A filled form is only half of an application, so it stands as its submission does.
    if (next && next.status !== "PENDING") return outcomeOf(next);
    return {
      tone: "waiting",
      text: `${done}.`,
      advice: say`To see it and submit it, run ${step("confirm", next?.actionId ?? nextId)}.`,
    };
  }
  if (status === "COMPLETED") return { tone: "done", text: done, evidence, advice: [] };
  if (evidence) return { tone: "done", text: `Nothing to do for ${subject.name}`, evidence, advice: [] };
  switch (status) {
    case "CONFIRMED": {
      const run = { ...step("actions execute", id), verb: intent.verb };
      const advice = say`Before the approval expires, run ${run}.`;
      return { tone: "waiting", text: "Approved, and not sent yet.", advice };
    }
    case "EXECUTING":
      return {
        tone: "waiting",
        text: "It is being carried out.",
        advice: say`See ${step("actions show", id)} in a moment.`,
      };
    case "PENDING":
      return {
        tone: "waiting",
        text: "It waits for approval. Nothing has been sent.",
        advice: say`To go ahead, run ${step("confirm", id)}.`,
      };
    default:
      return {
        tone: "declined",
        text: `It was called off. ${NOTHING_SENT}`,
        advice: say`To see it again: ${step("actions prepare", id)}.`,
      };
  }
}

function toneOf({ code }: AppError, status: WriteResult["status"]): Outcome["tone"] {
  if (code !== "DECLINED") return "problem";
  return status === "PENDING" ? "waiting" : "declined";
}

export function sentenceOf({ text, evidence }: Outcome): string {
  return evidence ? `${text}: ${evidence}.` : text;
}
