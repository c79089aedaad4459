import { isOpen } from "../actions/action.ts";
import { approveAction, askAbout, declineAction } from "../actions/decide.ts";
import { executeAction } from "../actions/execute.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { createChallenge, freshCode, isCode } from "../approval/grant.ts";
import { Layout } from "../display/layout.ts";
import { preview } from "../display/preview.ts";
import { AppError, toAppError } from "../errors.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import { capitalised } from "../words.ts";
import type { Terminal } from "./terminal.ts";

function askCode(terminal: Terminal, code: string): Promise<string> {
  return terminal.ask(`Type the code ${code} to confirm`);
}

/** Erasing writes nothing to the site, so it needs no approval; but it cannot be undone, so it is asked the same way. */
export async function confirmErasure(terminal: Terminal, shown: string): Promise<void> {
  const code = freshCode();
  terminal.write(shown);
  if ((await terminal.askYesNo("Proceed?")) && isCode(await askCode(terminal, code), code)) return;
  throw new AppError(
    "DECLINED",
    "That was a no, or not the code. Nothing was erased.",
    "Run the command again if you mean it.",
  );
}

/** The preview, y/N and the code. This is the only place where an approval is given. */
async function askHuman(app: App, terminal: Terminal, id: string): Promise<WriteResult> {
  const { action, request } = await askAbout(app.book, id);
  if (!isOpen(action)) return resultWithoutRunning(action);
  const layout = new Layout(process.stderr);
  const title = `${capitalised(TASK_KINDS[action.intent.verb].noun)}, to confirm${app.config.practiceOrigin ? " (practice site)" : ""}`;
  terminal.write(`\n${layout.colours.bold(title)}\n${preview(action, layout, "writes")}\n`);
  try {
    if (!(await terminal.askYesNo("Proceed?"))) return await declineAction(app.book, id, "You said no.");
    const challenge = createChallenge(request, app.settings.CONFIRMATION_TTL_MINUTES);
    const approval = challenge.answer(await askCode(terminal, challenge.code));
    return await (approval
      ? approveAction(app.book, id, approval)
      : declineAction(app.book, id, "That was not the code."));
  } catch (error) {
    return resultOf(action, toAppError(error));
  }
}

/** Asks about a prepared action and runs it. A click that only opened a form leaves the rest to be asked about. */
export async function confirmAndRun(
  app: App,
  terminal: Terminal,
  prepared: WriteResult,
  later = false,
): Promise<WriteResult> {
  let result = prepared;
  while (result.actionId && !result.error && (result.status === "PENDING" || result.status === "CONFIRMED")) {
    const id = result.actionId;
    if (result !== prepared) terminal.write("That click only opened the form. Nothing has been sent.");
    result = await askHuman(app, terminal, id);
    if (later || result.error || result.status !== "CONFIRMED") break;
    result = await executeAction(app, id);
  }
  return result;
}
