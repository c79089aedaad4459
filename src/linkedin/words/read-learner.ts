import { AppError } from "../../errors.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { PageWords, Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import type { Term } from "../vocabulary/index.ts";
import { currentLexicon, isSameWord, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { bearsOnWrite } from "../vocabulary/meanings.ts";
import { offersOf, withholdsLabel } from "./gap.ts";
import { gapOfRead } from "./read-gaps.ts";
import { MISSING_AFTER_MS, type OpenGap, WordFinder, type WordSources } from "./word-finder.ts";

/** Wider terms that only read. Either Apply button shows that a job is open, and a count of comments is a count. */
const IMPLIED: Partial<Record<Term, Term>> = {
  easyApply: "anyApply",
  externalApply: "anyApply",
  commentCount: "postCounts",
  remote: "workType",
  hybrid: "workType",
  onSite: "workType",
};

function implied(words: Word[]): Word[] {
  return words.flatMap((word) => {
    const term = IMPLIED[word.term];
    return term && !words.some((other) => isSameWord(other, { ...word, term })) ? { ...word, term } : [];
  });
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
  const doubts = new Set<string>();

  /** Gives the words if they are confirmed here and now. A read asks only about those that add to its result. */
  const confirmed = async (words: Word[], { gap }: OpenGap): Promise<Word[]> => {
    if (words.length === 0) return [];
    if (!human?.can("confirm") || !words.some(({ term }) => gap.needed.includes(term) || gap.useful?.includes(term))) {
      await finder.saving(book.hold(words));
      const labels = words.map(({ label }) => JSON.stringify(label)).join(", ");
      log.warn(say`These new words are not used until you confirm them with ${step("confirm")}: ${labels}.`);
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

  const learn: NonNullable<PageWords["learn"]> = async (moment, shown) => {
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
  };

  viewer.words = {
    async learn(moment, shown) {
      const page = await learn(moment, shown);
      const now = page ?? shown;
      const gap = gapOfRead(now, moment);
      if (!gap?.doubt) return page;
      // A model would have named the missing word, if it was among the labels that were offered.
      if (withholdsLabel(gap, now) || (!finder.hasModel && offersOf(gap, now).length > 0)) doubts.add(gap.doubt);
      return page;
    },
  };
  try {
    const result = await read();
    for (const doubt of doubts)
      log.warn([
        `Some of this page's words are not known, so ${doubt}.`,
        finder.hasModel
          ? say`You can add them with ${step("words import")}.`
          : say`A model, or ${step("words import")}, can add them.`,
      ]);
    await finder.rememberAsked();
    return result;
  } catch (error) {
    if (error instanceof AppError && error.code === "LINKEDIN_CHANGED") await finder.saving(book.remove(learned));
    throw error;
  }
}
