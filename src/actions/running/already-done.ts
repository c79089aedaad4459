import { NO_WORDS } from "../../linkedin/reading/read-page.ts";
import { type Intent, kindOf } from "../../linkedin/tasks/index.ts";
import type { Viewer } from "../../page/viewer.ts";
import { isOpen } from "../action.ts";
import { resultOf, type WriteResult } from "../result.ts";
import type { Services } from "../services.ts";

// A write that the site shows as done before anything is clicked.

/** Throws if another page of the site says otherwise. */
export async function checkDone({ log }: Services, viewer: Viewer, intent: Intent): Promise<void> {
  const quiet = { progress: () => undefined, debug: (message: string) => log.debug(message), warn: () => undefined };
  await kindOf(intent.verb).checkDone?.(
    { viewer, log: quiet, mode: "recipe", model: undefined, words: NO_WORDS },
    intent,
  );
}

/** It has been done by other means, so this action never runs. */
export function closeAsDone({ book }: Services, id: string, evidence: string): Promise<WriteResult> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(Object.assign(action, { evidence }), "CANCELLED");
    return { ...resultOf(action), status: "ALREADY_DONE", evidence, error: undefined };
  });
}
