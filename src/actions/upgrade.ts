import * as z from "zod";
import { capitalised } from "../text/phrases.ts";

const firstFormat = z.looseObject({
  version: z.literal(1),
  actions: z.array(
    z.looseObject({ error: z.object({ code: z.string(), message: z.string(), hint: z.string() }).optional() }),
  ),
});

const SAID_UNSENT = / Nothing was (sent|submitted|published|done|typed or sent|cut or sent)\.$/;
const SAID_UNKNOWN = /^It may or may not have been sent: /;

/** Format 1 stored each error with its word on the outcome, and its advice as a terminal's sentence. */
export function upgradeActions(data: unknown): unknown {
  if (!z.validate(firstFormat, data)) return data;
  const actions = data.actions.map(({ error, ...action }) => {
    if (!error) return action;
    const message = capitalised(error.message.replace(SAID_UNSENT, "").replace(SAID_UNKNOWN, ""));
    const advice = error.hint && error.code !== "OUTCOME_UNKNOWN" ? [{ parts: [error.hint] }] : [];
    return { ...action, error: { code: error.code, message, advice } };
  });
  return { ...data, version: 2, actions };
}
