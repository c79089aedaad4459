import { type Document, parseAllDocuments, stringify } from "yaml";
import * as z from "zod";
import { AppError } from "../../errors.ts";
import { say, step } from "../../text/advice.ts";
import { primaryTag, says } from "../vocabulary/index.ts";
import { isSameWord, NAME, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { isTerm, rivalsOf } from "../vocabulary/meanings.ts";
import { hasOwnWords, MAX_LABEL_LENGTH } from "./gap.ts";

const MAX_WORDS = 500;
const MAX_NAMES = 3;

const documentSchema = z.looseObject({ language: z.string().regex(/^[a-z]{2,3}([-_]\w+)*$/i) });

/** A YAML document for each language: its tag, then each term with its labels. */
export function writeWordsFile(words: Word[]): string {
  return [...new Set(words.map(({ language }) => language))]
    .map((language) => {
      const terms: Record<string, string[]> = {};
      for (const { term, label } of words.filter((word) => word.language === language))
        terms[term] = [...(terms[term] ?? []), label];
      return stringify({ language, ...terms }, { lineWidth: 0 });
    })
    .join("---\n");
}

/** The words of a file that are not among `known`. It throws at the first fault, so a file is taken whole or not at all. */
export function readWordsFile(text: string, file: string, known: Word[]): Word[] {
  const refuse = (cause: string): AppError =>
    new AppError(
      "INVALID_INPUT",
      `${file}: ${cause}. Nothing was imported.`,
      say`The file has \`language: nl\`, and then each term with a list of labels, as ${step("words export")} writes it.`,
    );
  const words = parseAllDocuments(text, { schema: "failsafe" }).flatMap((document): Word[] => {
    if (document.errors[0]) throw refuse(`it is not valid YAML, at line ${document.errors[0].linePos?.[0].line ?? 1}`);
    const parsed = documentSchema.safeParse(contentOf(document, refuse));
    if (!parsed.success) throw refuse("it does not give its language, such as nl");
    const { language, ...terms } = parsed.data;
    return Object.entries(terms).flatMap(([term, labels]) => {
      if (!isTerm(term)) throw refuse(`${JSON.stringify(term.slice(0, 60))} is no term`);
      return [labels].flat().map((label) => {
        if (typeof label !== "string" || label.length > MAX_LABEL_LENGTH)
          throw refuse(`each label of ${term} must be a text of at most ${MAX_LABEL_LENGTH} characters`);
        if (!hasOwnWords(label) || label.split(NAME).length > MAX_NAMES + 1)
          throw refuse(`the label ${JSON.stringify(label)} of ${term} needs words of its own, and few names`);
        return { term, label: label.trim(), language: primaryTag(language), source: "import" };
      });
    });
  });
  if (words.length === 0 || words.length > MAX_WORDS) throw refuse(`it must hold between 1 and ${MAX_WORDS} labels`);
  for (const { term, label } of words) {
    const rival = withLexicon({ words: [...known, ...words] }, () =>
      rivalsOf(term).find((other) => says(other, label)),
    );
    if (rival)
      throw refuse(`${JSON.stringify(label)} cannot mean ${term}, because it means ${rival} in the same place`);
  }
  const isNew = (word: Word, at: number): boolean =>
    ![...known, ...words.slice(0, at)].some((other) => isSameWord(other, word));
  return words.filter(isNew);
}

function contentOf(document: Document, refuse: (cause: string) => AppError): unknown {
  try {
    return document.toJS();
  } catch {
    throw refuse("it has aliases that cannot be followed");
  }
}
