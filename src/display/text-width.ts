import { createRequire } from "node:module";

// These two take longer to load than most commands take to run, and most output needs neither.
const require = createRequire(import.meta.url);
const stringWidth = (): typeof import("string-width").default => require("string-width").default;
const wrapAnsi = (): typeof import("wrap-ansi").default => require("wrap-ansi").default;

/** Characters that never join their neighbours into one, as marks, emoji and Hangul's letters do. */
const STANDING_ALONE =
  /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3]*$/;
const ONE_COLUMN_EACH = /^[ -~\u00b7\u00c0-\u024f\u0400-\u045f\u2013\u2014\u2018-\u201d\u2026\u2500-\u257f]*$/;

/** The library takes microseconds for each character, and a long list repeats the same few. */
const widths = new Map<string, number>();
let segmenter: Intl.Segmenter | undefined;

function charactersOf(text: string): Iterable<string> {
  if (STANDING_ALONE.test(text)) return text;
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function widthOfCharacter(character: string): number {
  const width = widths.get(character) ?? stringWidth()(character);
  widths.set(character, width);
  return width;
}

/** The columns that a text takes in a terminal. It holds no escape sequence. */
export function widthOf(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  let width = 0;
  for (const character of charactersOf(text)) width += widthOfCharacter(character);
  return width;
}

/** `text` padded to `width` columns, or cut to them with an ellipsis. */
export function fit(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + " ".repeat(spare);
  let [kept, left] = ["", width - 1];
  for (const character of charactersOf(text)) {
    if (widthOfCharacter(character) > left) break;
    kept += character;
    left -= widthOfCharacter(character);
  }
  return `${kept}…${" ".repeat(left)}`;
}

/** The library measures a line again for each word, so it gets only the lines that do not fit. */
export function wrapped(line: string, width: number, options?: { hard: boolean; trim: boolean }): string[] {
  const fits = width === Number.POSITIVE_INFINITY || widthOf(line) <= width;
  if (fits) return [options?.trim === false ? line : line.trim()];
  return wrapAnsi()(line, width, options).split("\n");
}
