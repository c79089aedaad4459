import { type Action, wrongState } from "../../actions/action.ts";
import { checkAction } from "../../actions/check.ts";
import { resolveAction } from "../../actions/decide.ts";
import { executeAction } from "../../actions/execute.ts";
import { previewOf } from "../../actions/preview.ts";
import { actionJson, type WriteResult } from "../../actions/result.ts";
import { reviewAction } from "../../actions/review.ts";
import { row, warning } from "../../approval/question.ts";
import { AppError, endsSeries } from "../../errors.ts";
import { localTime } from "../../system/local-time.ts";
import { confirmAndRun, requireYes } from "../confirmation.ts";
import type { Invocation } from "../invocation.ts";
import { confirmWaiting } from "../new-words.ts";
import { withQuestioner } from "../questions.ts";
import { printReport, type Report, saying } from "../report.ts";
import { requireTerminal, type Terminal } from "../terminal.ts";
import { writeReport } from "../write-report.ts";

// The commands that decide, run or settle something. They are no operations, so no tool and no program can call them.

type AskingApp = ReturnType<typeof withQuestioner>;

export async function confirm(invocation: Invocation, id: string | undefined, later: boolean): Promise<Report> {
  const { terminal, json, openApp } = invocation;
  const app = withQuestioner(await openApp(), invocation);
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
  return writeReport(await confirmOne(app, terminal, id, { later }), app);
}

async function confirmOne(
  app: AskingApp,
  terminal: Terminal,
  id: string,
  manner: { later: boolean; position?: string },
): Promise<WriteResult> {
  const result = await app.site.keepingPage(async () =>
    confirmAndRun(app, terminal, await reviewAction(app, id), manner),
  );
  // An interruption says that nothing was sent, so it never hides a result that says otherwise.
  const mayHaveSent = result.status === "COMPLETED" || result.status === "OUTCOME_UNKNOWN";
  if (app.questioner?.failure && !mayHaveSent) throw app.questioner.failure;
  return result;
}

/** Asks about the words that wait, and then about each action that does. */
async function confirmAll(app: AskingApp, terminal: Terminal, later: boolean): Promise<Report> {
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

  const queue = (await having("PENDING")).map(({ id }) => id);
  const errors: AppError[] = [];
  for (const [at, id] of queue.entries()) {
    const position = `${at + 1} of ${queue.length}`;
    terminal.write(`${at > 0 ? "\n" : ""}Action ${position}: ${id}`);
    const result = await confirmOne(app, terminal, id, { later, position });
    if (result.error?.code === "DECLINED" && result.status === "PENDING") {
      terminal.write(result.error.message);
      continue;
    }
    const report = writeReport(result, app);
    if (report.error && endsSeries(report.error)) return report;
    await printReport(report, false, terminal);
    if (report.error) errors.push(report.error);
    if (result.nextId) queue.splice(at + 1, 0, result.nextId);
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

export async function execute({ openApp }: Invocation, id: string): Promise<Report> {
  const app = await openApp();
  return writeReport(await executeAction(app, id), app);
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
  const { standing } = app.site;
  const { pause, invitationsHeldUntil } = await standing.holds();
  const resumed = Boolean(pause ?? invitationsHeldUntil);
  if (resumed) {
    const rows = [
      ...(pause ? [row("Paused", `since ${localTime(pause.since)}`, pause.reason)] : []),
      ...(invitationsHeldUntil ? [row("Held", `invitations, until ${localTime(invitationsHeldUntil)}`)] : []),
      warning("The site has said stop. Go on only if you have looked, and all is well."),
    ];
    const record = { pause, invitationsHeldUntil };
    await requireYes(app, terminal, { purpose: "resume", record, title: "Resuming", rows }, { needsNoCode: true });
    await standing.resume();
  }
  return saying(
    { resumed },
    resumed ? "Resumed. If the site says stop again, so will this tool." : "Nothing was paused.",
  );
}
