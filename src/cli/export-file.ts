import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { AppError, reasonOf, systemCodeOf } from "../errors.ts";
import { retryingIfHeld } from "../store/folder.ts";
import { expandHome } from "../system/text-file.ts";
import { cutOff, type Report, saying } from "./report.ts";

/** The report of an export: its content for standard output, or a word that `what` is in the file. */
export function exportReport(
  report: Report & { file: () => string },
  what: string,
  { output, force }: { output?: string; force?: boolean },
): Report {
  if (output === undefined || output === "-") return report;
  const refuse = (cause: string, hint = "Give another name."): AppError =>
    new AppError("INVALID_INPUT", `${output} ${cause}.`, hint);
  const path = resolve(expandHome(output));
  try {
    const there = statSync(path, { throwIfNoEntry: false });
    if (there?.isDirectory()) throw refuse("is a folder", "Give the name of a file.");
    if (!existsSync(dirname(path))) throw refuse("is in a folder that does not exist");
    // A file that is there may hold edits that were never imported.
    if (there?.isFile() && !force) throw refuse("exists, and was left as it is", "Give another name, or add --force.");
    if (there && !there.isFile()) writeFileSync(path, report.file());
    else writeWhole(there ? realpathSync(path) : path, report.file());
  } catch (error) {
    if (error instanceof AppError) throw error;
    const isCutOff = ["ENOSPC", "EDQUOT", "EFBIG", "EIO", "EPIPE"].includes(systemCodeOf(error) ?? "");
    throw isCutOff ? cutOff(output, error) : refuse(`cannot be written: ${reasonOf(error)}`);
  }
  return saying({ ...report.json, path: output }, `Wrote ${what} to ${output}.`);
}

/** The file appears whole or not at all. */
function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
    retryingIfHeld(() => renameSync(draft, path));
  } finally {
    rmSync(draft, { force: true });
  }
}
