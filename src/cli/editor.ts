import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { AppError } from "../errors.ts";
import { decodeText, readBytes } from "../system/text-file.ts";
import type { Terminal } from "./terminal.ts";

const USUAL_EDITORS = ["editor", "nano", "vi"];

function editorCommand(): string {
  const { VISUAL, EDITOR, PATH = "" } = process.env;
  const isInstalled = (name: string): boolean => PATH.split(delimiter).some((folder) => existsSync(join(folder, name)));
  return VISUAL || EDITOR || (USUAL_EDITORS.find(isInstalled) ?? "notepad");
}

/** Opens `text` in the user's editor. The prompts' own editor is not used, because it guesses the file's encoding. */
export function editText(terminal: Terminal, noun: string, text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "linkedin-"));
  const [file, editor] = [join(folder, "draft.txt"), editorCommand()];
  try {
    writeFileSync(file, `${text}\n`);
    terminal.write(`Editing the ${noun}. Save it and close the editor to go on.`);
    if (spawnSync(`${editor} "${file}"`, { shell: true, stdio: "inherit" }).status !== 0)
      throw new AppError(
        "INVALID_INPUT",
        `The editor (${editor}) ended with an error.`,
        "Set EDITOR to choose another.",
      );
    return decodeText(readBytes(file), `The edited ${noun}`).replaceAll("\r\n", "\n").replace(/\n$/, "");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
