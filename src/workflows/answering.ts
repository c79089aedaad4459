import type { WriteResult } from "../actions/result.ts";
import type { Questioner, Services } from "../actions/services.ts";
import type { Question } from "../agent/form.ts";
import type { Party } from "../agent/task.ts";
import { type AppError, toAppError } from "../errors.ts";
import type { Answer } from "../linkedin/applying/application.ts";
import { stillOpen } from "../records/applications/job-answers.ts";
import type { Records } from "../records/records.ts";
import { prepareAgain } from "./prepare-again.ts";

/** Puts questions to the human where they are, and yields each answer once it is stored. */
export type AskEach = (job: Party, questions: Question[]) => AsyncIterable<Answer>;

/** A file can be chosen from a list, but not uploaded. */
function canBeAnswered({ kind, options, label }: Question): boolean {
  return Boolean(label) && (kind !== "file" || options.length > 0);
}

/** The human's answers to the questions of one application, in a terminal or on the approval page. */
export class Answering implements Questioner {
  /** What ended the asking, if the user did not: an interruption, or a store that cannot be written. */
  private failure: AppError | undefined;
  private hasStopped = false;
  private hasNewAnswers = false;
  private readonly services: Services & Records;
  private readonly askEach: AskEach;

  constructor(services: Services & Records, askEach: AskEach) {
    this.services = services;
    this.askEach = askEach;
  }

  async ask(job: Party, questions: Question[]): Promise<Answer[]> {
    const given: Answer[] = [];
    try {
      if (questions.every(canBeAnswered)) for await (const answer of this.askEach(job, questions)) given.push(answer);
    } catch (error) {
      this.failure = toAppError(error);
    }
    this.hasNewAnswers ||= given.length > 0;
    this.hasStopped = given.length < questions.length;
    if (!this.hasStopped) this.services.log.progress("Filling the form");
    return given;
  }

  /** Throws what ended the asking. That says that nothing was sent, so it never hides a result that says otherwise. */
  unlessFailed(result: WriteResult): WriteResult {
    if (this.failure && result.status !== "COMPLETED" && result.status !== "OUTCOME_UNKNOWN") throw this.failure;
    return result;
  }

  /** Asks the questions at which a form has ended. If new answers make it worth filling again, that is prepared. */
  async refillAfter({ actionId, status, intent, subject, questions }: WriteResult): Promise<WriteResult | undefined> {
    if (!actionId || !(questions || (status === "EXPIRED" && intent.verb === "fill"))) return undefined;
    const ended = await this.services.book.find(actionId);
    if (ended.nextId) return undefined;
    if (questions && !this.hasStopped) {
      const open = await stillOpen(this.services.answers, subject.url, questions);
      if (open.length > 0) await this.ask(subject, open);
      else this.hasNewAnswers = true;
    }
    if (this.hasStopped || !this.hasNewAnswers) return undefined;
    this.hasNewAnswers = false;
    return prepareAgain(this.services, ended);
  }
}
