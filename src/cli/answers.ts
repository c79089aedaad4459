import { writeFileSync } from "node:fs";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { parseAnswer, similarAnswer } from "../jobs/answers.ts";
import { answersFromText, answersToText } from "../jobs/answers-file.ts";
import { answersRow, questionKey } from "../linkedin/application.ts";
import type { Invocation } from "./invocation.ts";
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
  const given = answersFromText(await readText(path, signal), path);
  const { added, changed, unchanged } = await (await openApp()).answers.set(given, true);
  return saying({ added, changed, unchanged }, `${added} added, ${changed} changed, ${unchanged} unchanged.`);
}

export async function exportFile({ openApp }: Invocation, path: string | undefined): Promise<Report> {
  const answers = await (await openApp()).answers.list();
  if (path === undefined || path === "-") return { json: { answers }, file: () => answersToText(answers) };
  try {
    // A file that is there may hold edits that were never imported.
    writeFileSync(path, answersToText(answers), { mode: 0o600, flag: "wx" });
  } catch (error) {
    const cause =
      systemCodeOf(error) === "EEXIST" ? "exists, and was left as it is" : `cannot be written: ${reasonOf(error)}`;
    throw new AppError(
      "INVALID_INPUT",
      `${path} ${cause}.`,
      "Give another name, or redirect: linkedin answers export > FILE",
    );
  }
  return saying({ answers, path }, `Wrote ${answers.length} answers to ${path}.`);
}
