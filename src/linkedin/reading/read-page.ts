import type { PlannerMode } from "../../agent/planner.ts";
import { AppError } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import { type Gathered, gather } from "../../page/gather.ts";
import { linesOf } from "../../page/page-text.ts";
import { type Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { howToAddModel } from "../../settings/config.ts";
import type { Log } from "../../system/log.ts";
import { type Advice, flag, say } from "../../text/advice.ts";
import { capitalised } from "../../text/phrases.ts";
import { type Failure, type Miss, type Reader, type Reading, runReader, valueOn } from "./reader.ts";
import { mainOf } from "./regions.ts";

/** How a read comes by the words that its reader misses. */
export interface ReadingWords {
  /** Asks for them. If it has waited or asked, it gives the page anew. */
  learn(reader: Reader<unknown>, page: Snapshot): Promise<Snapshot | undefined>;
  /** The misses that leave the result in doubt, since nobody has looked at their labels. The user is warned of these. */
  doubts(reader: Reader<unknown>, page: Snapshot): Miss[];
}

export const NO_WORDS: ReadingWords = { learn: async () => undefined, doubts: () => [] };

/** What reading a page needs. */
export interface ReadContext {
  viewer: Viewer;
  log: Log;
  mode: PlannerMode;
  model: Model | undefined;
  words: ReadingWords;
}

/** Nothing where no model may be asked. A model that fails is only a warning, unless the user asked for it. */
export async function askModel<T>(
  { log, mode, model }: ReadContext,
  work: (model: Model) => Promise<T>,
): Promise<T | undefined> {
  if (!model || mode === "recipe") return undefined;
  log.progress("Asking the model to read the page");
  try {
    return await work(model);
  } catch (error) {
    if (mode === "model" || !(error instanceof AppError)) throw error;
    log.warn([error.message, error.advice]);
    return undefined;
  }
}

/** Scrolls until the page has nothing more to load, or `isEnough`. */
export function scrollThrough(
  viewer: Viewer,
  isEnough = (_page: Snapshot): boolean => false,
  learn?: (page: Snapshot) => Promise<unknown>,
): Promise<Gathered<string>> {
  let isDone = false;
  return gather(viewer, {
    read(page) {
      // A section can show its heading before its entries have come.
      isDone = isEnough(page) && !viewer.tab.traffic.isLoading;
      return { rows: linesOf(mainOf(page)).map(({ text }) => text.replace(/\d+/g, "0")) };
    },
    key: (line) => line,
    isEnough: () => isDone,
    learn,
  });
}

/** Waits for the reader to find something, and reads again once the page has settled and its missing words are learned. */
export async function awaitReading<T>(
  { viewer, words }: ReadContext,
  reader: Reader<T>,
): Promise<{ reading: Reading<T>; page: Snapshot }> {
  const early = await viewer.until((seen) => (valueOn(reader, seen) === undefined ? undefined : seen));
  const settled = await viewer.settled();
  const latest = (await words.learn(reader, settled)) ?? settled;
  const page = early && runReader(reader, latest).failure?.why === "absent" ? early : latest;
  return { reading: runReader(reader, page), page };
}

/** Reads the open page by its structure. Where that is absent, or if the user asks, a model does. Never a guess. */
export async function readPage<T>(
  context: ReadContext,
  reader: Reader<T>,
): Promise<{ value: T; reading: Reading<T>; page: Snapshot }> {
  const { reading, page } = await awaitReading(context, reader);
  const { byModel } = reader;
  const asksModel = byModel && (context.mode === "model" || reading.failure?.why === "absent");
  const value = asksModel ? await askModel(context, (model) => byModel(model, page)) : reading.value;
  if (value === undefined) throw notUnderstood(context, reader, reading.failure, byModel !== undefined);
  context.words.doubts(reader, page);
  return { value, reading, page };
}

export function notUnderstood(
  { mode, model, viewer }: ReadContext,
  { about }: Pick<Reader<unknown>, "about">,
  failure: Failure | undefined,
  modelMayRead: boolean,
): AppError {
  const error = (reason: string, advice: Advice): AppError =>
    new AppError("LINKEDIN_CHANGED", `${capitalised(about)} could not be read: ${reason}.`, advice);
  if (modelMayRead && mode === "model")
    return error(
      "the model gave nothing that is on the page",
      say`Try again, or leave out ${flag("--planner", "model")}.`,
    );
  const needsModel = modelMayRead && !model && failure?.why === "absent";
  return error(
    failure?.reason ?? "the page is not in a form that this version knows",
    needsModel
      ? `A model may be able to read it. ${howToAddModel()}`
      : `Try again, or open ${viewer.tab.url} in your own browser.`,
  );
}
