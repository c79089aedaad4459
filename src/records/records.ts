import type { ActionBook } from "../actions/book.ts";
import type { Services } from "../actions/services.ts";
import type { AnswerBook } from "./answers.ts";
import type { ContactBook } from "./contacts.ts";
import type { LinkBook } from "./links.ts";
import type { SearchBook } from "./saved-searches.ts";
import type { Tracker } from "./tracker.ts";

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
export type Reader = Records & Pick<Services, "read">;
