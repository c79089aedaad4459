import { ActionBook } from "./actions/book.ts";
import type { Services } from "./actions/services.ts";
import { noModel, type PlannerMode } from "./agent/planner.ts";
import type { Config } from "./config.ts";
import type { Reading } from "./linkedin/reading.ts";
import { Site, type Surroundings } from "./linkedin/site.ts";
import { createModel } from "./model/model.ts";
import type { Usage } from "./model/types.ts";

export interface App extends Services {
  config: Config;
  /** What has been asked of the model so far. */
  usage: Usage;
  /** Runs `work`, which only reads, in the browser. */
  read<T>(mode: PlannerMode, work: (reading: Reading) => Promise<T>): Promise<T>;
}

/** Wires the services from the configuration. Nothing is started or written. */
export function createApp(surroundings: Surroundings): App {
  const { config, purpose, log, signal } = surroundings;
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  const model = config.model && createModel(config.model, { usage, log, signal });
  const site = new Site(surroundings);
  const book = new ActionBook({ path: config.stateDir, purpose }, log);
  return {
    config,
    settings: config.settings,
    usage,
    model,
    site,
    book,
    log,
    signal,
    read(mode, work) {
      if (mode === "model" && !model) throw noModel();
      return site.visit((viewer) => work({ viewer, log, mode, model }));
    },
  };
}
