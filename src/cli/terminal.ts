import type { Spinner } from "yocto-spinner";
import type { ApprovalServer } from "../approval/approval-server.ts";
import { coloursFor, Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../system/log.ts";
import { type Advice, forTerminal } from "../text/advice.ts";
import { visible } from "../text/visible.ts";

type Prompts = typeof import("@inquirer/prompts");
type PromptContext = Parameters<Prompts["input"]>[1];
type Theme = { prefix: string; style: Record<string, (text: string) => string> };

/** Whether a human can be asked. The prompt library would take a piped answer. */
export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export function requireTerminal(what: string): void {
  if (hasTerminal()) return;
  throw new AppError(
    "TERMINAL_REQUIRED",
    `${what} needs a terminal.`,
    "Run it yourself, in a terminal, without piping its input or its error output.",
  );
}

/** Standard error: progress, warnings, previews and questions. */
export class Terminal implements Log {
  level: "debug" | "info" | "warn" | "error" | "silent" = "info";
  readonly warnings: string[] = [];
  /** Set once a passkey has been asked for. Its page shows the progress too. */
  approvalServer: ApprovalServer | undefined;
  private readonly signal: AbortSignal;
  private spinner: Spinner | undefined;
  private activity: string | undefined;

  constructor(signal: AbortSignal) {
    this.signal = signal;
  }

  get isVerbose(): boolean {
    return this.level === "debug";
  }

  progress(message: string): void {
    this.approvalServer?.progress(message);
    if (this.level === "debug") return this.debug(message);
    if (this.level !== "info" || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.activity = message;
    void import("yocto-spinner").then(({ default: createSpinner }) => {
      if (this.activity === undefined) return;
      this.spinner ??= createSpinner({ stream: process.stderr, handleSignals: false });
      this.spinner.text = this.activity;
      this.spinner.start();
    });
  }

  debug(message: string): void {
    if (this.level === "debug") this.write(coloursFor(process.stderr).dim(`· ${visible(message)}`));
  }

  warn(warning: Advice): void {
    const message = forTerminal(warning);
    this.warnings.push(message);
    if (this.level === "error" || this.level === "silent") return;
    const { activity } = this;
    const layout = new Layout(process.stderr);
    this.write(layout.colours.yellow(layout.sentence(`Warning: ${message}`)));
    if (activity) this.progress(activity);
  }

  /** `text` has been made safe to print. */
  write(text: string): void {
    this.rest();
    process.stderr.write(`${text}\n`);
  }

  /** Stops the spinner. */
  rest(): void {
    this.activity = undefined;
    this.spinner?.stop();
  }

  /** Runs one prompt of the library, which is loaded only now. `until` takes it off the screen. */
  async prompt<T>(
    run: (prompts: Prompts, theme: Theme, context: PromptContext) => Promise<T>,
    until?: AbortSignal,
  ): Promise<T> {
    requireTerminal("This question");
    this.rest();
    const prompts = await import("@inquirer/prompts");
    const { cyan, red } = coloursFor(process.stderr);
    const style = { message: (text: string) => text, answer: visible, highlight: cyan, error: red };
    const signal = until ? AbortSignal.any([this.signal, until]) : this.signal;
    try {
      return await run(
        prompts,
        { prefix: "?", style },
        { output: process.stderr, signal, clearPromptOnDone: until !== undefined },
      );
    } catch {
      throw new AppError("INTERRUPTED", "Interrupted at the prompt.", "See what waits with `linkedin status`.");
    }
  }

  /** Asks for a line. A text prompt serves for yes and no too: the library's `confirm` can be toggled to yes by Tab. */
  ask(message: string, validate: (typed: string) => true | string = () => true): Promise<string> {
    return this.prompt(({ input }, theme, context) => input({ message, validate, theme }, context));
  }

  /** Asks for one item of a numbered list. Enter alone chooses `none`, and never an item. */
  async pick<T>(
    message: string,
    items: T[],
    none: string,
    nameOf: (item: T) => string = String,
  ): Promise<T | undefined> {
    // Of a row in columns, only the first is repeated as the answer.
    const named = items
      .map((item) => visible(nameOf(item)))
      .map((name, value) => ({ name, short: name.split("  ")[0], value }));
    const choices = [...named, { key: "0", name: none, value: -1 }];
    const list = { message, choices, default: -1 };
    // `rawlist` shows every row, and would push its own question off a low screen.
    const fits = choices.length + 4 <= (process.stderr.rows || 24);
    const index = await this.prompt(({ rawlist, select }, theme, context) =>
      fits
        ? rawlist({ ...list, theme }, context)
        : select({ ...list, pageSize: 15, theme: { ...theme, indexMode: "number" } }, context),
    );
    return items[index];
  }

  async askYesNo(question: string): Promise<boolean> {
    return /^y(es)?$/i.test((await this.ask(`${question} (y/N)`)).trim());
  }
}
