import type { Action } from "../actions/action.ts";
import { type Asker, askAndRun, SAID_NO } from "../actions/asking.ts";
import { resultOf, submitIdOf, type WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { ApprovalServer, type Waiting } from "../approval/approval-server.ts";
import { type Decision, Skipped } from "../approval/decision.ts";
import { approvalByCode, freshCode, isCode } from "../approval/grant.ts";
import { openLink } from "../approval/open-link.ts";
import type { Passkey } from "../approval/passkeys.ts";
import { signedApproval } from "../approval/permit.ts";
import type { Signed } from "../approval/signature.ts";
import { Layout } from "../display/layout.ts";
import { drawRows } from "../display/preview.ts";
import { AppError } from "../errors.ts";
import { Answering } from "../workflows/answering.ts";
import { askingOnPage } from "../workflows/page-questions.ts";
import { Editing, editablePart } from "./editing.ts";
import { askingInTerminal } from "./questions.ts";
import type { Terminal } from "./terminal.ts";

const CODE_TRIES = 3;

/** `keys` are the passkeys that there were. With any, one of them has signed. */
interface Yes {
  keys: Passkey[];
  signed?: Signed;
}

interface PromptOptions extends Waiting {
  /** Where there is no passkey, having typed the command is enough. */
  needsNoCode?: boolean;
  /** What `e` edits, such as "the note". */
  editable?: string | undefined;
  /** Where there is nothing to edit, an `e` is asked again, and cancels nothing. */
  takesEdits?: boolean;
}

/** Thrown in place of an answer. The action goes on waiting. */
class EditWanted extends AppError {
  constructor() {
    super("DECLINED", "It is being edited.", []);
  }
}

const isEdit = (typed: string): boolean => /^e(dit)?$/i.test(typed.trim());

/** The command's one page, which is closed when the command ends. */
export function approvalServerOf({ passkeys, config, signal }: App, terminal: Terminal): ApprovalServer {
  terminal.approvalServer ??= new ApprovalServer({
    passkeys,
    config,
    signal,
    async showLink(url, isWatched) {
      terminal.write(`Waiting for your passkey, on this page:\n${url}\n`);
      if (!isWatched) await openLink(url, config);
    },
  });
  return terminal.approvalServer;
}

/** Asks y/N and the code. Gives why it is a no, if it is. */
async function askForCode(terminal: Terminal, options: PromptOptions = {}): Promise<string | undefined> {
  const { position, editable, takesEdits } = options;
  const canSkip = position !== undefined;
  if (editable) terminal.write(`Answer e to edit ${editable}.`);
  if (canSkip) terminal.write("Answer s to skip this one, so that it keeps waiting. No cancels it.");
  const answer = (await terminal.ask("Proceed? (y/N)")).trim();
  if (editable && isEdit(answer)) throw new EditWanted();
  if (takesEdits && isEdit(answer)) {
    terminal.write("There is nothing to edit here.");
    return askForCode(terminal, options);
  }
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

/** Waits for the passkey. Meanwhile the terminal takes an `e`. */
async function signOrEdit(
  approvalServer: ApprovalServer,
  terminal: Terminal,
  decision: Decision,
  options: PromptOptions,
): Promise<Signed | undefined> {
  const { editable, until } = options;
  if (!editable || !until) return approvalServer.sign(decision, options);
  const [typed, signed] = [new AbortController(), new AbortController()];
  const config = {
    message: `Answer on the page, or e here to edit ${editable}:`,
    validate: (line: string) => isEdit(line) || "Only e is taken here. Ctrl-C leaves it waiting.",
  };
  let prompting: Promise<void> | undefined;
  const onShown = (): void => {
    prompting = terminal
      .prompt(({ input }, theme, context) => input({ ...config, theme }, context), signed.signal)
      .then(
        () => typed.abort(new EditWanted()),
        (error) => typed.abort(error),
      );
  };
  try {
    return await approvalServer.sign(decision, { ...options, onShown, until: AbortSignal.any([until, typed.signal]) });
  } finally {
    signed.abort();
    await prompting;
  }
}

function show({ config }: App, terminal: Terminal, { title, rows }: Pick<Decision, "title" | "rows">): void {
  const layout = new Layout(process.stderr);
  const heading = `${title}, to confirm${config.practiceOrigin ? " (practice site)" : ""}`;
  terminal.write(`\n${layout.colours.bold(layout.sentence(heading))}\n${drawRows(rows, layout)}\n`);
}

/** Whatever only the human may decide is asked here: by passkey once there is one, and until then by the code. */
async function askHuman(
  app: App,
  terminal: Terminal,
  decision: Decision,
  options: PromptOptions,
): Promise<Yes | string> {
  const keys = await app.passkeys.list();
  if (keys.length === 0 && options.needsNoCode) return { keys };
  show(app, terminal, decision);
  if (keys.length > 0) {
    const signed = await signOrEdit(approvalServerOf(app, terminal), terminal, decision, options);
    return signed ? { keys, signed } : SAID_NO;
  }
  const no = await askForCode(terminal, options);
  if (no) return no;
  // A prompt that was left open must not outlast the first passkey.
  return (await app.passkeys.list()).length === 0 ? { keys } : askHuman(app, terminal, decision, options);
}

function declined(why: string, nothing: string): AppError {
  return new AppError("DECLINED", `${why} ${nothing}`, "Run the command again if you mean it.");
}

/** For a decision that writes nothing to the site. It throws unless the human says yes. `nothing` says what a no leaves. */
export async function requireYes(
  app: App,
  terminal: Terminal,
  decision: Decision,
  { nothing = "Nothing was changed.", ...options }: PromptOptions & { nothing?: string } = {},
): Promise<Yes> {
  const answer = await askHuman(app, terminal, decision, options);
  if (typeof answer === "string") throw declined(answer, nothing);
  return answer;
}

/** For the one thing that is done for want of a passkey. The code proves nobody here: it only guards against a slip. */
export async function confirmReset(
  app: App,
  terminal: Terminal,
  shown: Pick<Decision, "title" | "rows">,
): Promise<void> {
  show(app, terminal, shown);
  const no = await askForCode(terminal);
  if (no) throw declined(no, "Nothing was changed.");
}

export interface Confirming {
  later?: boolean;
  /** Its place in a queue. */
  position?: string;
  /** Leaves the submit that a filled form prepares waiting. */
  leavesSubmit?: boolean;
  /** Without a terminal, a form's questions are asked on the approval page. */
  asksOnPage?: boolean;
}

/** Whether there is a terminal, and no script reads the result. */
export function isInteractive({ human }: App): boolean {
  return human?.can("pick") ?? false;
}

/** Whoever answers a form's questions, if anybody can. */
export function answeringFor(app: App, terminal: Terminal, asksOnPage = false): Answering | undefined {
  if (isInteractive(app)) return new Answering(app, askingInTerminal(terminal, app.answers));
  return asksOnPage ? new Answering(app, askingOnPage(approvalServerOf(app, terminal), app.answers)) : undefined;
}

/**
 * Asks about a prepared action and runs it. It goes on through whatever that leads to: an edited version, a form's new
 * filling, its submit. The result is that of the action which stands at the end.
 */
export async function confirmAndRun(
  app: App,
  terminal: Terminal,
  prepared: WriteResult,
  { later = false, position, leavesSubmit, asksOnPage }: Confirming = {},
): Promise<WriteResult> {
  const questioner = answeringFor(app, terminal, asksOnPage);
  const editing = new Editing(app, terminal);
  let toEdit: Action | undefined;
  const asker: Asker = {
    async ask({ action, decision, request, until }) {
      const takesEdits = isInteractive(app);
      const options = { until, position, takesEdits, editable: takesEdits ? editablePart(action.intent) : undefined };
      const answer = await askHuman(app, terminal, decision, options).catch((error: unknown) => {
        if (error instanceof EditWanted) toEdit = action;
        throw error;
      });
      if (typeof answer === "string") return answer;
      return answer.signed
        ? signedApproval(request, answer.signed)
        : approvalByCode(request, app.settings.CONFIRMATION_TTL_MINUTES);
    },
    show: (sheet) => terminal.approvalServer?.show({ ...sheet, position }),
    onOpenedForm: () => terminal.write("That click only opened the form. Nothing has been sent."),
  };
  const following = async (result: WriteResult): Promise<WriteResult | undefined> => {
    const [edited, submitId] = [toEdit, submitIdOf(result)];
    toEdit = undefined;
    if (edited) return editing.edit(edited);
    if (submitId) return leavesSubmit ? undefined : resultOf(await app.book.find(submitId));
    const refill = await questioner?.refillAfter(result);
    if (refill) terminal.write("Your answers are kept. The form has to be filled again, on a new approval.");
    return refill;
  };
  for (let next = prepared; ; ) {
    const result = await askAndRun({ ...app, questioner }, asker, next, later);
    const after = await following(result);
    if (!after) return questioner?.unlessFailed(result) ?? result;
    next = after;
  }
}
