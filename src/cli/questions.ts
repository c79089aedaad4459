import { OPTION_SEPARATOR, type Question } from "../agent/form.ts";
import { optionNamed, optionsNamed, yesOrNo } from "../agent/options.ts";
import { Layout } from "../display/layout.ts";
import { drawOptions, drawQuestion, isNumbered } from "../display/questions.ts";
import type { Answer } from "../linkedin/application.ts";
import { fold } from "../page/page-text.ts";
import { type AnswerBook, parseAnswer, similarAnswer } from "../records/answers.ts";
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
    if (answer !== undefined) return parseAnswer(question.label, answer);
    const near = question.options.filter((option) => fold(option).includes(fold(typed)));
    terminal.write(
      ["  That is not one of its options. Type one whole.", ...drawOptions(near, layout, false)].join("\n"),
    );
  }
}

/** Asks a form's open questions, and stores the answers that the user wants kept. None if they stop. */
export async function askQuestions(
  terminal: Terminal,
  book: AnswerBook,
  questions: Question[],
): Promise<Answer[] | undefined> {
  if (questions.some(({ kind, options, label }) => !label || (kind === "file" && options.length === 0)))
    return undefined;
  const given: Answer[] = [];
  terminal.write("The form needs your answers. Nothing has been submitted.");
  for (const question of questions) {
    const answer = await askOne(terminal, question, await book.list());
    if (!answer) return undefined;
    if (await terminal.askYesNo("Remember it for other applications?")) await book.set([answer]);
    given.push(answer);
  }
  return given;
}
