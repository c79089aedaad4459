import type { Interview, Question } from "../../agent/form.ts";
import type { Party } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { questionKey } from "../../linkedin/applying/application.ts";
import type { Site } from "../../linkedin/session/site.ts";
import type { Questioner } from "../services.ts";

/** Writing an answer takes longer than reading a preview. */
const STANDING_MS = 30 * 60_000;

/** The page was closed while the human was answering a form's question. The terminal still asks it. */
export class PageGivenUp extends AppError {
  /** The questions that the human leaves unanswered. */
  readonly left: Promise<Question[]>;

  constructor(left: Promise<Question[]>) {
    super("BROWSER_BUSY", "The form was closed while a question waited.", "Try again.");
    this.left = left;
  }
}

/** The answers given during one action. They outlast its page, so the form can be filled again from them. */
export function interviewFor(job: Party, questioner: Questioner, site: Site): Interview {
  const answers = new Map<string, string>();
  const askAll = async (questions: Question[]): Promise<Question[]> => {
    const given = await questioner.ask(job, questions);
    for (const { question, answer } of given) answers.set(questionKey(question), answer);
    return questions.slice(given.length);
  };
  return {
    answerTo: ({ label }) => answers.get(questionKey(label)),
    async ask(questions) {
      const left = askAll(questions);
      if (await site.standUntil(left, STANDING_MS)) return left;
      throw new PageGivenUp(left);
    },
  };
}
