import { AppError } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import type { Goal, GoalWrite, WriteOutcome } from "./goal.ts";
import type { Reply } from "./reply.ts";

/** With several writes, the one that says most decides. */
const EXIT_ORDER = [5, 6, 1, 7, 2, 130, 4];

export interface GoalResult<Written extends WriteOutcome> {
  /** The model's own words. There are none where the goal was cut short. */
  answer?: string;
  /** Only links that the user, a result or a page gave. */
  links: { url: string; text: string }[];
  /** The model's account, and then the program's own of each write that did not go ahead. */
  notDone: string[];
  changes: string[];
  /** The writes that were prepared. */
  writes: GoalWrite<Written>[];
  /** The one write of a goal that tried no other, prepared or not. */
  only?: GoalWrite<Written>;
  /** The pages that the model opened by itself. */
  visited: string[];
  error?: AppError;
}

function failureOf({ tool, subject, outcome: { json, error } }: GoalWrite<WriteOutcome>): string[] {
  const name = (json.subject as { name?: string } | undefined)?.name ?? subject;
  return error ? [`${tool}${name ? ` for ${name}` : ""}: ${error.message}`] : [];
}

/** `ending` is the model's last reply, or what cut the goal short. */
export function resultOfGoal<Written extends WriteOutcome>(
  { links, writes: tried, changes }: Goal<Written>,
  visited: string[],
  ending: Reply | AppError,
): GoalResult<Written> {
  const reply = ending instanceof AppError ? undefined : ending;
  const { text: answer, found } = links.struck(reply?.answer ?? "");
  const writes = tried.filter(({ outcome }) => outcome.json.status !== undefined);
  // A refusal no longer matters once the model has found another way to the same subject.
  const counted = tried.filter(
    (write, at) => writes.includes(write) || !tried.slice(at + 1).some(({ subject }) => subject === write.subject),
  );
  const gaveUp =
    reply?.status === "error" &&
    new AppError(
      "NO_PLAN",
      `The model found no way to this goal. In its own words: ${JSON.stringify(answer.slice(0, 600))}`,
      say`Ask in other words, or use a command; see ${step("", "--help")}.`,
    );
  const cut = ending instanceof AppError ? ending : undefined;
  const errors = [...counted.map(({ outcome }) => outcome.error), cut, gaveUp].filter(
    (error) => error instanceof AppError,
  );
  const described = [...(reply?.links ?? []), ...found].flatMap((link) => links.described(link) ?? []);
  return {
    answer: answer || undefined,
    links: [...new Map(described.map((link) => [link.url, link])).values()],
    notDone: [
      ...(reply?.notDone ?? []).filter((part) => part.trim()).map((part) => links.struck(part).text),
      ...counted.flatMap(failureOf),
      ...(cut ? ["Whatever else the goal asked for: it was cut short."] : []),
    ],
    changes,
    writes,
    only: writes.length === 1 ? writes[0] : counted.length === 1 ? counted[0] : undefined,
    visited: [...new Set(visited)],
    error: errors.toSorted((a, b) => EXIT_ORDER.indexOf(a.exitStatus) - EXIT_ORDER.indexOf(b.exitStatus))[0],
  };
}

/** A write's fields as its command prints them, with who chose what. A text that the human has edited is theirs. */
export function writeFields({ outcome, subjectBy, textBy }: GoalWrite<WriteOutcome>): Record<string, unknown> {
  const { usage: _usage, ...fields } = outcome.json;
  return { ...fields, subjectBy, textBy: textBy && (fields.textBy ?? "user"), error: outcome.error };
}
