import { OPTION_SEPARATOR, type Question } from "../agent/form.ts";
import type { Party } from "../agent/task.ts";
import { Layout } from "../display/layout.ts";
import { drawQuestion } from "../display/questions.ts";
import { toAppError } from "../errors.ts";
import { type Answer } from "../linkedin/applying/application.ts";
import { fold } from "../page/page-text.ts";
import { type AnswerBook, parseAnswer, similarAnswer } from "../records/applications/answers.ts";
import { belongsToJob, keepAnswer } from "../records/applications/job-answers.ts";
import { visible } from "../text/visible.ts";
import type { AskEach } from "../workflows/answering.ts";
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

export async function askOne(terminal: Terminal, question: Question, known: Answer[]): Promise<Answer | undefined> {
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

/** Stores an answer for the job at once, so that nothing typed is lost, and then asks whether it is for others too. */
export async function keep(
  terminal: Terminal,
  book: AnswerBook,
  job: Party,
  question: Question,
  answer: Answer,
): Promise<void> {
  await keepAnswer(book, job.url, answer, false);
  if (belongsToJob(answer, question, job.description)) return terminal.write("  Kept for this job alone.");
  if (await terminal.askYesNo("Remember it for other applications?")) await keepAnswer(book, job.url, answer, true);
}

/** Asks a form's open questions one after another. */
export function askingInTerminal(terminal: Terminal, book: AnswerBook): AskEach {
  let isFirst = true;
  return async function* (job, questions) {
    terminal.approvalServer?.progress("The form has a question. Answer it in the terminal");
    if (isFirst) terminal.write("The form needs your answers. Nothing has been submitted.");
    isFirst = false;
    for (const question of questions) {
      const answer = await askOne(terminal, question, await book.list());
      if (!answer) return;
      await keep(terminal, book, job, question, answer);
      yield answer;
    }
  };
}
