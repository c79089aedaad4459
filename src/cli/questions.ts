import type { Questioner } from "../actions/services.ts";
import { OPTION_SEPARATOR, type Question } from "../agent/form.ts";
import { optionNamed, optionsNamed, yesOrNo } from "../agent/options.ts";
import type { Party } from "../agent/task.ts";
import type { App } from "../app.ts";
import { Layout } from "../display/layout.ts";
import { drawOptions, drawQuestion, isNumbered } from "../display/questions.ts";
import { AppError, toAppError } from "../errors.ts";
import { type Answer, questionKey } from "../linkedin/applying/application.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import { fold } from "../page/page-text.ts";
import { type AnswerBook, parseAnswer, similarAnswer } from "../records/applications/answers.ts";
import { belongsToJob } from "../records/applications/job-answers.ts";
import type { Invocation } from "./invocation.ts";
import type { Terminal } from "./terminal.ts";

/** The answer that `typed` stands for. None if the question has options and it names none of them. */
function meant(typed: string, question: Question): string | undefined {
  const { options, several, kind } = question;
  if (options.length === 0) return typed;
  if (kind === "checkbox" && (!several || options.length === 1) && yesOrNo(typed) !== undefined)
    return yesOrNo(typed) ? "Yes" : "No";
  const byNumber =
    isNumbered(question) && /^[\d\s,;]+$/.test(typed) && typed.match(/\d+/g)?.map((digits) => Number(digits) - 1);
  const places = byNumber || (several ? optionsNamed(options, typed) : [optionNamed(options, typed) ?? -1]) || [];
  const chosen = places.flatMap((place) => options[place] ?? []);
  if (chosen.length > 0 && chosen.length === places.length && (several || chosen.length === 1))
    return chosen.join(OPTION_SEPARATOR);
  // A typeahead's options were only the suggestions for the last try.
  return kind === "typeahead" && !byNumber ? typed : undefined;
}

function canBeTyped({ kind, options, label }: Question): boolean {
  return Boolean(label) && (kind !== "file" || options.length > 0);
}

async function askOne(terminal: Terminal, question: Question, known: Answer[]): Promise<Answer | undefined> {
  const layout = new Layout(process.stderr);
  const similar = similarAnswer(known, question.label);
  terminal.write(`\n${drawQuestion(question, layout, isNumbered(question))}`);
  if (similar) {
    const offer = `To the similar "${similar.question}" you answered: ${similar.answer}`;
    terminal.write(
      layout
        .wrap(offer, 2)
        .map((line) => `  ${layout.colours.dim(line)}`)
        .join("\n"),
    );
  }
  for (;;) {
    const typed = await terminal.ask("Your answer (Enter alone stops)");
    if (!typed.trim()) return undefined;
    const answer = meant(typed, question);
    try {
      if (answer !== undefined) return parseAnswer(question.label, answer);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      terminal.write(layout.sentence(`${error.message} ${error.hint}`));
      continue;
    }
    const near = question.options.filter((option) => fold(option).includes(fold(typed)));
    terminal.write(
      ["  That is not one of its options. Type one whole.", ...drawOptions(near, layout, false)].join("\n"),
    );
  }
}

/** Asks a form's open questions. Each answer is stored as it is given, so that nothing typed is lost. */
export class TerminalQuestioner implements Questioner {
  /** Whether the user has left a question unanswered. */
  hasStopped = false;
  /** What ended the asking, if the user did not: an interruption, or a store that cannot be written. */
  failure: AppError | undefined;
  answered = 0;
  private readonly terminal: Terminal;
  private readonly book: AnswerBook;

  constructor(terminal: Terminal, book: AnswerBook) {
    this.terminal = terminal;
    this.book = book;
  }

  async ask(job: Party, questions: Question[]): Promise<Answer[]> {
    const given: Answer[] = [];
    try {
      if (questions.every(canBeTyped)) await this.askEach(job, questions, given);
    } catch (error) {
      this.failure = toAppError(error);
    }
    this.answered += given.length;
    this.hasStopped = given.length < questions.length;
    if (!this.hasStopped) this.terminal.progress("Filling the form");
    return given;
  }

  private async askEach(job: Party, questions: Question[], given: Answer[]): Promise<void> {
    const { terminal, book } = this;
    terminal.desk?.progress("The form has a question. Answer it in the terminal");
    if (this.answered === 0) terminal.write("The form needs your answers. Nothing has been submitted.");
    for (const question of questions) {
      const answer = await askOne(terminal, question, await book.list());
      if (!answer) return;
      await this.keep(job, question, answer);
      given.push(answer);
    }
  }

  private async keep(job: Party, question: Question, answer: Answer): Promise<void> {
    const { terminal, book } = this;
    const id = jobIdOf(job.url) ?? "";
    await book.set([{ ...answer, job: id }]);
    if (belongsToJob(answer, question, job.description)) return terminal.write("  Kept for this job alone.");
    if (!(await terminal.askYesNo("Remember it for other applications?"))) return;
    await book.set([answer]);
    await book.remove((own) => own.job === id && questionKey(own.question) === questionKey(answer.question));
  }
}

/** The services, with somebody to answer a form's questions if there is a terminal and no script reads the result. */
export function withQuestioner(
  app: App,
  { terminal, json, canAsk }: Invocation,
): App & { questioner?: TerminalQuestioner } {
  return { ...app, questioner: canAsk() && !json ? new TerminalQuestioner(terminal, app.answers) : undefined };
}
