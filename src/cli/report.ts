import { fstatSync, writeFileSync } from "node:fs";
import { Layout } from "../display/layout.ts";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { visible, visibleJson } from "../text/visible.ts";
import type { Terminal } from "./terminal.ts";

/** What a command has to say, for programs and for people. */
export interface Report {
  json: Record<string, unknown>;
  text?: (layout: Layout) => string | Promise<string>;
  /** In place of `text`: the content of a file, for the user to redirect. */
  file?: () => string;
  error?: AppError;
  /** Printed under the error. */
  afterError?: (layout: Layout) => string | Promise<string>;
  /** It waits for a confirmation. */
  pending?: boolean;
  /** It tells of a write that is made or approved. A status that said otherwise would invite a second one. */
  isWrite?: boolean;
  /** The command has printed its one JSON object itself, before its end. */
  printed?: boolean;
}

/** A report that people get as one sentence. */
export function saying(json: Report["json"], sentence: string): Report {
  return { json, text: (layout) => layout.sentence(sentence) };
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
  return exitStatusOf(report) || (report.isWrite ? 0 : error.exitStatus);
}

function jsonOf(report: Report, terminal: Terminal): string {
  const warnings = terminal.warnings.length > 0 ? terminal.warnings : report.json.warnings;
  return `${visibleJson({ ok: !report.error, ...report.json, warnings, error: report.error })}\n`;
}

async function textOf({ text, file }: Report): Promise<string> {
  if (text) return `${await text(new Layout(process.stdout))}\n`;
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
  const layout = new Layout(process.stderr);
  const { red, yellow } = layout.colours;
  const mark = error.code === "OUTCOME_UNKNOWN" ? yellow("?") : red("✗");
  const { message, code, candidates } = error;
  const cause = `${candidates ? message.split("\n")[0] : message} [${code}]`;
  terminal.write(`${mark} ${layout.sentence(cause, 2)}\n  ${layout.sentence(error.hint, 2)}`);
  if (candidates?.length) {
    const rows = candidates.map(({ name, about, url = "no link" }) => [name, about, url]);
    terminal.write(`\n${layout.table(["Name", "About", { whole: "Give" }], rows)}`);
  }
  if (afterError) terminal.write(await afterError(layout));
}

/** Writes all of `text` to standard output, or gives the error that stopped it. */
async function writeOutput(text: string): Promise<unknown> {
  const { stdout } = process;
  try {
    // To a file, Node's stream takes a short write for a whole one.
    if (stdout.fd !== undefined && fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, text);
    return await new Promise((resolve) => stdout.write(text, resolve));
  } catch (error) {
    return error;
  }
}

export function cutOff(place: string, failure: unknown): AppError {
  return new AppError(
    "STORE_UNWRITABLE",
    `${place} could not be written whole: ${reasonOf(failure)}`,
    "Do not rely on what was written. Check that there is space for it, and that its reader stays to the end.",
  );
}
