import type { App } from "../app.ts";
import { Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import type { Word } from "../linkedin/vocabulary/lexicon.ts";
import { wordRows } from "../linkedin/words/rows.ts";
import { requireYes } from "./confirmation.ts";
import type { Terminal } from "./terminal.ts";

/** Throws `DECLINED` unless the human confirms all of them. */
export async function confirmWords(app: App, terminal: Terminal, words: Word[]): Promise<void> {
  const record = words.map(({ term, label }) => ({ term, label }));
  const question = { purpose: "words", record, title: "New words", rows: wordRows(words) } as const;
  await requireYes(app, terminal, question, { nothing: "The words were not learned." });
}

/** Asks about the words that reads have left waiting. Gives how many there were, or throws `DECLINED`. */
export async function confirmWaiting(app: App, terminal: Terminal): Promise<number> {
  const { words: book } = app.site;
  const words = await book.waiting();
  if (words.length === 0) return 0;
  await confirmWords(app, terminal, words).catch(async (error: unknown) => {
    if (error instanceof AppError && error.code === "DECLINED") await book.remove(words);
    throw error;
  });
  await book.add(words);
  return words.length;
}

export function pickLabel(terminal: Terminal, meaning: string, labels: string[]): Promise<string | undefined> {
  const question = new Layout(process.stderr).sentence(`The page has words that are not known. Which is ${meaning}?`);
  terminal.write(`\n${question}`);
  return terminal.pick("Its number, or Enter for none", labels, "None of these");
}
