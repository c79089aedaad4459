import type { PageWords, Viewer } from "../page/viewer.ts";
import type { Seen } from "./task.ts";

/** Learns the words that a task misses. The loop only tells it what is seen, and knows no word itself. */
export interface Learner extends PageWords {
  /** How long the page must have stood still before a word counts as missing. */
  readonly quietMs: number;
  /** Whether the page lacks a word that could be asked for. */
  lacks(seen: Seen): boolean;
  learn(seen: Seen): Promise<void>;
  /** No plan has led on, so words are asked for that the page could do without before. Says whether it has learned any. */
  learnAtDeadEnd(seen: Seen): Promise<boolean>;
  /** A look for evidence has found none. Asks for the words that `seen` may tell of it in, and says whether it has learned any. */
  learnProof(seen: Seen): Promise<boolean>;
  /** Whether such words are still missing, so that another look would show no more. */
  readonly lacksProof: boolean;
  /** Asks whether the notices after a commit are a refusal in unknown words. Says whether it has learned any. */
  learnRefusal(seen: Seen): Promise<boolean>;
}

const learners = new WeakMap<PageWords, Learner>();

export function setLearner(viewer: Viewer, learner: Learner): void {
  viewer.words = learner;
  learners.set(learner, learner);
}

export function learnerOf({ words }: Viewer): Learner | undefined {
  return words && learners.get(words);
}
