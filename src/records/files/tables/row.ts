import { AppError } from "../../../errors.ts";
import type { Advice } from "../../../text/advice.ts";

export const MAX_LINES_ABOVE_HEADER = 50;
export const MAX_ROWS = 100_000;

export interface Row {
  line: number;
  cells: string[];
  /** A quoted cell whose lines are as wide as rows. Two stray quotes make one, and so may a text. */
  runOn?: { at: number; lastLine: number };
  /** In a workbook: the links behind cells, and the comments on them, by column. */
  links?: Map<number, string>;
  comments?: Map<number, string>;
}

/** What a file of any format holds. */
export interface Grid {
  /** The header first. None if no header was found. */
  rows: Row[];
  /** What stands above the header, a text for each line. */
  aboveHeader: string[];
  /** A workbook's other sheets that hold something. */
  sheetsNotRead: string[];
  /** Only for a workbook. With `is1904`, a number that is a date counts its days from 1904. */
  workbook?: { is1904: boolean };
}

export interface Remark {
  line: number;
  reason: string;
}

export function notImported(cause: string, hint: Advice): AppError {
  return new AppError("INVALID_INPUT", `${cause}. Nothing was imported.`, hint);
}
