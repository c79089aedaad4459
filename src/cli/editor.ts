import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Layout } from "../display/layout.ts";
import { toAppError } from "../errors.ts";
import { visible } from "../text/visible.ts";
import type { Terminal } from "./terminal.ts";

/** The library guesses the file's encoding, and takes English with one emoji for Windows-1252. This mark settles it. */
const BOM = "\ufeff";
/** The library's own choice is vim, which may not be there. */
const USUAL_EDITORS = ["editor", "nano", "vi"];

/** Without the mark and the editor's last line ending. If the mark was lost, UTF-8 may have been read as Latin-1. */
function cleaned(edited: string): string {
  const bytes = Buffer.from(edited, "latin1");
  const text = bytes.toString("latin1") === edited && isUtf8(bytes) ? bytes.toString() : edited;
  return text.replaceAll(BOM, "").replaceAll("\r\n", "\n").replace(/\n$/, "");
}

/** Prints a text that could not be used, so that it is not lost. */
export function giveBack(terminal: Terminal, text: string): void {
  const quoted = new Layout(process.stderr).quote(text, 2).map((line) => `  ${line}`);
  terminal.write(["Your text:", ...quoted].join("\n"));
}

/** Opens `text` in the user's editor. A text for which `check` throws can be edited again. A blank one is not checked. */
export async function editText(
  terminal: Terminal,
  noun: string,
  text: string,
  check: (edited: string) => unknown,
): Promise<string> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const usual = USUAL_EDITORS.find((name) => folders.some((folder) => existsSync(join(folder, name))));
  if (usual) process.env.EDITOR ||= usual;
  let edited = text;
  const validate = (saved: string): true | string => {
    edited = cleaned(saved);
    try {
      if (edited.trim()) check(edited);
      return true;
    } catch (error) {
      const { message, hint } = toAppError(error);
      return visible(`${message} ${hint}`);
    }
  };
  const config = { message: `Editing the ${noun}.`, default: `${BOM}${text}\n`, waitForUserInput: false, validate };
  try {
    await terminal.prompt(({ editor }, theme, context) => editor({ ...config, theme }, context));
    return edited;
  } catch (error) {
    if (edited !== text) giveBack(terminal, edited);
    throw error;
  }
}
