import type { PlannerMode } from "../agent/planner.ts";
import { type Snapshot } from "../agent/snapshot.ts";
import type { Viewer } from "../agent/viewer.ts";
import { howToAddModel } from "../config.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { Model } from "../model/types.ts";

/** What reading a page needs. */
export interface Reading {
  viewer: Viewer;
  log: Log;
  mode: PlannerMode;
  model: Model | undefined;
}

/** Reads the open page by its structure, and failing that, or if the user asks, by the model. Never by a guess. */
export async function readPage<T>(
  { viewer, log, mode, model }: Reading,
  what: string,
  readers: { structural(page: Snapshot): T | undefined; byModel(model: Model, page: Snapshot): Promise<T | undefined> },
): Promise<T> {
  const early = await viewer.until((page) => readers.structural(page));
  const page = await viewer.settled();
  let value = mode === "model" ? undefined : (readers.structural(page) ?? early);
  if (value === undefined && model && mode !== "recipe") {
    log.progress("Asking the model to read the page");
    try {
      value = await readers.byModel(model, page);
    } catch (error) {
      if (mode === "model" || !(error instanceof AppError)) throw error;
      log.warn(`${error.message} ${error.hint}`);
    }
  }
  if (value !== undefined) return value;
  if (mode === "model")
    throw new AppError(
      "LINKEDIN_CHANGED",
      `${what} could not be read: the model gave nothing that is on the page.`,
      "Try again, or leave out --planner model.",
    );
  throw new AppError(
    "LINKEDIN_CHANGED",
    `${what} could not be read: the page is not in a form that this version knows.`,
    `${model ? "" : `A model may be able to read it. ${howToAddModel()} `}To report it, run \`linkedin doctor --live\`.`,
  );
}
