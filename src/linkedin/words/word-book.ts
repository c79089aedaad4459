import * as z from "zod";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import type { Term } from "../vocabulary/index.ts";
import { isSameWord, type Word } from "../vocabulary/lexicon.ts";
import { isTerm } from "../vocabulary/meanings.ts";

const ASKED_FOR_MS = 30 * 24 * 3_600_000;

export const wordSchema = z.object({
  term: z.custom<Term>(isTerm),
  label: z.string(),
  language: z.string(),
  source: z.enum(["model", "user", "import"]),
});

const bookSchema = z.object({
  version: z.literal(1),
  words: z.array(
    wordSchema.extend({
      learnedAt: z.iso.datetime(),
      /** It bears on a write, and nobody has confirmed it. */
      waits: z.literal(true).optional(),
    }),
  ),
  /** Hashes of the labels that were asked about in vain, so that they are not asked about on every visit. */
  asked: z.array(z.object({ at: z.iso.datetime(), keys: z.array(z.string()) })),
});

export type StoredWord = z.infer<typeof bookSchema>["words"][number];

const isRecent = ({ at }: { at: string }): boolean => Date.now() - Date.parse(at) < ASKED_FOR_MS;

/** The words that were learned in one home. */
export class WordBook {
  private readonly document: StoredDocument<z.infer<typeof bookSchema>>;

  constructor(folder: StateFolder) {
    this.document = new StoredDocument(folder, {
      file: "words.json",
      schema: bookSchema,
      empty: () => ({ version: 1, words: [], asked: [] }),
    });
  }

  async all(): Promise<StoredWord[]> {
    return (await this.document.read()).words;
  }

  async inUse(): Promise<StoredWord[]> {
    return (await this.all()).filter(({ waits }) => !waits);
  }

  async waiting(): Promise<StoredWord[]> {
    return (await this.all()).filter(({ waits }) => waits);
  }

  async asked(): Promise<Set<string>> {
    return new Set((await this.document.read()).asked.filter(isRecent).flatMap(({ keys }) => keys));
  }

  /** Puts words to use. One that bears on a write must have been confirmed. */
  add(words: Word[]): Promise<void> {
    return this.store(words, undefined);
  }

  /** Keeps words for `linkedin confirm` to ask about. Until then they do nothing. */
  hold(words: Word[]): Promise<void> {
    return this.store(words, true);
  }

  /** A dropped word's page is asked about anew. */
  async remove(words: Word[]): Promise<void> {
    if (!(await this.all()).some((known) => words.some((word) => isSameWord(word, known)))) return;
    await this.document.update((data) => {
      data.words = data.words.filter((known) => !words.some((word) => isSameWord(word, known)));
      data.asked = [];
    });
  }

  /** How many labels match. One holds a name only where that was not known when it was learned. */
  async count(pattern: RegExp): Promise<number> {
    return (await this.matching(pattern)).length;
  }

  async erase(pattern: RegExp): Promise<void> {
    await this.remove(await this.matching(pattern));
  }

  async noteAsked(keys: string[]): Promise<void> {
    if (keys.length === 0) return;
    await this.document.update((data) => {
      data.asked = [...data.asked.filter(isRecent), { at: new Date().toISOString(), keys }];
    });
  }

  private async matching(pattern: RegExp): Promise<StoredWord[]> {
    return (await this.all()).filter(({ label }) => label.search(pattern) >= 0);
  }

  private async store(words: Word[], waits: true | undefined): Promise<void> {
    if (words.length === 0) return;
    const learnedAt = new Date().toISOString();
    await this.document.update((data) => {
      for (const { term, label, language, source } of words) {
        const known = data.words.find((other) => isSameWord(other, { term, label }));
        if (!known) data.words.push({ term, label, language, source, learnedAt, waits });
        else if (!waits) known.waits = undefined;
      }
    });
  }
}
