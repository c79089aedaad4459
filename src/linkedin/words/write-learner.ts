import { type Learner, setLearner } from "../../agent/learner.ts";
import type { Seen, Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { labelsOf } from "../../page/page-text.ts";
import { isControl, type PageNode } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { say, step } from "../../text/advice.ts";
import { jobIdOf } from "../urls.ts";
import { currentLexicon, isSameWord, type Lexicon, patternOf, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { bearsOnWrite } from "../vocabulary/meanings.ts";
import { offersOf, type Stage, type WriteGaps } from "./gap.ts";
import { MISSING_AFTER_MS, type OpenGap, WordFinder, type WordSources } from "./word-finder.ts";

/** The next step rests on words that nobody has confirmed, and nobody is here to be asked. */
export class WordsUnconfirmed extends AppError {
  constructor(words: Word[]) {
    const labels = words.map(({ label }) => JSON.stringify(label)).join(", ");
    super(
      "NOT_CONFIRMED",
      `New words wait for your confirmation: ${labels}.`,
      say`Run ${step("confirm")} in a terminal.`,
    );
  }
}

/**
 * Learns the words that one write misses. An unconfirmed word counts while pages are only looked at, so that it can be
 * shown with the write that it leads to. No input reaches the page, and no outcome is told, until it is confirmed.
 */
export class WriteLearner implements Learner {
  readonly quietMs: number = MISSING_AFTER_MS;
  /** Set by whoever runs the write. Without a stage, nothing is learned. */
  stage: Stage | undefined;
  unconfirmed: Word[] = [];
  lacksProof = false;
  /** The last look of the task. */
  seen: Seen | undefined;
  private readonly sources: WordSources;
  private readonly finder: WordFinder;
  private readonly task: Pick<Task, "text" | "status"> & { gaps?: WriteGaps };
  private readonly lexicon: Lexicon = currentLexicon();
  /** The words of this visit that only read. */
  private readonly fresh: Word[] = [];
  /** The learned words on the control that was used last. */
  private lastUsed: Word[] = [];

  private constructor(sources: WordSources, finder: WordFinder, task: WriteLearner["task"]) {
    this.sources = sources;
    this.finder = finder;
    this.task = task;
  }

  /** From now on, every task on `viewer` learns through it. */
  static async attach(
    viewer: Viewer,
    sources: WordSources,
    task: WriteLearner["task"],
    stage?: Stage,
  ): Promise<WriteLearner> {
    const learner = new WriteLearner(sources, await WordFinder.open(sources), task);
    learner.stage = stage;
    setLearner(viewer, learner);
    return learner;
  }

  lacks(seen: Seen): boolean {
    // The look for evidence starts on a page of its own.
    if (this.stage === "answering" && this.seen && seen.first !== this.seen.first) this.stage = "proving";
    this.seen = seen;
    return this.stage !== undefined && this.newGap(seen, this.stage) !== undefined;
  }

  async learn(seen: Seen): Promise<void> {
    if (this.stage) await this.learnAt(seen, this.stage);
  }

  async learnAtDeadEnd(seen: Seen): Promise<boolean> {
    this.finder.forgetEarlierVisits();
    return this.stage !== undefined && this.learnAt(seen, this.stage);
  }

  async learnProof(seen: Seen): Promise<boolean> {
    const hasLearned = await this.learnAt(seen, "unproven");
    const isOpen = ({ gap, offers }: OpenGap): boolean =>
      offers.some(({ terms }) => terms.some((term) => gap.needed.includes(term)));
    this.lacksProof = !hasLearned && [...this.gapsIn(seen, "proving"), ...this.gapsIn(seen, "unproven")].some(isOpen);
    return hasLearned;
  }

  async learnRefusal(seen: Seen): Promise<boolean> {
    this.discard();
    return this.learnAt(seen, "refused");
  }

  async beforeInput(target: PageNode): Promise<void> {
    await this.confirm();
    const labels = isControl(target) ? labelsOf(target) : [];
    this.lastUsed = this.lexicon.words.filter((word) => labels.some((label) => patternOf(word).test(label)));
  }

  /** Lets words count, unconfirmed. */
  propose(words: Word[]): void {
    const unknown = words.filter((word) => !this.lexicon.words.some((known) => isSameWord(known, word)));
    this.unconfirmed.push(...unknown);
    this.lexicon.words.push(...unknown);
  }

  /** Has the unconfirmed words confirmed here and now. It throws `DECLINED` or `WordsUnconfirmed` if they are not. */
  async confirm(): Promise<void> {
    const { unconfirmed: words, sources, finder } = this;
    if (words.length === 0) return;
    if (!sources.human?.can("confirm")) throw new WordsUnconfirmed(words);
    try {
      await sources.human.confirm(words);
    } catch (error) {
      this.discard();
      if (error instanceof AppError && error.code === "DECLINED") await finder.saving(sources.book.remove(words));
      throw error;
    }
    this.unconfirmed = [];
    await finder.saving(sources.book.add(words));
  }

  /** Confirms the words if the task's status, done or refused, would be another without them. Else it drops them. */
  async confirmStatus(): Promise<void> {
    const { seen, task, unconfirmed } = this;
    if (!seen || unconfirmed.length === 0) return;
    const status = (): string | undefined => {
      try {
        // Readers keep what they have made of a page, so they are given a copy.
        return task.status({ ...seen, page: { ...seen.page } });
      } catch (error) {
        return String(error);
      }
    };
    const without = withLexicon({ words: this.lexicon.words.filter((word) => !unconfirmed.includes(word)) }, status);
    if (status() === without) this.discard();
    else await this.confirm();
  }

  /** The learned words that nobody had to confirm, and each of which alone brings about this refusal. */
  wordsBehind({ message }: AppError): Word[] {
    const { seen, task, lexicon } = this;
    const stops = lexicon.words.filter(({ term }) => !bearsOnWrite(term));
    if (!seen || stops.length === 0) return [];
    const refuses = (): boolean => {
      const again = { ...seen, page: { ...seen.page } };
      try {
        task.status(again);
        again.place.find(again);
        return again.place.deadEnd(again).message === message;
      } catch (error) {
        return error instanceof AppError && error.message === message;
      }
    };
    const others = lexicon.words.filter((word) => !stops.includes(word));
    if (withLexicon({ words: others }, refuses)) return [];
    return stops.filter((word) => withLexicon({ words: [...others, word] }, refuses));
  }

  /** Leaves the unconfirmed words for `linkedin confirm`. */
  hold(): Promise<void> {
    return this.finder.saving(this.sources.book.hold(this.unconfirmed));
  }

  /** Preparing has reached the writes, or has found the task done. The latter may rest on new words. */
  async prepared({ kind }: { kind: "done" | "proposal" }): Promise<void> {
    if (kind === "done") await this.confirmStatus();
    await this.succeeded();
  }

  succeeded(): Promise<void> {
    return this.finder.rememberAsked();
  }

  /** The write has come to a dead end, or its click did not do what it should, so the words that led there are not used again. */
  async failed(): Promise<void> {
    const dropped = [...this.lastUsed, ...this.fresh];
    for (const { label } of this.lastUsed)
      this.sources.log.warn(`The learned word ${JSON.stringify(label)} did not lead on, and is dropped.`);
    await this.finder.saving(this.sources.book.remove([...dropped, ...this.unconfirmed]));
    this.discard();
  }

  private discard(): void {
    this.lexicon.words = this.lexicon.words.filter((word) => !this.unconfirmed.includes(word));
    this.unconfirmed = [];
  }

  private gapsIn(seen: Seen, stage: Stage): OpenGap[] {
    const people = [seen.account.name, ...(jobIdOf(seen.subject.url) ? [] : [seen.subject.name])];
    return (this.task.gaps?.[stage] ?? [])
      .flatMap((finder) => finder(seen) ?? [])
      .map((found) => {
        const gap = { ...found, names: [...(found.names ?? []), seen.subject.name, seen.subject.description] };
        return { gap, offers: offersOf(gap, seen.page, people, [this.task.text, seen.subject.description]) };
      });
  }

  private newGap(seen: Seen, stage: Stage): OpenGap | undefined {
    return this.finder.hasSource ? this.gapsIn(seen, stage).find((open) => this.finder.isNew(open)) : undefined;
  }

  private async learnAt(seen: Seen, stage: Stage): Promise<boolean> {
    const open = this.newGap(seen, stage);
    if (!open) return false;
    const again = (): OpenGap | undefined =>
      this.gapsIn({ ...seen, page: { ...seen.page } }, stage).find(({ gap }) => gap.about === open.gap.about);
    const found = await this.finder.find(open, seen.page, again);
    const reading = found.filter(({ term }) => !bearsOnWrite(term));
    this.fresh.push(...reading);
    await this.finder.use(reading);
    this.propose(found.filter((word) => !reading.includes(word)));
    return found.length > 0;
  }
}
