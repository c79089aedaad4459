import { AppError } from "../../errors.ts";
import type { Word } from "../../linkedin/vocabulary/lexicon.ts";
import { meaningOf } from "../../linkedin/vocabulary/meanings.ts";
import type { StoredWord } from "../../linkedin/words/word-book.ts";
import { fold } from "../../page/page-text.ts";
import { dayOf } from "../../system/local-time.ts";
import { counted } from "../../text/phrases.ts";
import { exportReport } from "../export-file.ts";
import type { Invocation } from "../invocation.ts";
import { confirmWords } from "../new-words.ts";
import { type Report, saying } from "../report.ts";
import { requireTerminal } from "../terminal.ts";

const howMany = ({ length }: Word[]): string => counted(length, "word");

function jsonOf({ term, label, language, source, learnedAt }: StoredWord): object {
  return { term, label, meaning: meaningOf(term), language, source, learnedAt };
}

export async function list({ openApp }: Invocation): Promise<Report> {
  const { words: book } = (await openApp()).site;
  const [words, waiting] = [await book.inUse(), await book.waiting()];
  return {
    json: { words: words.map(jsonOf), waiting: waiting.map(jsonOf) },
    text: (layout) =>
      [
        layout.list(
          ["Label", { whole: "Term" }, { whole: "Language" }, { whole: "From" }, { whole: "Learned" }],
          words.map((word) => [word.label, word.term, word.language, word.source, dayOf(word.learnedAt)]),
          "No word has been learned.",
        ),
        ...(waiting.length > 0 ? [layout.sentence(`Waiting for \`linkedin confirm\`: ${howMany(waiting)}.`)] : []),
      ].join("\n"),
  };
}

export async function remove({ openApp }: Invocation, label: string): Promise<Report> {
  const { words: book } = (await openApp()).site;
  const words = (await book.all()).filter((word) => fold(word.label) === fold(label));
  if (words.length === 0) {
    const problem = `No learned word has the label ${JSON.stringify(label.slice(0, 200))}.`;
    throw new AppError("NOT_FOUND", problem, "See the labels with `linkedin words list`.");
  }
  await book.remove(words);
  return saying({ removed: words.map(jsonOf) }, `Removed ${howMany(words)}.`);
}

export async function exportWords(
  { openApp }: Invocation,
  target: { output?: string; force?: boolean },
): Promise<Report> {
  const words = await (await openApp()).site.words.inUse();
  const yaml = (await import("../../linkedin/words/words-file.ts")).writeWordsFile(words);
  return exportReport({ json: { words: words.map(jsonOf), yaml }, file: () => yaml }, howMany(words), target);
}

export async function importWords({ openApp, terminal, readText }: Invocation, file: string): Promise<Report> {
  requireTerminal("`linkedin words import`");
  const app = await openApp();
  const { readWordsFile } = await import("../../linkedin/words/words-file.ts");
  const words = readWordsFile(await readText(file), file, await app.site.words.inUse());
  if (words.length === 0) return saying({ imported: 0 }, "Every word in that file is known already.");
  await confirmWords(app, terminal, words);
  await app.site.words.add(words);
  return saying({ imported: words.length }, `Imported ${howMany(words)}.`);
}
