import picocolors from "picocolors";
import { visible } from "../text/visible.ts";
import { fit, widthOf, wrapped } from "./text-width.ts";

const GAP = "  ";
const MIN_COLUMN = 10;
/** A command in a sentence, with the punctuation around it. */
const COMMAND = /\(?`linkedin [^`]+`[.,;:)]*/g;
/** Stands for a space at which no line ends. It is a private character, which `visible` leaves in no text. */
const GLUE = "\ue000";

type Colours = ReturnType<typeof picocolors.createColors>;

export function coloursFor(stream: Stream): Colours {
  return picocolors.createColors(Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb");
}

/** A title. A `whole` column is never cut, because it is meant to be copied. */
type Column = string | { whole: string };
type Stream = { isTTY?: boolean; columns?: number };

/** Lays text out for one stream. All that is passed in is made safe to print here. */
export class Layout {
  readonly colours: Colours;
  readonly width: number;

  constructor(stream: Stream) {
    this.colours = coloursFor(stream);
    // A pipe has no width, and its reader wants lines whole.
    this.width = stream.isTTY ? Math.max(40, stream.columns || 80) : Number.POSITIVE_INFINITY;
  }

  /** Wraps at spaces. Links, hashes and the commands that fit a line stay whole, so that they can be copied. */
  wrap(text: string, indent = 0): string[] {
    const width = this.width - indent;
    const glued = visible(text).replace(COMMAND, (found) =>
      found.length > width ? found : found.replaceAll(" ", GLUE),
    );
    return wrapped(glued, width).map((line) => line.replaceAll(GLUE, " "));
  }

  /** A wrapped text whose first line goes on from `indent` columns that the caller has filled. */
  sentence(text: string, indent = 0): string {
    return this.wrap(text, indent).join(`\n${" ".repeat(indent)}`);
  }

  /** A text on one line, cut if it is too long. */
  line(text: string): string {
    const safe = visible(text.replace(/(?<=\S)\s+/g, " "));
    return widthOf(safe) > this.width ? fit(safe, this.width) : safe;
  }

  paragraphs(text: string, indent = 0): string[] {
    return text.split("\n").flatMap((line) => this.wrap(line, indent));
  }

  /** A table, or `empty` if it has no rows, and then the notes that apply. */
  list(
    columns: Column[],
    rows: (string | undefined)[][],
    empty: string,
    notes: (string | false | undefined)[] = [],
  ): string {
    const shown = rows.length > 0 ? [this.table(columns, rows)] : this.wrap(empty);
    return [...shown, ...notes.flatMap((note) => (note ? this.wrap(note) : []))].join("\n");
  }

  /** An exact text behind a bar. `│` starts each of its lines, and `┆` goes on with one that is too long. */
  quote(text: string, indent = 0, mark = this.colours.dim("│")): string[] {
    return text
      .split("\n")
      .flatMap((line) =>
        wrapped(visible(line), this.width - indent - 2, { hard: true, trim: false }).map(
          (part, at) => `${at === 0 ? mark : this.colours.dim("┆")} ${part}`,
        ),
      );
  }

  /** Labelled rows. A row's value is a text to wrap, or lines that are laid out already. */
  fields(rows: [label: string, value: string | string[] | undefined][], indent: number): string {
    return rows
      .flatMap(([label, value]) => {
        const lines = typeof value === "string" ? this.wrap(value, indent) : (value ?? []);
        return lines.map((line, at) => (at === 0 ? this.colours.dim(label.padEnd(indent)) : " ".repeat(indent)) + line);
      })
      .join("\n");
  }

  /** Cuts the widest columns to fit. Where that leaves too little, the last column moves to a line of its own. */
  table(columns: Column[], cells: (string | undefined)[][]): string {
    const isWhole = columns.map((column) => typeof column !== "string");
    const titles = columns.map((column) => (typeof column === "string" ? column : column.whole));
    const rows = [titles, ...cells.map((row) => row.map((cell) => visible(cell ?? "")))];
    const natural = columns.map((_, at) => rows.reduce((widest, row) => Math.max(widest, widthOf(row[at] ?? "")), 0));
    const total = (widths: number[]): number => widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);
    const cramped = natural.map((width, at) => (isWhole[at] ? width : Math.min(width, 2 * MIN_COLUMN)));
    const isSplit = isWhole.at(-1) === true && total(cramped) > this.width;
    const widths = isSplit ? natural.slice(0, -1) : natural;
    while (total(widths) > this.width) {
      const flexible = widths.map((width, at) => (isWhole[at] ? 0 : width));
      const widest = Math.max(...flexible);
      if (widest <= MIN_COLUMN) break;
      widths[flexible.indexOf(widest)] = widest - 1;
    }
    return rows
      .map((row, at) => {
        const line = widths
          .map((width, column) => fit(row[column] ?? "", width))
          .join(GAP)
          .trimEnd();
        if (at === 0) return this.colours.dim(line);
        return isSplit ? `${line}\n${GAP}${this.colours.dim(row.at(-1) ?? "")}` : line;
      })
      .join("\n");
  }
}
