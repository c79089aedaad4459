import { type Asker, askAndRun, SAID_NO } from "../actions/asking.ts";
import type { WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { Desk, type Waiting } from "../approval/desk.ts";
import { approvalByCode, freshCode, isCode } from "../approval/grant.ts";
import { openLink } from "../approval/open-link.ts";
import type { Passkey } from "../approval/passkeys.ts";
import { signedApproval } from "../approval/permit.ts";
import { type Question, Skipped } from "../approval/question.ts";
import type { Signed } from "../approval/signature.ts";
import { Layout } from "../display/layout.ts";
import { drawRows } from "../display/preview.ts";
import { AppError } from "../errors.ts";
import type { Terminal } from "./terminal.ts";

const CODE_TRIES = 3;

/** `keys` are the passkeys that there were. With any, one of them has signed. */
interface Yes {
  keys: Passkey[];
  signed?: Signed;
}

interface Manner extends Waiting {
  /** Where there is no passkey, having typed the command is enough. */
  needsNoCode?: boolean;
}

/** The command's one page, which is closed when the command ends. */
export function deskOf({ passkeys, config, signal }: App, terminal: Terminal): Desk {
  terminal.desk ??= new Desk({
    passkeys,
    config,
    signal,
    async showLink(url, isWatched) {
      terminal.write(`Waiting for your passkey, on this page:\n${url}\n`);
      if (!isWatched) await openLink(url, config);
    },
  });
  return terminal.desk;
}

/** Asks y/N and the code. Gives why it is a no, if it is. */
async function askForCode(terminal: Terminal, canSkip = false): Promise<string | undefined> {
  if (canSkip) terminal.write("Answer s to skip this one, so that it keeps waiting. No cancels it.");
  const answer = (await terminal.ask("Proceed? (y/N)")).trim();
  if (canSkip && /^s(kip)?$/i.test(answer)) throw new Skipped();
  if (!/^y(es)?$/i.test(answer)) return SAID_NO;
  for (let left = CODE_TRIES - 1; ; left--) {
    const code = freshCode();
    const typed = await terminal.ask(`Type the code ${code} to confirm`);
    if (isCode(typed, code)) return undefined;
    // These are a change of mind, and no slip of the hand.
    if (/^(no?)?$/i.test(typed.trim())) return SAID_NO;
    if (left === 0) return "That was not the code.";
    terminal.write(
      `That was not the code. ${left === 1 ? "Last try" : "Try again"}, with a new one, or press Enter to cancel.`,
    );
  }
}

function show({ config }: App, terminal: Terminal, { title, rows }: Pick<Question, "title" | "rows">): void {
  const layout = new Layout(process.stderr);
  const heading = `${title}, to confirm${config.practiceOrigin ? " (practice site)" : ""}`;
  terminal.write(`\n${layout.colours.bold(layout.sentence(heading))}\n${drawRows(rows, layout)}\n`);
}

/** Whatever only the human may decide is asked here: by passkey once there is one, and until then by the code. */
async function askHuman(app: App, terminal: Terminal, question: Question, manner: Manner): Promise<Yes | string> {
  const keys = await app.passkeys.list();
  if (keys.length === 0 && manner.needsNoCode) return { keys };
  show(app, terminal, question);
  if (keys.length > 0) {
    const signed = await deskOf(app, terminal).sign(question, manner);
    return signed ? { keys, signed } : SAID_NO;
  }
  const no = await askForCode(terminal, manner.position !== undefined);
  if (no) return no;
  // A prompt that was left open must not outlast the first passkey.
  return (await app.passkeys.list()).length === 0 ? { keys } : askHuman(app, terminal, question, manner);
}

function declined(why: string, nothing: string): AppError {
  return new AppError("DECLINED", `${why} ${nothing}`, "Run the command again if you mean it.");
}

/** For a decision that writes nothing to the site. It throws unless the human says yes. `nothing` says what a no leaves. */
export async function requireYes(
  app: App,
  terminal: Terminal,
  question: Question,
  { nothing = "Nothing was changed.", ...manner }: Manner & { nothing?: string } = {},
): Promise<Yes> {
  const answer = await askHuman(app, terminal, question, manner);
  if (typeof answer === "string") throw declined(answer, nothing);
  return answer;
}

/** For the one thing that is done for want of a passkey. The code proves nobody here: it only guards against a slip. */
export async function confirmReset(
  app: App,
  terminal: Terminal,
  shown: Pick<Question, "title" | "rows">,
): Promise<void> {
  show(app, terminal, shown);
  const no = await askForCode(terminal);
  if (no) throw declined(no, "Nothing was changed.");
}

/** Asks about a prepared action and runs it. `position` is its place in a queue. */
export function confirmAndRun(
  app: App,
  terminal: Terminal,
  prepared: WriteResult,
  { later = false, position }: { later?: boolean; position?: string } = {},
): Promise<WriteResult> {
  const asker: Asker = {
    async ask({ question, request, until }) {
      const answer = await askHuman(app, terminal, question, { until, position });
      if (typeof answer === "string") return answer;
      return answer.signed
        ? signedApproval(request, answer.signed)
        : approvalByCode(request, app.settings.CONFIRMATION_TTL_MINUTES);
    },
    show: (sheet) => terminal.desk?.show({ ...sheet, position }),
    onOpenedForm: () => terminal.write("That click only opened the form. Nothing has been sent."),
  };
  return askAndRun(app, asker, prepared, later);
}
