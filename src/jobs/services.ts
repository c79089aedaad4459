import type { PeopleServices } from "../people/services.ts";
import type { AnswerBook } from "./answers.ts";
import type { Tracker } from "./tracker.ts";

export interface JobServices extends PeopleServices {
  tracker: Tracker;
  answers: AnswerBook;
}
