import { ActionBook } from "./actions/book.ts";
import type { Services } from "./actions/services.ts";
import { wordSources } from "./actions/words.ts";
import { noModel } from "./agent/planner.ts";
import type { Config } from "./config.ts";
import { Site, type Surroundings } from "./linkedin/site.ts";
import { learningWhileReading } from "./linkedin/words/read-learner.ts";
import { createModel } from "./model/model.ts";
import type { Usage } from "./model/types.ts";
import { AnswerBook } from "./records/answers.ts";
import { ContactBook } from "./records/contacts.ts";
import { LinkBook } from "./records/links.ts";
import type { Records } from "./records/records.ts";
import { SearchBook } from "./records/saved-searches.ts";
import { Tracker } from "./records/tracker.ts";

export interface App extends Services, Records {
  config: Config;
  /** What has been asked of the model so far. */
  usage: Usage;
}

/** Wires the services from the configuration. Nothing is started or written. */
export function createApp(surroundings: Surroundings): App {
  const { config, purpose, log, signal } = surroundings;
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  const model = config.model && createModel(config.model, { usage, log, signal });
  const site = new Site(surroundings);
  const folder = { path: config.stateDir, purpose };
  const book = new ActionBook(folder, log);
  const app: App = {
    config,
    settings: config.settings,
    usage,
    model,
    site,
    passkeys: site.passkeys,
    book,
    tracker: new Tracker(folder, book),
    answers: new AnswerBook(folder),
    contacts: new ContactBook(folder),
    searches: new SearchBook(folder),
    links: new LinkBook(folder),
    log,
    signal,
    read(mode, work) {
      if (mode === "model" && !model) throw noModel();
      return site.visit((viewer) => {
        const read = (): ReturnType<typeof work> => work({ viewer, log, mode, model });
        // A model that reads the page itself needs no words.
        return mode === "model" ? read() : learningWhileReading(viewer, wordSources(app, mode), read);
      });
    },
  };
  return app;
}
