import { AppError } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { howToAddModel } from "../../settings/config.ts";
import { type Advice, flag, say } from "../../text/advice.ts";
import { askModel, type ReadContext } from "./read-page.ts";

/** Waits for what `read` looks for, and reads again once the page's missing words have been learned. */
export async function untilUnderstood<T>(
  viewer: Viewer,
  read: (page: Snapshot) => T | undefined,
): Promise<T | undefined> {
  const early = await viewer.until(read);
  const page = await viewer.words?.learn?.("open", await viewer.settled());
  return (page && read(page)) ?? early;
}

/** Reads the open page by its structure, and failing that, or if the user asks, by the model. Never by a guess. */
export async function readPage<T>(
  context: ReadContext,
  what: string,
  readers: { structural(page: Snapshot): T | undefined; byModel(model: Model, page: Snapshot): Promise<T | undefined> },
): Promise<T> {
  const { viewer, mode } = context;
  const early = await viewer.until((page) => readers.structural(page));
  const settled = await viewer.settled();
  const page = (await viewer.words?.learn?.("open", settled)) ?? settled;
  const value =
    (mode === "model" ? undefined : (readers.structural(page) ?? early)) ??
    (await askModel(context, (model) => readers.byModel(model, page)));
  if (value === undefined) throw notUnderstood(context, what);
  return value;
}

export function notUnderstood({ mode, model }: ReadContext, what: string): AppError {
  if (mode === "model")
    return new AppError(
      "LINKEDIN_CHANGED",
      `${what} could not be read: the model gave nothing that is on the page.`,
      say`Try again, or leave out ${flag("--planner", "model")}.`,
    );
  if (model) return unknownForm(what, "Try again, or open it in your own browser.");
  return unknownForm(what, `A model may be able to read it. ${howToAddModel()}`);
}

export function unknownForm(what: string, hint: Advice): AppError {
  const message = `${what} could not be read: the page is not in a form that this version knows.`;
  return new AppError("LINKEDIN_CHANGED", message, hint);
}
