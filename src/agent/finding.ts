import type { RequestLock, Sent } from "../browser/request-lock.ts";
import { AppError, reasonOf } from "../errors.ts";
import { type EvidenceSearch, findEvidence, lookOnce, type Proof } from "./evidence.ts";
import { learnerOf } from "./learner.ts";
import type { Baseline } from "./task.ts";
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

/** The refusal, if every request that may be the write has been given one. */
function refusalOf(lock: RequestLock, { at }: Click): AppError | undefined {
  const sent = lock.approved.length > 0 ? lock.approved : lock.sentSince(at);
  const errors = sent.map(({ answer }: Sent) =>
    answer?.verdict?.kind === "refused" ? answer.verdict.error : undefined,
  );
  return errors.every(Boolean) ? errors[0] : undefined;
}

function isNamedLimit(error: AppError | undefined): boolean {
  return error?.code === "INVITATION_LIMIT" || error?.code === "RATE_LIMITED";
}

function sent(proof: Proof): Finding {
  return { kind: "sent", ...proof };
}

async function byPage(run: TaskRun, click: Click, search: EvidenceSearch): Promise<Finding> {
  const { viewer, task, seen } = run;
  const { lock } = viewer.tab;
  // The site may have refused in words that are not known.
  const learnRefusal = async (): Promise<AppError | undefined> =>
    (await learnerOf(viewer)?.learnRefusal(seen)) ? task.refusal?.({ ...seen, page: { ...seen.page } }) : undefined;
  const hasLeft = (): boolean => lock.sentSince(click.at).length > 0;
  // Once the site has said stop, no further page is loaded.
  const mayLook = click.cause?.class !== "stop";
  const known = click.cause ?? task.refusal?.(seen);
  let said = known;

  if (!hasLeft() || refusalOf(lock, click) || isNamedLimit(said) || click.isHeldBack) {
    if (!said && !lock.hasStopped) said = await learnRefusal();
    if (!hasLeft()) await Promise.allSettled([click.takeBack?.()]);
    const approvedBefore = lock.approved.length;
    const isClosed = await closePage(run);
    const plain = lock.firstStop ?? known ?? refusalOf(lock, click) ?? nothingLeft();
    const unsent: Finding = { kind: "unsent", error: lock.firstStop ?? said ?? plain, heard: said ?? plain };
    const isLimitAlone = hasLeft() && !refusalOf(lock, click);
    if (!isLimitAlone) unsent.withoutWords = { kind: "unsent", error: plain, heard: plain };
    if (isClosed && !hasLeft()) {
      lock.close();
      // That is proof enough. The look is for a site that writes in some way which the lock takes for reading.
      const failed = (error: unknown): undefined => {
        viewer.log.debug(`The look failed: ${reasonOf(error)}`);
      };
      const proof = mayLook && !lock.hasStopped ? await lookOnce(viewer, search).catch(failed) : undefined;
      if (proof) await click.onDoubt?.();
      return proof ? sent(proof) : unsent;
    }
    const isRefused = refusalOf(lock, click) !== undefined || isNamedLimit(said) || click.isHeldBack;
    if (isClosed && isRefused && mayLook && lock.approved.length === approvedBefore)
      return unlessShown(run, click, search, unsent);
  }

  await click.onDoubt?.();
  const quick = byAnswer(lock) && { timeoutMs: 0 };
  const proof = mayLook
    ? await findEvidence(viewer, { ...search, receipt: task.receipt?.(seen), ...quick })
    : undefined;
  if (proof) return sent(proof);
  if (!said && !quick) {
    said = await learnRefusal();
    if (said && isNamedLimit(said))
      return unlessShown(run, click, search, { kind: "unsent", error: said, heard: said });
  }
  const failure = lock.approved.find(({ answer }) => (answer?.status ?? 0) >= 500)?.answer?.status;
  const causes = [
    mayLook && "The site does not show it.",
    failure && `It answered with status ${failure}.`,
    // Such a notice may tell the user to try again.
    said?.code === "SITE_REFUSED" ? "It showed a notice of failure, which proves nothing." : said?.message,
  ];
  return { kind: "unknown", error: new AppError("OUTCOME_UNKNOWN", causes.filter(Boolean).join(" "), []), heard: said };
}

/** A refusal stands only once the page, loaded afresh, has been seen without the write. */
async function unlessShown(
  { viewer }: TaskRun,
  click: Click,
  search: EvidenceSearch,
  refusal: Finding,
): Promise<Finding> {
  viewer.tab.lock.close();
  let finding: Finding;
  try {
    const proof = await lookOnce(viewer, search);
    if (!proof) return refusal;
    finding = sent(proof);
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
  return isClosed;
}

function nothingLeft(): AppError {
  return new AppError(
    "NOT_SENT",
    "The page made no request after the click.",
    "Try again, or do it in your own browser.",
  );
}
