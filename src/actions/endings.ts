import { NeedsInput } from "../agent/form.ts";
import type { AppError } from "../errors.ts";
import { type Action, isOpen, type Status } from "./action.ts";
import { resultOf, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";

// The ways in which executing ends.

/** Stores the outcome. If that fails the outcome is still told, and the marker keeps the store safe. */
export async function finish(
  { book }: Services,
  action: Action,
  status: Status,
  { evidence, error, sentBy }: Pick<Action, "evidence" | "sentBy"> & { error?: AppError },
): Promise<WriteResult> {
  const found = { evidence, sentBy, questions: error instanceof NeedsInput ? error.questions : undefined };
  await book.conclude(action.id, { status, error, found });
  return resultOf({ ...action, ...found, status }, error);
}

/** It has been done by other means, so this action never runs. */
export function closeAsDone({ book }: Services, id: string, evidence: string): Promise<WriteResult> {
  return book.change(({ get, move }) => {
    const action = get(id);
    if (isOpen(action)) move(Object.assign(action, { evidence }), "CANCELLED");
    return { ...resultOf(action), status: "ALREADY_DONE", evidence, error: undefined };
  });
}
