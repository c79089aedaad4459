import { type Learner, setLearner } from "../../agent/learner.ts";
import type { Seen, Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { labelsOf } from "../../page/page-text.ts";
import { isControl, type PageNode } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { jobIdOf } from "../urls.ts";
import { patternOf, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { bearsOnWrite } from "../vocabulary/meanings.ts";
import { offersOf, type Stage, type WriteGaps } from "./gap.ts";
import {
  MISSING_AFTER_MS,
  type OpenGap,
  type StoredWords,
  storedWords,
  WordLearner,
  type WordSources,
} from "./learner.ts";

/**
 * Tells the learner which gaps a write has at each stage. An unconfirmed word counts while pages are only looked at, so that it can be
 * shown with the write that it leads to. No input reaches the page, and no outcome is told, until it is confirmed.
 */
export class WriteLearner extends WordLearner implements Learner {
  readonly quietMs: number = MISSING_AFTER_MS;
  /** Set by whoever runs the write. Without a stage, nothing is learned. */
  stage: Stage | undefined;
  lacksProof = false;
  /** The last look of the task. */
  seen: Seen | undefined;
  private readonly task: Pick<Task, "text" | "status"> & { gaps?: WriteGaps };
  /** The learned words on the control that was used last. */
  private lastUsed: Word[] = [];

  private constructor(sources: WordSources, stored: StoredWords, task: WriteLearner["task"]) {
    super(sources, stored);
    this.task = task;
  }

  /** From now on, every task on `viewer` learns through it. */
  static async attach(
    viewer: Viewer,
    sources: WordSources,
    task: WriteLearner["task"],
    stage?: Stage,
  ): Promise<WriteLearner> {
    const learner = new WriteLearner(sources, await storedWords(sources), task);
    learner.stage = stage;
    setLearner(viewer, learner);
    return learner;
  }

  lacks(seen: Seen): boolean {
    // The look for evidence starts on a page of its own.
    if (this.stage === "answering" && this.seen && seen.first !== this.seen.first) this.stage = "proving";
    this.seen = seen;
    const { stage } = this;
    return stage !== undefined && this.newGap(() => this.gapsIn(seen, stage)) !== undefined;
  }

  async learn(seen: Seen): Promise<void> {
    if (this.stage) await this.learnAt(seen, this.stage);
  }

  async learnAtDeadEnd(seen: Seen): Promise<boolean> {
    this.forgetEarlierVisits();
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

  /** Preparing has reached the writes, or has found the task done. The latter may rest on new words. */
  async prepared({ kind }: { kind: "done" | "proposal" }): Promise<void> {
    if (kind === "done") await this.confirmStatus();
    await this.succeeded();
  }

  /** The write has come to a dead end, or its click did not do what it should, so the words that led there are not used again. */
  async failed(): Promise<void> {
    for (const { label } of this.lastUsed)
      this.sources.log.warn(`The learned word ${JSON.stringify(label)} did not lead on, and is dropped.`);
    await this.forget(this.lastUsed);
  }

  private gapsIn(seen: Seen, stage: Stage): OpenGap[] {
    const people = [seen.account.name, ...(jobIdOf(seen.subject.url) ? [] : [seen.subject.name])];
    return (this.task.gaps?.[stage] ?? [])
      .flatMap((finder) => finder({ ...seen, page: { ...seen.page } }) ?? [])
      .map((found) => {
        const gap = { ...found, names: [...(found.names ?? []), seen.subject.name, seen.subject.description] };
        return { gap, offers: offersOf(gap, seen.page, people, [this.task.text, seen.subject.description]) };
      });
  }

  private learnAt(seen: Seen, stage: Stage): Promise<boolean> {
    return this.learnGap(() => this.gapsIn(seen, stage), seen.page).then((found) => found.length > 0);
  }
}
