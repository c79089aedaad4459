import type { Questioner } from "../actions/services.ts";
import { OPTION_SEPARATOR, type Question } from "../agent/form.ts";
import type { Party } from "../agent/task.ts";
import type { App } from "../app.ts";
import { Layout } from "../display/layout.ts";
import { drawQuestion } from "../display/questions.ts";
import { type AppError, toAppError } from "../errors.ts";
import { type Answer, questionKey } from "../linkedin/applying/application.ts";
import { jobIdOf } from "../linkedin/urls.ts";
import { fold } from "../page/page-text.ts";
import { type AnswerBook, parseAnswer, similarAnswer } from "../records/applications/answers.ts";
import { belongsToJob } from "../records/applications/job-answers.ts";
import { visible } from "../text/visible.ts";
import type { Invocation } from "./invocation.ts";
import type { Terminal } from "./terminal.ts";

const ASK = "Your answer (Enter alone stops)";
const STOP = "Stop here";
const MAX_NUMBERED = 15;

/** Asks for a line that can be stored as an answer. */
function typeAnswer(terminal: Terminal, label: string): Promise<string> {
  return terminal.ask(ASK, (typed) => {
    try {
      if (typed.trim()) parseAnswer(label, typed);
      return true;
    } catch (error) {
      const { message, hint } = toAppError(error);
      return visible(`${message} ${hint}`);
    }
  });
}

/** The options that hold `typed`: the one that it names whole first, and then those that start with it. */
function optionsHolding(options: string[], typed: string): string[] {
  const part = fold(typed);
  const rank = (option: string): number => (fold(option) === part ? 0 : fold(option).startsWith(part) ? 1 : 2);
  return options.filter((option) => fold(option).includes(part)).sort((a, b) => rank(a) - rank(b));
}

const choicesOf = (options: string[]): { name: string; value: string }[] =>
  options.map((value) => ({ name: visible(value), value }));

/** Asks with the prompt that fits the field. Gives nothing, or a blank, if the user stops. */
async function promptFor(terminal: Terminal, { label, kind, options, several }: Question): Promise<string | undefined> {
  if (options.length === 0) return typeAnswer(terminal, label);
  // A typeahead's options were only the suggestions for the last try.
  if (kind === "typeahead")
    return (await terminal.pick("Which suggestion?", options, "Type another")) ?? typeAnswer(terminal, label);
  if (several && options.length === 1)
    return terminal.pick(ASK, ["Yes", "No"], STOP, (answer) => (answer === "Yes" ? `Yes: ${options[0]}` : answer));
  if (several) {
    const ticked = await terminal.prompt(({ checkbox }, theme, context) =>
      checkbox({ message: ASK, choices: choicesOf(options), pageSize: MAX_NUMBERED, loop: false, theme }, context),
    );
    return ticked.join(OPTION_SEPARATOR);
  }
  // Options that are numbers themselves are not numbered, so that "2" can mean only one thing.
  if (options.length <= MAX_NUMBERED && !options.some((option) => /^\s*\d/.test(option)))
    return terminal.pick(ASK, options, STOP);
  const source = (typed = ""): ReturnType<typeof choicesOf> =>
    typed ? choicesOf(optionsHolding(options, typed)) : [{ name: STOP, value: "" }, ...choicesOf(options)];
  return terminal.prompt(({ search }, theme, context) =>
    search({ message: "Your answer (type to search)", source, theme }, context),
  );
}

function canBeTyped({ kind, options, label }: Question): boolean {
  return Boolean(label) && (kind !== "file" || options.length > 0);
}

async function askOne(terminal: Terminal, question: Question, known: Answer[]): Promise<Answer | undefined> {
  const layout = new Layout(process.stderr);
  const similar = similarAnswer(known, question.label);
  terminal.write(`\n${drawQuestion(question, layout)}`);
  if (similar) {
    const offer = `To the similar "${similar.question}" you answered: ${similar.answer}`;
    terminal.write(
      layout
        .wrap(offer, 2)
        .map((line) => `  ${layout.colours.dim(line)}`)
        .join("\n"),
    );
  }
  const answer = await promptFor(terminal, question);
  return answer?.trim() ? parseAnswer(question.label, answer) : undefined;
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
