import { cancelAction } from "../actions/decide.ts";
import { prepareAction } from "../actions/prepare.ts";
import type { App } from "../app.ts";
import { parseAnswer } from "../jobs/answers.ts";
import { type ApplyChoices, fillIntent, prepareApplication } from "../jobs/applying.ts";
import type { Mark } from "../jobs/status.ts";
import { type ListedJob, markJob } from "../jobs/tracking.ts";
import type { Answer } from "../linkedin/application.ts";
import { parseJob } from "../linkedin/pasted-links.ts";
import { parseIntent, type Verb } from "../linkedin/tasks/index.ts";
import { type ActionView, viewOfAction, viewOfResult } from "./action-view.ts";

/** All that a PREPARE tool can do. It changes only local state. */
export class PreparePorts {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  markJob(link: string, mark: Mark, note: string | undefined): Promise<ListedJob> {
    return markJob(this.#app.tracker, parseJob(link), mark, note);
  }

  async prepare(verb: Verb, subject: string, text?: string, again = false): Promise<ActionView> {
    const intent = parseIntent(verb, subject, text);
    return viewOfResult(await prepareAction(this.#app, { intent, again, dryRun: false, mode: "auto" }));
  }

  async prepareApplication(job: string, choices: ApplyChoices): Promise<ActionView> {
    const intent = await fillIntent(this.#app, job, choices);
    return viewOfResult(await prepareApplication(this.#app, { intent, again: false, dryRun: false, mode: "auto" }));
  }

  /** It is marked, so that every preview shows the user where it came from. */
  async answer(question: string, text: string): Promise<Answer> {
    const answer = { ...parseAnswer(question, text), viaMcp: true as const };
    await this.#app.answers.set([answer], true);
    return answer;
  }

  async cancel(id: string): Promise<ActionView> {
    return viewOfAction(await cancelAction(this.#app.book, id));
  }
}
