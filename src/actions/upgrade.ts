import * as z from "zod";
import { AppError } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import { capitalised } from "../text/phrases.ts";
import { toStored } from "./action.ts";

const firstFormat = z.looseObject({
  version: z.literal(1),
  actions: z.array(
    z.looseObject({ error: z.object({ code: z.string(), message: z.string(), hint: z.string() }).optional() }),
  ),
});

const secondFormat = z.looseObject({
  version: z.literal(2),
  actions: z.array(
    z.looseObject({
      id: z.string(),
      expiresAt: z.string(),
      plan: z.looseObject({ sequel: z.array(z.unknown()) }),
      approval: z.looseObject({ expiresAt: z.string() }).optional(),
    }),
  ),
});

const SAID_UNSENT = / Nothing was (sent|submitted|published|done|typed or sent|cut or sent)\.$/;
const SAID_UNKNOWN = /^It may or may not have been sent: /;

/** Format 1 stored each error with its word on the outcome, and its advice as a terminal's sentence. */
function toSecondFormat(data: unknown): unknown {
  if (!z.validate(firstFormat, data)) return data;
  const actions = data.actions.map(({ error, ...action }) => {
    if (!error) return action;
    const message = capitalised(error.message.replace(SAID_UNSENT, "").replace(SAID_UNKNOWN, ""));
    const advice = error.hint && error.code !== "OUTCOME_UNKNOWN" ? [{ parts: [error.hint] }] : [];
    return { ...action, error: { code: error.code, message, advice } };
  });
  return { ...data, version: 2, actions };
}

/**
 * Format 2 had other names for two fields of a plan. The plan's hash covers neither, but an approval's seal covers
 * both, and only the human may seal. So an action that was approved for later waits to be confirmed again.
 */
function toThirdFormat(data: unknown): unknown {
  if (!z.validate(secondFormat, data)) return data;
  const actions = data.actions.map(({ plan: { sequel, lessons, ...plan }, ...rest }) => {
    const action = { ...rest, plan: { ...plan, laterSteps: sequel, pastClicks: lessons } };
    const { approval } = action;
    if (rest.status !== "CONFIRMED" || !approval || Date.parse(approval.expiresAt) <= Date.now()) return action;
    const advice = say`To go ahead, run ${step("confirm", action.id)}.`;
    const error = toStored(new AppError("NOT_CONFIRMED", "The approval ended when linkedin was upgraded.", advice));
    const expiresAt = approval.expiresAt > action.expiresAt ? approval.expiresAt : action.expiresAt;
    return { ...action, status: "PENDING", approval: undefined, expiresAt, error };
  });
  return { ...data, version: 3, actions };
}

export function upgradeActions(data: unknown): unknown {
  return toThirdFormat(toSecondFormat(data));
}
