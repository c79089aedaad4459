import type { AppError } from "../errors.ts";
import { visible, visibleJson } from "../visible.ts";
import type { Layout } from "./layout.ts";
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

export function printJson(report: Report, terminal: Terminal): void {
  terminal.rest();
  const warnings = terminal.warnings.length > 0 ? terminal.warnings : undefined;
  process.stdout.write(`${visibleJson({ ok: !report.error, ...report.json, warnings, error: report.error })}\n`);
}

/** The result goes to standard output, and an error to standard error. */
export async function printText({ text, file, error, afterError }: Report, terminal: Terminal): Promise<void> {
  const { Layout } = await import("./layout.ts");
  terminal.rest();
  if (text) process.stdout.write(`${text(new Layout(process.stdout))}\n`);
  if (file)
    process.stdout.write(
      process.stdout.isTTY
        ? file()
            .replace(/^\ufeff/, "")
            .split(/\r?\n/)
            .map(visible)
            .join("\n")
        : file(),
    );
  if (!error) return;
  const layout = new Layout(process.stderr);
  const { red, yellow } = layout.colours;
  const mark = error.code === "OUTCOME_UNKNOWN" ? yellow("?") : red("✗");
  const lines = [...layout.wrap(`${error.message} [${error.code}]`, 2), ...layout.wrap(error.hint, 2)];
  terminal.write(`${mark} ${lines.join("\n  ")}`);
  if (afterError) terminal.write(afterError(layout));
}
