import { AppError } from "../../errors.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import type { ReadingWords } from "../reading/read-page.ts";
import { type Reader, runReader } from "../reading/reader.ts";
import type { Term } from "../vocabulary/index.ts";
import { isSameWord, type Word } from "../vocabulary/lexicon.ts";
import { type Gap, offersOf, withholdsLabel } from "./gap.ts";
import { MISSING_AFTER_MS, storedWords, WordLearner, type WordSources } from "./learner.ts";
import { gapOfReader, openMisses } from "./reading-gap.ts";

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

/** A read goes on without the words that are not confirmed here and now. */
async function confirmOrDiscard(learner: WordLearner, { human, log }: WordSources): Promise<void> {
  if (learner.unconfirmed.length === 0) return;
  if (human?.can("confirm"))
    return learner.confirm().catch((error: unknown) => {
      if (!(error instanceof AppError) || error.code !== "DECLINED") throw error;
    });
  const labels = learner.unconfirmed.map(({ label }) => JSON.stringify(label)).join(", ");
  log.warn(say`These new words are not used until you confirm them with ${step("confirm")}: ${labels}.`);
  await learner.hold();
  learner.discard();
}

/** Runs a read that learns the words which its readers miss. */
export async function learningWhileReading<T>(
  viewer: Viewer,
  sources: WordSources,
  read: (words: ReadingWords) => Promise<T>,
): Promise<T> {
  const learner = new WordLearner(sources, await storedWords(sources));
  const doubts = new Set<string>();

  const learn = async (reader: Reader<unknown>, shown: Snapshot): Promise<Snapshot | undefined> => {
    const gapsIn = (page: Snapshot) => () => {
      const gap = gapOfReader(reader, { ...page });
      return [{ gap, offers: offersOf(gap, page) }];
    };
    if (!learner.newGap(gapsIn(shown))) return undefined;
    const page = await viewer.settled(MISSING_AFTER_MS);
    await learner.use(implied(await learner.learnGap(gapsIn(page), page)));
    await confirmOrDiscard(learner, sources);
    return viewer.look();
  };
  // A model would have named the missing word, if it was among the labels that were offered.
  const isUnexamined = (gap: Gap, page: Snapshot): boolean =>
    withholdsLabel(gap, page) || (!learner.hasModel && offersOf(gap, page).length > 0);

  try {
    const result = await read({
      learn,
      doubts(reader, page) {
        const gap = gapOfReader(reader, page);
        const open = openMisses(runReader(reader, page), page).filter(
          (miss) => miss.doubt && isUnexamined({ ...gap, parts: [miss] }, page),
        );
        for (const { doubt = "" } of open) doubts.add(doubt);
        return open;
      },
    });
    for (const doubt of doubts)
      sources.log.warn([
        `Some of this page's words are not known, so ${doubt}.`,
        learner.hasModel
          ? say`You can add them with ${step("words import")}.`
          : say`A model, or ${step("words import")}, can add them.`,
      ]);
    await learner.succeeded();
    return result;
  } catch (error) {
    if (error instanceof AppError && error.code === "LINKEDIN_CHANGED") await learner.forget();
    throw error;
  }
}
