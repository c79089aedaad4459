import { AppError } from "../../errors.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { currentLexicon, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { bearsOnWrite } from "../vocabulary/meanings.ts";
import { offersOf } from "./gap.ts";
import { gapOfRead } from "./read-gaps.ts";
import { MISSING_AFTER_MS, type OpenGap, WordFinder, type WordSources } from "./word-finder.ts";

/** Either Apply button shows that a job is open, and that much only reads. */
function implied(words: Word[]): Word[] {
  return words
    .filter(({ term }) => term === "easyApply" || term === "externalApply")
    .map((word) => ({ ...word, term: "anyApply" }));
}

/** Runs a read that learns the words which it misses. A word that bears on a write is never used unconfirmed. */
export async function learningWhileReading<T>(
  viewer: Viewer,
  sources: WordSources,
  read: () => Promise<T>,
): Promise<T> {
  const { book, human, log } = sources;
  const finder = await WordFinder.open(sources);
  const learned: Word[] = [];

  /** Gives the words if they are confirmed here and now. A read asks only about those that it cannot do without. */
  const confirmed = async (words: Word[], { gap }: OpenGap): Promise<Word[]> => {
    if (words.length === 0) return [];
    if (!human?.can("pick") || !words.some(({ term }) => gap.needed.includes(term))) {
      await finder.saving(book.hold(words));
      const labels = words.map(({ label }) => JSON.stringify(label)).join(", ");
      log.warn(`These new words are not used until you confirm them with \`linkedin confirm\`: ${labels}.`);
      return [];
    }
    try {
      await human.confirm(words);
      return words;
    } catch (error) {
      if (!(error instanceof AppError) || error.code !== "DECLINED") throw error;
      await finder.saving(book.remove(words));
      return [];
    }
  };

  viewer.words = {
    async learn(moment, shown) {
      const openIn = (page: Snapshot): OpenGap | undefined => {
        const gap = gapOfRead(page, moment);
        return gap && { gap, offers: offersOf(gap, page) };
      };
      const early = finder.hasSource ? openIn(shown) : undefined;
      if (!early || !finder.isNew(early)) return undefined;
      const page = await viewer.settled(MISSING_AFTER_MS);
      const open = openIn(page);
      if (!open || !finder.isNew(open)) return page;
      const found = await finder.find(open, page, () => openIn({ ...page }));
      const works = (word: Word): boolean =>
        withLexicon({ words: [...currentLexicon().words, word] }, () => open.gap.works?.(word.term, page) ?? true);
      const reading = [...found.filter(({ term }) => !bearsOnWrite(term)), ...implied(found)].filter(works);
      learned.push(...reading);
      await finder.use(reading);
      const others = found.filter(({ term }) => bearsOnWrite(term));
      await finder.use(await confirmed(others, open));
      return viewer.look();
    },
  };
  try {
    const result = await read();
    await finder.rememberAsked();
    return result;
  } catch (error) {
    if (error instanceof AppError && error.code === "LINKEDIN_CHANGED") await finder.saving(book.remove(learned));
    throw error;
  }
}
