import type { PlannerMode } from "../agent/planner.ts";
import type { Passkeys } from "../approval/passkeys.ts";
import type { Settings } from "../config.ts";
import type { Reading } from "../linkedin/reads/reading.ts";
import type { Site } from "../linkedin/site.ts";
import type { Log } from "../log.ts";
import type { Model } from "../model/types.ts";
import type { ActionBook } from "./book.ts";

/** What an action's life needs. */
export interface Services {
  book: ActionBook;
  site: Site;
  passkeys: Passkeys;
  model: Model | undefined;
  settings: Settings;
  log: Log;
  signal: AbortSignal;
  /** Called just before the marker is stored. From then on, stopping would only leave the outcome unknown. */
  onMarker?(): void;
  /** Runs `work`, which only reads, in the browser. */
  read<T>(mode: PlannerMode, work: (reading: Reading) => Promise<T>): Promise<T>;
}
