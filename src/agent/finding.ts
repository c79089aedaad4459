import type { RequestLock } from "../browser/request-lock.ts";
import { AppError } from "../errors.ts";
import { type EvidenceSearch, findEvidence, lookOnce } from "./evidence.ts";
import { learnerOf } from "./learner.ts";
import type { Baseline, Seen } from "./task.ts";
import type { TaskRun } from "./task-run.ts";

// What came of a click that may have sent. Nothing is called sent, or not sent, without a proof:
//
// sent     The page, loaded afresh, shows it. Or the site's answer to that very request names what it created.
// unsent   Nothing that may be a write has left, and the page is closed. Or the site refused it, in its answer or by a
//          named limit, and a fresh look agrees.
// unknown  Anything else. A toast or an offer of Premium proves nothing.

/** For the requests that a page sends as it is left. */
const UNLOAD_MS = 300;

export type Finding = ({ kind: "sent"; evidence: string } | { kind: "unsent" | "unknown"; error: AppError }) & {
  requestChecked?: boolean;
  warnings?: string[];
  /** What the site has said on the way, which may be a reason to hold later visits. */
  heard?: AppError | undefined;
  /** What is known if no word that has just been learned is believed. */
  withoutWords?: Finding | undefined;
};

export interface Click {
  at: number;
  baseline: Baseline;
  /** Why the work ended, if not because the click was made. */
  cause?: AppError | undefined;
  /** It should only have led on, and the page has turned it down in sight. */
  isHeldBack?: boolean;
  /** Empties the form, so that what was not sent does not stay as a draft. */
  takeBack?(): Promise<void>;
  /** Runs once it is clear that something may have gone out. */
  onDoubt?(): Promise<unknown>;
}

export async function findOutcome(run: TaskRun, click: Click, timeoutMs: number): Promise<Finding> {
  const { lock } = run.viewer.tab;
  run.endsAtStops = false;
  run.viewer.log.progress("Checking whether it went through");
  const search = { ...run.seen, task: run.task, baseline: click.baseline, timeoutMs };
  const shown = await byPage(run, click, search).catch(async (error: unknown): Promise<Finding> => {
    await click.onDoubt?.();
    const heard = run.viewer.explain(error);
    return { kind: "unknown", error: heard, heard };
  });
  lock.close();
  const answered = byAnswer(lock);
  const finding = !answered
    ? shown
    : shown.kind === "sent"
      ? { ...shown, withoutWords: answered }
      : { ...answered, heard: shown.heard };
  const stops = lock.takeStops().map(({ error }) => error);
  const requestChecked =
    lock.approved.length > 0
      ? lock.approved.every(({ isUnderstood }) => isUnderstood)
      : finding.kind === "unsent" && finding.error.code === "REQUEST_STOPPED";
  const told = finding.kind === "sent" ? undefined : finding.error.message;
  const warnings = [...(finding.warnings ?? []), ...stops.filter(({ message }) => message !== told).map(asWarning)];
  return { ...finding, requestChecked, warnings };
}

export function asWarning({ message, code }: AppError): string {
  return `${message} [${code}]`;
}

/** An answer speaks for the approved write only if its request was seen to be for that person, with that text. */
function byAnswer(lock: RequestLock): Finding | undefined {
  const isCreated = lock.hasSentAll(({ isExact, answer }) => isExact && answer?.verdict?.kind === "created");
  return isCreated
    ? { kind: "sent", evidence: "the site's answer to that very request names what it created" }
    : undefined;
}

/** The refusal, if the approved write has been given one; or, where no request was known, if each of them has. */
function refusalOf(lock: RequestLock, { at }: Click): AppError | undefined {
  const own = lock.approved.filter(({ parts }) => parts.some(({ isOptional }) => !isOptional));
  const errors = (own.length > 0 ? own : lock.sentSince(at)).map(({ answer }) =>
    answer?.verdict?.kind === "refused" ? answer.verdict.error : undefined,
  );
  return errors.every(Boolean) ? errors[0] : undefined;
}

function isNamedLimit(error: AppError | undefined): boolean {
  return error?.code === "INVITATION_LIMIT" || error?.code === "RATE_LIMITED";
}

/** Once the site has said stop, no further page is loaded. */
function mayLook({ cause }: Click): boolean {
  return cause?.class !== "stop";
}

/** The page's refusal, which may be in words that have to be learned first. */
async function refusalShown({ viewer, task }: TaskRun, seen: Seen): Promise<AppError | undefined> {
  await learnerOf(viewer)?.learnRefusal(seen);
  // Readers keep what they have made of a page, so they are given a copy.
  return task.refusal?.({ ...seen, page: { ...seen.page } });
}

async function byPage(run: TaskRun, click: Click, search: EvidenceSearch): Promise<Finding> {
  const { viewer, task, seen } = run;
  const { lock } = viewer.tab;
  const known = click.cause ?? task.refusal?.(seen);
  const unsent = await proveUnsent(run, click, search, known);
  if (unsent) return unsent;

  await click.onDoubt?.();
  // With the site's own word for it, one look is enough. It is for a second copy.
  const timeoutMs = byAnswer(lock) ? 0 : search.timeoutMs;
  const proof = mayLook(click) && (await findEvidence(viewer, { ...search, receipt: task.receipt?.(seen), timeoutMs }));
  if (proof) return { kind: "sent", ...proof };
  const said = known ?? (byAnswer(lock) ? undefined : await refusalShown(run, seen));
  if (!known && said && isNamedLimit(said))
    return unlessShown(run, click, search, { kind: "unsent", error: said, heard: said });

  const failure = lock.approved.find(({ answer }) => (answer?.status ?? 0) >= 500)?.answer?.status;
  const causes = [
    mayLook(click) && `The site does not show it${learnerOf(viewer)?.lacksProof ? " in words that are known" : ""}.`,
    failure && `It answered with status ${failure}.`,
    // Such a notice may tell the user to try again.
    said?.code === "SITE_REFUSED" ? "It showed a notice of failure, which proves nothing." : said?.message,
  ];
  return { kind: "unknown", error: new AppError("OUTCOME_UNKNOWN", causes.filter(Boolean).join(" "), []), heard: said };
}

/** Gives nothing unless the write seems not to have happened, before the page is closed and after. `known` is what the page said. */
async function proveUnsent(
  run: TaskRun,
  click: Click,
  search: EvidenceSearch,
  known: AppError | undefined,
): Promise<Finding | undefined> {
  const { viewer, seen } = run;
  const { lock } = viewer.tab;
  const hasLeft = (): boolean => lock.sentSince(click.at).length > 0;
  const isRefused = (): unknown => refusalOf(lock, click) ?? (isNamedLimit(known) || click.isHeldBack);
  if (hasLeft() && !isRefused()) return undefined;

  const said = known ?? (lock.hasStopped ? undefined : await refusalShown(run, seen));
  if (!hasLeft()) await Promise.allSettled([click.takeBack?.()]);
  const approved = lock.approved.length;
  if (!(await closePage(run)) || lock.approved.length > approved) return undefined;

  const because = (words: AppError | undefined): Finding => {
    const answered = refusalOf(lock, click);
    const limit = [words, answered].find(isNamedLimit);
    const error = limit ?? (answered ? (words ?? answered) : (lock.firstStop ?? words ?? nothingLeft()));
    return { kind: "unsent", error, heard: error };
  };
  const finding = { ...because(said), withoutWords: isNamedLimit(known) ? undefined : because(known) };
  if (hasLeft()) return isRefused() && mayLook(click) ? unlessShown(run, click, search, finding) : undefined;
  if (lock.hasStopped || !mayLook(click)) return finding;
  // That is proof enough. The look is for a site that writes in some way which the lock takes for reading.
  const [look] = await Promise.allSettled([lookOnce(viewer, search)]);
  if (look.status === "rejected" || !look.value) return finding;
  await click.onDoubt?.();
  return { kind: "sent", ...look.value };
}

/** A refusal stands only once the page, loaded afresh, has been seen without the write. */
async function unlessShown(
  { viewer }: TaskRun,
  click: Click,
  search: EvidenceSearch,
  refusal: Finding,
): Promise<Finding> {
  let finding: Finding;
  try {
    const proof = await lookOnce(viewer, search);
    if (!proof) return refusal;
    finding = { kind: "sent", ...proof };
  } catch (error) {
    const cause = viewer.explain(error);
    const message = `The page could not be checked afterwards. ${refusal.heard?.message ?? cause.message}`;
    const heard = cause.class === "stop" ? cause : refusal.heard;
    finding = { kind: "unknown", error: new AppError("OUTCOME_UNKNOWN", message, []), heard };
  }
  await click.onDoubt?.();
  return finding;
}

/** An open page could still send. Says whether it is closed. */
async function closePage({ viewer }: TaskRun): Promise<boolean> {
  const isClosed = await viewer.leave();
  await viewer.pause(UNLOAD_MS);
  viewer.tab.lock.close();
  return isClosed;
}

function nothingLeft(): AppError {
  return new AppError(
    "NOT_SENT",
    "The page made no request after the click.",
    "Try again, or do it in your own browser.",
  );
}
