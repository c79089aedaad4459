import { type AppError, systemCodeOf } from "../errors.ts";
import { visible, visibleJson } from "../visible.ts";
import type { Layout } from "./layout.ts";
import { cutOff, writeOutput } from "./output.ts";
import type { Terminal } from "./terminal.ts";

/** What a command has to say, for programs and for people. */
export interface Report {
  json: Record<string, unknown>;
  text?: (layout: Layout) => string;
  /** In place of `text`: the content of a file, for the user to redirect. */
  file?: () => string;
  error?: AppError;
  /** Printed under the error. */
  afterError?: (layout: Layout) => string;
  /** It waits for a confirmation. */
  pending?: boolean;
  /** The command has printed its one JSON object itself, before its end. */
  printed?: boolean;
}

/** A report that people get as one sentence. */
export function saying(json: Report["json"], sentence: string): Report {
  return { json, text: (layout) => layout.wrap(sentence).join("\n") };
}

export function exitStatusOf({ error, pending }: Report): number {
  return error?.exitStatus ?? (pending ? 3 : 0);
}

/** Prints the result on standard output and an error on standard error, and gives the exit status. */
export async function printReport(report: Report, json: boolean, terminal: Terminal): Promise<number> {
  terminal.rest();
  const output = json ? jsonOf(report, terminal) : await textOf(report);
  const failure = output ? await writeOutput(output) : undefined;
  if (!json) await printError(report, terminal);
  // A reader such as `head` may leave a listing early, but half of an export would pass for the whole.
  if (!failure || (systemCodeOf(failure) === "EPIPE" && !report.file)) return exitStatusOf(report);
  const error = cutOff("Standard output", failure);
  await printError({ json: {}, error }, terminal);
  // The status of a write says whether it was sent, whatever became of its report.
  return exitStatusOf(report) || ("status" in report.json ? 0 : error.exitStatus);
}

function jsonOf(report: Report, terminal: Terminal): string {
  const warnings = terminal.warnings.length > 0 ? terminal.warnings : undefined;
  return `${visibleJson({ ok: !report.error, ...report.json, warnings, error: report.error })}\n`;
}

async function textOf({ text, file }: Report): Promise<string> {
  if (text) return `${text(new (await import("./layout.ts")).Layout(process.stdout))}\n`;
  const content = file?.() ?? "";
  if (!process.stdout.isTTY) return content;
  return content
    .replace(/^\ufeff/, "")
    .split(/\r?\n/)
    .map(visible)
    .join("\n");
}

async function printError({ error, afterError }: Report, terminal: Terminal): Promise<void> {
  if (!error) return;
  const layout = new (await import("./layout.ts")).Layout(process.stderr);
  const { red, yellow } = layout.colours;
  const mark = error.code === "OUTCOME_UNKNOWN" ? yellow("?") : red("✗");
  const lines = [...layout.wrap(`${error.message} [${error.code}]`, 2), ...layout.wrap(error.hint, 2)];
  terminal.write(`${mark} ${lines.join("\n  ")}`);
  if (afterError) terminal.write(afterError(layout));
}
