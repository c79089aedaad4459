import type { Approvable, WriteStep } from "../../approval/hash.ts";
import type { AppError } from "../../errors.ts";
import type { PageInput } from "../../page/input.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Click } from "../finding.ts";
import type { FilledForm, Interview } from "../form.ts";
import type { Writes } from "../gate.ts";
import type { Scope, Seen, Task } from "../task.ts";
import type { TaskRun } from "../task-run.ts";
import { click } from "./click.ts";

/** One way to make a write: `click()`, `typeAndSend()` or `fillForm()`. */
export interface Commit {
  /** Steps that are previewed first, and are not hashed. */
  opening?(writes: Writes): WriteStep[];
  /** What is previewed and hashed. `implied` steps come with the commit, and no planner names them. */
  steps(writes: Writes, seen: Seen): (WriteStep & { implied?: true })[];
  /** Refuses, before anyone is asked, a place that cannot take the write. */
  check?(scope: Scope | undefined): void;
  run(tools: CommitTools): Promise<CommitResult>;
}

/** What the executor hands to a commit once the permit is spent. */
export interface CommitTools {
  /** A commit looks anew before each input, so that the owner is checked at the moment of acting. */
  run: TaskRun;
  writes: Writes;
  /** Set if the form has been filled already, and stands at its last screen. */
  filled?: FilledForm | undefined;
  /** Set where somebody can be asked. */
  interview?: Interview | undefined;
  input: PageInput;
  /** Stores that something may be sent from now on. */
  mark: () => Promise<void>;
  /** Gives the input that sends, after `mark`. The input arrives only while `form` is unchanged. */
  send: (type: "click" | "press", control: Control, form: Scope["form"]) => Promise<Committed>;
}

/** The sending input was given. `before` is the scope just before. With a `cause`, the page's guard held the input back. */
export interface Committed extends Pick<Click, "at" | "cause" | "takeBack"> {
  kind: "committed";
  before: Scope | undefined;
}

export type CommitResult =
  | Committed
  | { kind: "filled"; form: FilledForm }
  /** The form went away while it was being filled, so the last click may have submitted it. */
  | { kind: "formGone"; error: AppError };

/** A tentative write is one click, whatever else the place would do. */
export function commitOf({ places, verb }: Task, { place, tentative }: Writes): Commit {
  const commit = tentative ? click() : places[place]?.commit;
  if (!commit) throw new Error(`Place ${place} of the task ${verb} has no commit`);
  return commit;
}

export function approvable(task: Task, seen: Seen, writes: Writes): Approvable {
  const { verb, text, details } = task;
  return {
    account: seen.account.url,
    intent: { verb, subject: seen.subject.url, text, details, premise: task.premise?.(seen) },
    writes: commitOf(task, writes).steps(writes, seen),
  };
}
