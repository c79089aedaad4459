import { type Action, wrongState } from "../../actions/action.ts";
import { checkAction } from "../../actions/check.ts";
import { dropAction, resolveAction } from "../../actions/decide.ts";
import { executeAction } from "../../actions/execute.ts";
import { previewOf } from "../../actions/preview.ts";
import { actionJson, resultOf, submitIdOf, type WriteResult } from "../../actions/result.ts";
import { reviewAction } from "../../actions/review.ts";
import type { App } from "../../app.ts";
import { row, warning } from "../../approval/decision.ts";
import { Layout } from "../../display/layout.ts";
import { preview } from "../../display/preview.ts";
import { AppError, endsSeries, toAppError } from "../../errors.ts";
import { expiredDrafts, stoppedAtQuestions } from "../../records/expired-drafts.ts";
import { localTime } from "../../system/local-time.ts";
import { prepareAgain } from "../../workflows/prepare-again.ts";
import { answeringFor, type Confirming, confirmAndRun, isInteractive, requireYes } from "../confirmation.ts";
import type { Invocation } from "../invocation.ts";
import { confirmWaiting } from "../new-words.ts";
import { printReport, type Report, saying } from "../report.ts";
import { requireTerminal, type Terminal } from "../terminal.ts";
import { writeReport } from "../write-report.ts";

// The commands that decide, run or settle something. They are no operations, so no tool and no program can call them.

export async function confirm(invocation: Invocation, id: string | undefined, later: boolean): Promise<Report> {
  const { terminal, json, openApp } = invocation;
  const app = await openApp();
  if ((await app.passkeys.list()).length === 0) requireTerminal("`linkedin confirm`");
  if (id === undefined && json) {
    throw new AppError(
      "INVALID_INPUT",
      "With --json, `confirm` needs an action's id.",
      "See the ids with `linkedin actions list`.",
    );
  }
  if (id === undefined) return confirmAll(app, terminal, later);
  const action = await app.book.find(id);
  // Its evidence may be in words that wait for a confirmation.
  if (action.status === "OUTCOME_UNKNOWN" && (await confirmWaiting(app, terminal)) > 0)
    return writeReport(await checkAction(app, action), app);
  return writeReport(await confirmOne(app, terminal, id, { later, leavesSubmit: json, asksOnPage: !json }), app);
}

/** Shows a draft that has expired, and prepares it anew if the user wants. After a no, only its id brings it up. */
async function offerAgain(app: App, terminal: Terminal, action: Action): Promise<WriteResult> {
  const layout = new Layout(process.stderr);
  const heading = layout.colours.bold("This has expired, and was not sent");
  terminal.write(`\n${heading}\n${preview(action, layout, "writes")}\n`);
  if (await terminal.askYesNo("Prepare it again?"))
    return prepareAgain(app, action).catch((error) => resultOf(action, toAppError(error, app.signal)));
  await dropAction(app.book, action.id);
  return resultOf(action);
}

function confirmOne(app: App, terminal: Terminal, id: string, options: Confirming): Promise<WriteResult> {
  return app.site.keepingPage(async () => {
    const action = await app.book.find(id);
    const isOffered = action.status === "EXPIRED" && !action.nextId && !action.redacted && isInteractive(app);
    const prepared = await (isOffered ? offerAgain(app, terminal, action) : reviewAction(app, id));
    return confirmAndRun(app, terminal, prepared, options);
  });
}

/** Asks about the words that wait, and then about each action that does, or has lately expired. */
async function confirmAll(app: App, terminal: Terminal, later: boolean): Promise<Report> {
  const having = async (wanted: Action["status"]): Promise<Action[]> =>
    (await app.book.read()).actions.filter(({ status }) => status === wanted);
  let wordsDeclined: AppError | undefined;
  const newWords = await confirmWaiting(app, terminal).catch((error: unknown) => {
    if (!(error instanceof AppError) || error.code !== "DECLINED") throw error;
    wordsDeclined = error;
    return 0;
  });
  for (const action of newWords > 0 ? await having("OUTCOME_UNKNOWN") : [])
    await printReport(writeReport(await checkAction(app, action), app), false, terminal);

  const expired = isInteractive(app)
    ? expiredDrafts((await app.book.read()).actions, (await app.tracker.read()).jobs).reverse()
    : [];
  const queue = [...(await having("PENDING")), ...expired].map(({ id }) => id);
  const errors: AppError[] = [];
  for (const [at, id] of queue.entries()) {
    const position = `${at + 1} of ${queue.length}`;
    terminal.write(`${at > 0 ? "\n" : ""}Action ${position}: ${id}`);
    const result = await confirmOne(app, terminal, id, { later, position, leavesSubmit: true, asksOnPage: true });
    if (result.error?.code === "EXPIRED" && expired.some((draft) => draft.id === result.actionId)) {
      terminal.write(`Dropped. To have it back: linkedin actions prepare ${id}`);
      continue;
    }
    if (result.error?.code === "DECLINED" && result.status === "PENDING") {
      terminal.write(result.error.message);
      continue;
    }
    const report = writeReport(result, app);
    if (report.error && endsSeries(report.error)) return report;
    await printReport(report, false, terminal);
    if (report.error) errors.push(report.error);
    const submitId = submitIdOf(result);
    if (submitId) queue.splice(at + 1, 0, submitId);
  }
  const stopped = stoppedAtQuestions((await app.book.read()).actions, (await app.tracker.read()).jobs);
  for (const { id, subject } of stopped) {
    const told = `The form for ${subject.name} has open questions. Answer them with \`linkedin confirm ${id}\`.`;
    terminal.write(new Layout(process.stderr).sentence(told));
  }
  const worst = errors.find(({ code }) => code !== "DECLINED") ?? errors[0];
  if (worst) {
    const cause = `${errors.length} of ${queue.length} did not go ahead.`;
    return { json: {}, error: new AppError(worst.code, cause, "See `linkedin actions list`.") };
  }
  if (wordsDeclined || queue.length > 0) return { json: {}, error: wordsDeclined };
  return saying({}, newWords > 0 ? "The new words are confirmed." : "Nothing waits for a confirmation.");
}

function statusReport(action: Action): Report {
  return saying({ ...actionJson(action) }, `Action ${action.id} is ${action.status}.`);
}

export async function execute({ openApp, terminal }: Invocation, id: string): Promise<Report> {
  const app = await openApp();
  const questioner = answeringFor(app, terminal);
  const result = await app.site.keepingPage(() => executeAction({ ...app, questioner }, id));
  return writeReport(questioner?.unlessFailed(result) ?? result, app);
}

export async function check({ openApp }: Invocation, id: string): Promise<Report> {
  const app = await openApp();
  const action = await app.book.find(id);
  return action.status === "OUTCOME_UNKNOWN" ? writeReport(await checkAction(app, action), app) : statusReport(action);
}

export async function resolve(
  { openApp, terminal }: Invocation,
  id: string,
  outcome: "completed" | "failed",
): Promise<Report> {
  requireTerminal("`linkedin actions resolve`");
  const app = await openApp();
  const action = await app.book.find(id);
  if (action.status !== "OUTCOME_UNKNOWN") throw wrongState(action, "has nothing to resolve");
  const title = `Your word that this was ${outcome === "completed" ? "sent" : "not sent"}`;
  const rows = [...previewOf(action, "writes"), warning("Look on the site first. This only corrects the record here.")];
  const question = {
    purpose: "resolve",
    hash: action.plan.hash,
    record: { id: action.id, outcome },
    title,
    rows,
  } as const;
  await requireYes(app, terminal, question, { needsNoCode: true });
  return statusReport(await resolveAction(app.book, action.id, outcome));
}

export async function resume({ openApp, terminal }: Invocation): Promise<Report> {
  requireTerminal("`linkedin resume`");
  const app = await openApp();
  const { access } = app.site;
  const { pause, invitationsHeldUntil } = await access.holds();
  const resumed = Boolean(pause ?? invitationsHeldUntil);
  if (resumed) {
    const rows = [
      ...(pause ? [row("Paused", `since ${localTime(pause.since)}`, pause.reason)] : []),
      ...(invitationsHeldUntil ? [row("Held", `invitations, until ${localTime(invitationsHeldUntil)}`)] : []),
      warning("The site has said stop. Go on only if you have looked, and all is well."),
    ];
    const record = { pause, invitationsHeldUntil };
    await requireYes(app, terminal, { purpose: "resume", record, title: "Resuming", rows }, { needsNoCode: true });
    await access.resume();
  }
  return saying(
    { resumed },
    resumed ? "Resumed. If the site says stop again, so will this tool." : "Nothing was paused.",
  );
}
