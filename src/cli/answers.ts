import { AppError } from "../errors.ts";
import { parseAnswer, similarAnswer } from "../jobs/answers.ts";
import { answersFromText, answersToText, MAX_FILE_MEGABYTES } from "../jobs/answers-file.ts";
import { answersRow, questionKey } from "../linkedin/application.ts";
import { exportReport } from "./export-file.ts";
import type { Invocation } from "./invocation.ts";
import type { ExportOptions } from "./options.ts";
import { drawRows } from "./preview.ts";
import { type Report, saying } from "./report.ts";
import { readText } from "./write.ts";

export async function set({ openApp }: Invocation, question: string, text: string): Promise<Report> {
  const answer = parseAnswer(question, text);
  const { changed } = await (await openApp()).answers.set([answer]);
  return saying({ answer }, `${changed ? "Changed" : "Stored"} the answer to "${answer.question}".`);
}

export async function list({ openApp }: Invocation): Promise<Report> {
  const answers = await (await openApp()).answers.list();
  return answers.length > 0
    ? { json: { answers }, text: (layout) => drawRows([answersRow(answers)], layout) }
    : saying({ answers }, "No answers are stored. `linkedin jobs apply` asks for those that it needs.");
}

export async function remove({ openApp }: Invocation, question: string): Promise<Report> {
  const { answers } = await openApp();
  const [removed] = await answers.remove((answer) => questionKey(answer.question) === questionKey(question));
  if (removed) return saying({ removed }, `Removed the answer to "${removed.question}".`);
  const similar = similarAnswer(await answers.list(), question);
  throw new AppError(
    "NOT_FOUND",
    "No answer to that question is stored.",
    similar ? `Did you mean "${similar.question}"?` : "See `linkedin answers list`.",
  );
}

export async function importFile({ openApp, signal }: Invocation, path: string): Promise<Report> {
  const given = answersFromText(await readText(path, signal, MAX_FILE_MEGABYTES), path);
  const { added, changed, unchanged } = await (await openApp()).answers.set(given, true);
  return saying({ added, changed, unchanged }, `${added} added, ${changed} changed, ${unchanged} unchanged.`);
}

export async function exportFile(
  { openApp }: Invocation,
  file: string | undefined,
  { output = file, force }: ExportOptions,
): Promise<Report> {
  if (file !== undefined && file !== output)
    throw new AppError("INVALID_INPUT", "Two files are named.", "Give only the one after --output.");
  const answers = await (await openApp()).answers.list();
  return exportReport({ json: { answers }, file: () => answersToText(answers) }, `${answers.length} answers`, {
    output,
    force,
  });
}
