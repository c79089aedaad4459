import type { Action } from "../actions/action.ts";
import { replaceable } from "../actions/mending/replace.ts";
import type { WriteRequest } from "../actions/prepare.ts";
import type { WriteResult } from "../actions/result.ts";
import type { Services } from "../actions/services.ts";
import { AppError } from "../errors.ts";
import { type Intent, kindOf, parseIntent } from "../linkedin/tasks/index.ts";
import { refillIntent } from "../records/applications/materials.ts";
import type { Records } from "../records/records.ts";
import { say, step } from "../text/advice.ts";
import { prepareWrite } from "./prepare-write.ts";

/** `intent` with a text of the user's own. */
export function withText(intent: Intent, given: string | undefined): Intent {
  const kind = kindOf(intent.verb);
  if (!kind.text)
    throw new AppError(
      "INVALID_INPUT",
      `This ${kind.noun} has no text to change.`,
      say`See what waits with ${step("actions list")}.`,
    );
  const { text } = parseIntent(intent.verb, intent.subject, given);
  return { ...intent, text, origin: intent.origin && { ...intent.origin, textBy: undefined } };
}

/** Prepares an action anew, in place of `old`: as it was, unless `changes` has an intent. If that fails, `old` is left as it is. */
export async function prepareAgain(
  services: Services & Records,
  old: Action,
  changes: Partial<WriteRequest> = {},
): Promise<WriteResult> {
  if (old.redacted)
    throw new AppError(
      "WRONG_STATE",
      `A person was erased from action ${old.id}, so it is not prepared again.`,
      "Run its command anew.",
    );
  replaceable((await services.book.read()).actions, old, old.intent);
  const intent = changes.intent ?? { ...old.intent, ...(await refillIntent(services, old)) };
  return prepareWrite(services, {
    dryRun: false,
    mode: services.model ? old.plan.mode : "auto",
    ...changes,
    again: old.again || changes.again === true,
    intent,
    replaces: old.id,
  });
}
