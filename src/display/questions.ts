import type { Question } from "../agent/form.ts";
import type { Layout } from "./layout.ts";

const MAX_OPTIONS_SHOWN = 15;

/** Options that are numbers themselves are not numbered, so that "2" can mean only one thing. */
export function isNumbered({ options }: Question): boolean {
  return options.length <= MAX_OPTIONS_SHOWN && !options.some((option) => /^\s*\d/.test(option));
}

export function drawOptions(options: string[], layout: Layout, numbered: boolean): string[] {
  const shown = options.slice(0, MAX_OPTIONS_SHOWN).map((option, at) => `${numbered ? `${at + 1}.` : "-"} ${option}`);
  const more = options.length > shown.length ? [`and ${options.length - shown.length} more`] : [];
  return [...shown, ...more].flatMap((line) => layout.wrap(line, 4)).map((line) => `    ${line}`);
}

function uploadHint({ takes }: Question): string {
  const flag = takes === "letter" ? "--cover-letter" : "--cv";
  return takes
    ? `To upload one, run the command with ${flag} FILE.`
    : "Only a CV or a cover letter can be uploaded from here.";
}

export function drawQuestion(question: Question, layout: Layout, numbered: boolean): string {
  const { label, options, problem, several, kind } = question;
  const notes = [
    problem,
    several && options.length > 1 && "Several may be given, with ; between them.",
    kind === "file" && uploadHint(question),
  ].flatMap((note) => (note ? layout.wrap(note, 2) : []));
  const lines = [...layout.wrap(label, 2).map(layout.colours.bold), ...notes].map((line) => `  ${line}`);
  return [...lines, ...drawOptions(options, layout, numbered)].join("\n");
}

export function drawQuestions(questions: Question[], layout: Layout): string {
  return questions.map((question) => drawQuestion(question, layout, false)).join("\n");
}
