import type { Services } from "./actions/services.ts";
import { wordSources } from "./actions/words.ts";
import { noModel } from "./agent/planner.ts";
import { NO_WORDS, type ReadingWords } from "./linkedin/reading/read-page.ts";
import { Site, type Surroundings } from "./linkedin/session/site.ts";
import { learningWhileReading } from "./linkedin/words/while-reading.ts";
import { createModel } from "./model/model.ts";
import type { Usage } from "./model/types.ts";
import { type Home, homeOf } from "./records/records.ts";

export interface App extends Services, Home {
  /** What has been asked of the model so far. */
  usage: Usage;
}

/** Wires the services from the configuration. Nothing is started or written. */
export function createApp(surroundings: Surroundings): App {
  const { config, log, signal } = surroundings;
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  const model = config.model && createModel(config.model, { usage, log, signal });
  const site = new Site(surroundings);
  const app: App = {
    ...homeOf(surroundings),
    usage,
    model,
    site,
    passkeys: site.passkeys,
    log,
    read(mode, work) {
      if (mode === "model" && !model) throw noModel();
      return site.visit((viewer) => {
        const read = (words: ReadingWords): ReturnType<typeof work> => work({ viewer, log, mode, model, words });
        // A model that reads the page itself needs no words.
        return mode === "model" ? read(NO_WORDS) : learningWhileReading(viewer, wordSources(app, mode), read);
      });
    },
  };
  return app;
}
