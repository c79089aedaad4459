import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { decodeLeniently, readBytes } from "../system/text-file.ts";

/** A line that is neither blank nor a comment. */
export interface EnvLine {
  number: number;
  /** What the line sets, or seems meant to. */
  name: string;
  /** Missing when the line is not of the form NAME=value. */
  value?: string;
  /** A `#` with no space before it has ended the value, which few people expect. */
  isCut: boolean;
}

/** The lines of a `.env` file, or none if there is no such file. */
export function readEnvFile(path: string): EnvLine[] {
  // A folder of this name is usually a Python environment.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true) return [];
  // Decoded leniently: a legacy character in a comment is harmless, and one in a value is caught by the caller.
  const text = decodeLeniently(readBytes(path));
  if (text.includes("\0")) throw new Error(wrongEncoding(path));
  // Required here, so that commands start without it where there is no file.
  const dotenv = createRequire(import.meta.url)("dotenv") as typeof import("dotenv");
  // No setting spans lines. Read one by one, a stray quote cannot swallow the next, and a skipped line is noticed.
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [name = meantName(line), value] = Object.entries(dotenv.parse(line))[0] ?? [];
    // In double quotes, dotenv makes a line break of the `\n` in `C:\new`.
    const literal = value?.replaceAll("\n", "\\n").replaceAll("\r", "\\r").trim();
    return { number: index + 1, name, value: literal, isCut: Boolean(literal) && /^[^"'`#]*[^\s"'`#]#/.test(line) };
  });
}

export function wrongEncoding(path: string): string {
  return `${path} is not in the encoding UTF-8, or UTF-16 with a BOM. Save it as UTF-8.`;
}

/** The name in a line written for a shell, such as `set NAME=1` or `$env:NAME = 1`, or with its `=` left out. */
function meantName(line: string): string {
  return /\w+/.exec(line.replace(/^\s*(\$env:|(export|setx?)\s)/i, ""))?.[0] ?? "";
}
