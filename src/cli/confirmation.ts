import { isOpen } from "../actions/action.ts";
import { approveAction, askAbout, declineAction } from "../actions/decide.ts";
import { executeAction } from "../actions/execute.ts";
import { capitalised } from "../actions/preview.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { createChallenge } from "../approval/grant.ts";
import { toAppError } from "../errors.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import { Layout } from "./layout.ts";
import { preview } from "./preview.ts";
import type { Terminal } from "./terminal.ts";

/** The preview, y/N and the code. This is the only place where an approval is given. */
async function askHuman(app: App, terminal: Terminal, id: string): Promise<WriteResult> {
  const { action, request } = await askAbout(app.book, id);
  if (!isOpen(action)) return resultWithoutRunning(action);
  const layout = new Layout(process.stderr);
  const title = `${capitalised(TASK_KINDS[action.intent.verb].noun)}, not sent yet${app.config.practiceOrigin ? " (practice site)" : ""}`;
  terminal.write(`\n${layout.colours.bold(title)}\n${preview(action, layout, "writes")}\n`);
  try {
    if (!(await terminal.askYesNo("Proceed?"))) return await declineAction(app.book, id, "You said no.");
    const challenge = createChallenge(request, app.settings.CONFIRMATION_TTL_MINUTES);
    const approval = challenge.answer(await terminal.ask(`Type the code ${challenge.code} to confirm`));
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
