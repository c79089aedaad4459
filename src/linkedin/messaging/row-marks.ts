import { hashOf } from "../../approval/hash.ts";
import { fold } from "../../page/page-text.ts";
import type { InboxRow } from "./inbox-list.ts";

// A row of the inbox has no link and no id. It is found again by its words, of which only hashes are kept.

export interface RowMark {
  name: string;
  preview: string;
  time: string;
  /** The other rows of that name, by their previews and times. */
  namesakes: string[];
  /** How many rows were seen. News goes to the top, so a row that has changed since lies within so many. */
  depth: number;
  /** What was searched for. A search has other rows and previews than the inbox, so its row is looked for only there. */
  search?: string;
}

/** What is stored in place of a row's words. */
export const shortHash = (text: string | undefined): string => hashOf(fold(text ?? "")).slice(0, 20);
const wordsOf = (row: InboxRow): string => shortHash(row.preview) + shortHash(row.time);

export function markOf(row: InboxRow, rows: InboxRow[], search?: string): RowMark {
  const namesakes = rows.filter((other) => other !== row && fold(other.name) === fold(row.name));
  return {
    name: shortHash(row.name),
    preview: shortHash(row.preview),
    time: shortHash(row.time),
    namesakes: namesakes.map(wordsOf).sort(),
    depth: rows.length,
    // A command without words gives an empty text, and its rows keep the refs that they have everywhere else.
    search: search || undefined,
  };
}

/** A row that has the same words as another can be told from it only by its place, which any message changes. */
export function hasTwin({ preview, time, namesakes }: RowMark): boolean {
  return namesakes.includes(preview + time);
}

export function isSameMark(a: RowMark, b: RowMark): boolean {
  return (
    a.search === b.search &&
    a.name === b.name &&
    a.preview === b.preview &&
    a.time === b.time &&
    a.namesakes.join() === b.namesakes.join()
  );
}

/**
 * The one row that `mark` was made of, or why it cannot be told. `isOld` says that the day has changed, and with it how
 * the site writes a row's time.
 */
export function findMarked<Row extends InboxRow>(
  mark: RowMark,
  rows: Row[],
  isOld: boolean,
): Row | "changed" | "namesakes" {
  const named = rows.filter(({ name }) => shortHash(name) === mark.name);
  const isAlone = named.length === 1 && mark.namesakes.length === 0;
  const [row, twin] = named.filter(
    ({ preview, time }) => shortHash(preview) === mark.preview && (shortHash(time) === mark.time || (isOld && isAlone)),
  );
  if (!row) return "changed";
  // A namesake's row that has changed may be this one, and the row that matches may be the namesake's.
  const hasNews = named.some(
    (other) => other !== row && rows.indexOf(other) < mark.depth && !mark.namesakes.includes(wordsOf(other)),
  );
  return twin || hasTwin(mark) || hasNews ? "namesakes" : row;
}
