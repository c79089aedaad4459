import type { Question } from "../agent/form.ts";
import type { PlannerMode } from "../agent/planner.ts";
import type { Party } from "../agent/task.ts";
import type { Passkeys } from "../approval/passkeys.ts";
import type { Answer } from "../linkedin/applying/application.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import type { Site } from "../linkedin/session/site.ts";
import type { Human } from "../linkedin/words/learner.ts";
import type { Model } from "../model/types.ts";
import type { Settings } from "../settings/config.ts";
import type { Log } from "../system/log.ts";
import type { ActionBook } from "./book.ts";

/** Puts the questions of a job's form to the human. It gives the answers until they stop, and never throws. */
export interface Questioner {
  ask(job: Party, questions: Question[]): Promise<Answer[]>;
}

/** What an action's life needs. */
export interface Services {
  book: ActionBook;
  site: Site;
  passkeys: Passkeys;
  model: Model | undefined;
  /** Set by a command, which may ask the user about new words. */
  human?: Human;
  settings: Settings;
  log: Log;
  signal: AbortSignal;
  /** Set where the human can answer a form's questions. */
  questioner?: Questioner;
  /** Called just before the marker is stored. From then on, stopping would only leave the outcome unknown. */
  onMarker?: () => void;
  /** Runs `work`, which only reads, in the browser. */
  read: <T>(mode: PlannerMode, work: (context: ReadContext) => Promise<T>) => Promise<T>;
}
