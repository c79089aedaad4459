import type { Spinner } from "yocto-spinner";
import type { Desk } from "../approval/desk.ts";
import { coloursFor, Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import type { Log } from "../system/log.ts";
import { type Advice, forTerminal } from "../text/advice.ts";
import { visible } from "../text/visible.ts";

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
  desk: Desk | undefined;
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
    this.desk?.progress(message);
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

  /** Asks for a line. A text prompt serves for yes and no too: the library's own can be toggled to yes by Tab. */
  async ask(message: string): Promise<string> {
    requireTerminal("This question");
    this.rest();
    const { default: input } = await import("@inquirer/input");
    const plain = (text: string): string => text;
    const theme = { prefix: "?", style: { message: plain, answer: visible } };
    try {
      return await input({ message, theme }, { output: process.stderr, signal: this.signal });
    } catch {
      throw new AppError("INTERRUPTED", "Interrupted at the prompt.", "See what waits with `linkedin status`.");
    }
  }

  async askYesNo(question: string): Promise<boolean> {
    return /^y(es)?$/i.test((await this.ask(`${question} (y/N)`)).trim());
  }
}
