import { ActionBook } from "../actions/book.ts";
import type { Services } from "../actions/services.ts";
import type { Surroundings } from "../linkedin/session/site.ts";
import { SiteAccess } from "../linkedin/session/site-access.ts";
import type { Config, Settings } from "../settings/config.ts";
import { AnswerBook } from "./applications/answers.ts";
import { ContactBook } from "./people/contacts.ts";
import { LinkBook } from "./people/links.ts";
import { SearchBook } from "./tracker/saved-searches.ts";
import { Tracker } from "./tracker/tracker.ts";

/** What is kept on this computer. */
export interface Records {
  book: ActionBook;
  tracker: Tracker;
  answers: AnswerBook;
  contacts: ContactBook;
  searches: SearchBook;
  links: LinkBook;
}

/** What it takes to read a page, and to note in the records what it showed. */
export type RecordsWithSite = Records & Pick<Services, "read">;

/** All that a command needs which loads no page. */
export interface Home extends Records {
  config: Config;
  settings: Settings;
  access: SiteAccess;
  signal: AbortSignal;
}

/** Nothing is read or written yet. This loads none of the code that works on pages, so such a command starts sooner. */
export function homeOf({ config, purpose, log, signal, storesNothing }: Surroundings): Home {
  const folder = { path: config.stateDir, purpose };
  const book = new ActionBook(folder, log, storesNothing);
  const records = { ...folder, inMemory: storesNothing };
  return {
    config,
    settings: config.settings,
    signal,
    access: new SiteAccess(folder, !config.practiceOrigin),
    book,
    tracker: new Tracker(records, book),
    answers: new AnswerBook(folder),
    contacts: new ContactBook(records),
    searches: new SearchBook(records),
    links: new LinkBook(records),
  };
}
