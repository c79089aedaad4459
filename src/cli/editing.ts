import { type Action, isOpen } from "../actions/action.ts";
import { resultOf, resultWithoutRunning, type WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { Layout } from "../display/layout.ts";
import { fit } from "../display/text-width.ts";
import { endsSeries, toAppError } from "../errors.ts";
import { editableAnswers, withAnswer } from "../linkedin/applying/changed-answer.ts";
import { type Intent, kindOf } from "../linkedin/tasks/index.ts";
import { parseAnswer } from "../records/applications/answers.ts";
import { forTerminal } from "../text/advice.ts";
import { visible } from "../text/visible.ts";
import { prepareAgain, withText } from "../workflows/prepare-again.ts";
import { editText } from "./editor.ts";
import { askOne, keep } from "./questions.ts";
import type { Terminal } from "./terminal.ts";

const LABEL_WIDTH = 48;
const ANSWER_WIDTH = 20;

/** What can be edited, as in "Answer e to edit the note". */
export function editablePart(intent: Intent): string | undefined {
  const { text } = kindOf(intent.verb);
  if (text) return `the ${text.noun}`;
  return editableAnswers(intent).length > 0 ? "an answer" : undefined;
}

type Edit = (noun: string, text: string) => string;

const cut = (text: string, width: number): string => fit(visible(text.replace(/\s+/g, " ")), width);

/** The new answer is stored for the job too, so that filling the form anew does not bring the old one back. */
async function editAnswer(
  app: App,
  terminal: Terminal,
  { intent, subject }: Action,
  edit: Edit,
): Promise<Intent | undefined> {
  const chosen = await terminal.pick(
    "Which answer?",
    editableAnswers(intent),
    "None of these",
    ({ label, value }) => `${cut(label, LABEL_WIDTH)}  ${cut(value || "(empty)", ANSWER_WIDTH).trimEnd()}`,
  );
  if (!chosen) return undefined;
  const { label, kind, value } = chosen;
  const given =
    kind === "textarea" || value.includes("\n") ? edit("answer", value) : (await askOne(terminal, chosen, []))?.answer;
  if (!given?.trim()) return undefined;
  const answer = parseAnswer(label, given.trim());
  await keep(terminal, app.answers, subject, chosen, answer);
  return withAnswer(intent, answer);
}

/** Lets the user change an action's text, or one answer of an application. Gives nothing if they leave it as it is. */
async function editedIntent(app: App, terminal: Terminal, action: Action, edit: Edit): Promise<Intent | undefined> {
  const { intent } = action;
  const { text: part } = kindOf(intent.verb);
  if (!part) return editAnswer(app, terminal, action, edit);
  const edited = edit(part.noun, intent.text ?? "");
  const text = edited.trim() ? edited : undefined;
  return text === intent.text || (text === undefined && !part.optional) ? undefined : withText(intent, text);
}

/** The edits of one draft. An edit that cannot be prepared is printed, and the next one starts from it. */
export class Editing {
  /** The last edit, if it could not be prepared, and the text that it was made of. */
  private unsaved: { of: string; text: string } | undefined;
  private readonly app: App;
  private readonly terminal: Terminal;

  constructor(app: App, terminal: Terminal) {
    this.app = app;
    this.terminal = terminal;
  }

  /** Gives the edited version, or else `action` as it stands. */
  async edit(action: Action): Promise<WriteResult> {
    const { app, terminal } = this;
    const earlier = this.unsaved;
    const edit: Edit = (noun, of) => {
      this.unsaved = earlier?.of === of ? earlier : undefined;
      this.unsaved = { of, text: editText(terminal, noun, this.unsaved?.text ?? of) };
      return this.unsaved.text;
    };
    try {
      const intent = await editedIntent(app, terminal, action, edit);
      const prepared = intent && (await prepareAgain(app, action, { intent }));
      this.unsaved = undefined;
      if (prepared) return prepared;
      terminal.write("Nothing was changed.");
    } catch (thrown) {
      const [error, layout] = [toAppError(thrown, app.signal), new Layout(process.stderr)];
      if (this.unsaved)
        terminal.write(["Your text:", ...layout.quote(this.unsaved.text, 2).map((line) => `  ${line}`)].join("\n"));
      if (endsSeries(error)) throw error;
      const told = forTerminal(["Your edit was not taken.", error.message, error.advice]);
      terminal.write(layout.colours.red(layout.sentence(told)));
    }
    const now = await app.book.lookUp(action.id);
    return isOpen(now.action) ? resultOf(now.action) : resultWithoutRunning(now.action, now.actions);
  }
}
