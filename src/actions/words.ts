import type { Finding } from "../agent/finding.ts";
import type { PlannerMode } from "../agent/planner.ts";
import type { Task } from "../agent/task.ts";
import { UnsureClick } from "../agent/unsure-click.ts";
import { hashOf } from "../approval/hash.ts";
import { AppError } from "../errors.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import type { Word } from "../linkedin/vocabulary/lexicon.ts";
import { meaningOf } from "../linkedin/vocabulary/meanings.ts";
import type { Stage } from "../linkedin/words/gap.ts";
import type { WordSources } from "../linkedin/words/learner.ts";
import { WordsUnconfirmed } from "../linkedin/words/learner.ts";
import { WriteLearner } from "../linkedin/words/while-writing.ts";
import type { Viewer } from "../page/viewer.ts";
import { say, step } from "../text/advice.ts";
import { type Action, type Draft, doubt } from "./action.ts";
import type { Services } from "./services.ts";

// How new words wait with an action for the human.

/** `--planner recipe` asks no model, and a dry run confirms nothing. */
export function wordSources({ site, model, human, log }: Services, mode: PlannerMode, dryRun = false): WordSources {
  const picksOnly = human && { ...human, can: (what: "confirm" | "pick") => what === "pick" && human.can(what) };
  return { book: site.words, model: mode === "recipe" ? undefined : model, human: dryRun ? picksOnly : human, log };
}

/** From now on the task learns the words that it misses. `words` count from the start, unconfirmed. */
export async function learnerFor(
  services: Services,
  viewer: Viewer,
  task: Task,
  { mode, dryRun, stage, words = [] }: { mode: PlannerMode; dryRun?: boolean; stage?: Stage; words?: Word[] },
): Promise<WriteLearner> {
  const { gaps } = kindOf(task.verb);
  const learner = await WriteLearner.attach(viewer, wordSources(services, mode, dryRun), { ...task, gaps }, stage);
  learner.propose(words);
  return learner;
}

/** The approval's seal covers the words. The hash does not, so it is the same once they are known. */
export function withWords(draft: Draft, words: Word[]): Draft {
  const plain = words.map(({ term, label, language, source }) => ({ term, label, language, source }));
  return words.length === 0 ? draft : { ...draft, plan: { ...draft.plan, words: plain } };
}

/** Preparing has stopped at new words. An approval of this draft confirms them, and writes nothing. */
export function draftOfWords(
  { seen, unconfirmed }: WriteLearner,
  { intent: asked, again, mode }: Pick<Draft, "intent" | "again"> & { mode: PlannerMode },
): Draft {
  if (!seen) throw new WordsUnconfirmed(unconfirmed);
  const { account, subject, pastClicks } = seen;
  const intent = { ...asked, subject: subject.url };
  const plan: Draft["plan"] = {
    hash: hashOf({ account: account.url, intent, words: unconfirmed }),
    source: "recipe",
    mode,
    steps: [],
    pastClicks,
    cautions: ["This stops at the new words, and sends nothing. Once they are confirmed, the steps are shown."],
    onlyWords: true,
  };
  return withWords({ intent, again, account, subject, plan }, unconfirmed);
}

/** Such a word is used unconfirmed. If it is wrong, it would refuse the same write for ever without being seen. */
function withWordsBehind(error: AppError, words: Word[]): AppError {
  if (words.length === 0) return error;
  const learned = words.map(({ term, label }) => `${JSON.stringify(label)} is ${meaningOf(term)}`).join(", and that ");
  return new AppError(error.code, `${error.message} This rests on having learned that ${learned}.`, [
    say`If that is wrong, forget the word with ${step("words remove", "<label>")}.`,
    error.advice,
  ]);
}

/** Deals with the words behind an error, and gives the error to tell. A refusal that rests on a new word needs it confirmed. */
export async function wordsNamed(learner: WriteLearner, error: unknown): Promise<unknown> {
  if (!(error instanceof AppError) || error instanceof WordsUnconfirmed) return error;
  const isDeadEnd = ["NO_PLAN", "LINKEDIN_CHANGED", "OUTCOME_UNKNOWN", "REQUEST_STOPPED"].includes(error.code);
  // Such a click may have been refused, which says nothing against its word. Its outcome decides.
  if (isDeadEnd && !(error instanceof UnsureClick)) await learner.failed();
  if (isDeadEnd || error.code === "INTERRUPTED") return error;
  return learner.confirmStatus().then(
    () => withWordsBehind(error, learner.wordsBehind(error)),
    (stop: unknown) => stop,
  );
}

/** What may be told of a finding, given the words that it rests on. It drops those that have led to a wrong click. */
export async function wordsChecked(finding: Finding, learner: WriteLearner, action: Action): Promise<Finding> {
  const isWrongClick =
    finding.kind === "unknown"
      ? !finding.requestChecked && !learner.lacksProof
      : finding.kind === "unsent" &&
        ["REQUEST_STOPPED", "NOT_SENT"].includes(finding.error.code) &&
        learner.unconfirmed.length === 0;
  if (isWrongClick) await learner.failed();
  if (finding.kind === "unknown" && learner.unconfirmed.length === 0) return finding;
  const error = await confirmOutcome(learner, action);
  if (!error && finding.kind === "sent") await (action.intent.verb === "fill" ? learner.failed() : learner.succeeded());
  if (!error) return finding;
  const { requestChecked, warnings } = finding;
  return { ...(finding.withoutWords ?? { kind: "unknown", error }), requestChecked, warnings };
}

/** An outcome that rests on new words is unknown until they are confirmed. Gives the error that says so, if they are not. */
export async function confirmOutcome(learner: WriteLearner, action: Action): Promise<AppError | undefined> {
  try {
    await learner.confirm();
    return undefined;
  } catch (error) {
    if (!(error instanceof WordsUnconfirmed))
      return doubt("The page tells of it only in words that you have not confirmed.");
    await learner.hold();
    return doubt(
      `The page tells of it in words that this version does not know. ${error.message}`,
      say`Run ${step("confirm", action.id)} in a terminal.`,
    );
  }
}
