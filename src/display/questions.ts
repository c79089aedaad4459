import type { Question } from "../agent/form.ts";
import type { Layout } from "./layout.ts";

const MAX_OPTIONS_SHOWN = 15;

function uploadHint({ takes }: Question): string {
  const flag = takes === "letter" ? "--cover-letter" : "--cv";
  return takes
    ? `To upload one, run the command with ${flag} FILE.`
    : "Only a CV or a cover letter can be uploaded from here.";
}

/** Without its options, which a prompt lists. */
export function drawQuestion(question: Question, layout: Layout): string {
  const { label, problem, kind } = question;
  const notes = [problem, kind === "file" && uploadHint(question)].flatMap((note) =>
    note ? layout.wrap(note, 2) : [],
  );
  return [...layout.wrap(label, 2).map(layout.colours.bold), ...notes].map((line) => `  ${line}`).join("\n");
}

function drawOptions({ options, several }: Question, layout: Layout): string[] {
  const shown = options.slice(0, MAX_OPTIONS_SHOWN).map((option) => `- ${option}`);
  if (options.length > shown.length) shown.push(`and ${options.length - shown.length} more`);
  if (several && options.length > 1) shown.push("Several may be given, with ; between them.");
  return shown.flatMap((line) => layout.wrap(line, 4)).map((line) => `    ${line}`);
}

export function drawQuestions(questions: Question[], layout: Layout): string {
  return questions.flatMap((question) => [drawQuestion(question, layout), ...drawOptions(question, layout)]).join("\n");
}
