import { AppError } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import type { Attempt, Goal, GoalWrite, WriteOutcome } from "./goal.ts";
import { quotesIn } from "./quoted-text.ts";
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

/** A refusal no longer counts once the model has tried the same again, or a reply in place of a message. */
function triesAgain(first: Attempt, later: Attempt): boolean {
  const isMessage = ({ tool }: Attempt): boolean => ["draft_message", "draft_reply"].includes(tool);
  const isSameTool = first.tool === later.tool || (isMessage(first) && isMessage(later));
  return isSameTool && (first.subject === undefined || first.subject === later.subject);
}

/** The error whose exit status says most. */
export function gravestOf(errors: unknown[]): AppError | undefined {
  return errors
    .filter((error) => error instanceof AppError)
    .toSorted((a, b) => EXIT_ORDER.indexOf(a.exitStatus) - EXIT_ORDER.indexOf(b.exitStatus))[0];
}

function failureOf({ tool, subject, outcome: { json, error } }: GoalWrite<WriteOutcome>): string[] {
  const name = (json.subject as { name?: string } | undefined)?.name ?? subject;
  return error ? [`${tool}${name ? ` for ${name}` : ""}: ${error.message}`] : [];
}

/** `ending` is the model's last reply, or what cut the goal short. */
export function resultOfGoal<Written extends WriteOutcome>(
  { text: goal, links, writes: tried, changes, attempts }: Goal<Written>,
  visited: string[],
  ending: Reply | AppError,
): GoalResult<Written> {
  const reply = ending instanceof AppError ? undefined : ending;
  const { text: answer, found } = links.struck(reply?.answer ?? "");
  const writes = tried.filter(({ outcome }) => outcome.json.status !== undefined);
  const counted = tried.filter(
    (write, at) => writes.includes(write) || !tried.slice(at + 1).some((later) => triesAgain(write, later)),
  );
  const refused = attempts.flatMap(({ refusal, ...attempt }, at) =>
    refusal && !attempts.slice(at + 1).some((later) => triesAgain(attempt, later))
      ? `${attempt.tool}${attempt.subject ? ` for ${attempt.subject}` : ""}: ${links.struck(refusal).text}`
      : [],
  );
  const used = attempts.flatMap(({ texts = [] }) => texts);
  const unused = writes.some(({ textBy }) => textBy === "model")
    ? quotesIn(goal).filter(({ quote, isText }) => isText && !used.some((text) => text.includes(quote)))
    : [];
  const gaveUp =
    reply?.status === "error" &&
    new AppError(
      "NO_PLAN",
      `The model found no way to this goal. In its own words: ${JSON.stringify(answer.slice(0, 600))}`,
      say`Ask in other words, or use a command; see ${step("", "--help")}.`,
    );
  const cut = ending instanceof AppError ? ending : undefined;
  const described = [...(reply?.links ?? []), ...found].flatMap((link) => links.described(link) ?? []);
  return {
    answer: answer || undefined,
    links: [...new Map(described.map((link) => [link.url, link])).values()],
    notDone: [
      ...(reply?.notDone ?? []).filter((part) => part.trim()).map((part) => links.struck(part).text),
      ...counted.flatMap(failureOf),
      ...refused,
      ...unused.map(({ quote }) => `The text that you quoted was not used: ${JSON.stringify(quote)}`),
      ...(cut ? ["Whatever else the goal asked for: it was cut short."] : []),
    ],
    changes,
    writes,
    only: writes.length === 1 ? writes[0] : counted.length === 1 ? counted[0] : undefined,
    visited: [...new Set(visited)],
    error: gravestOf([...counted.map(({ outcome }) => outcome.error), cut, gaveUp]),
  };
}

/** A write's fields as its command prints them, with who chose what. A text that the human has edited is theirs. */
export function writeFields({ outcome, subjectBy, textBy }: GoalWrite<WriteOutcome>): Record<string, unknown> {
  const { usage: _usage, ...fields } = outcome.json;
  const isEdited = fields.actionId !== undefined && fields.textBy === undefined;
  return { ...fields, subjectBy, textBy: textBy && (isEdited ? "user" : textBy), error: outcome.error };
}
