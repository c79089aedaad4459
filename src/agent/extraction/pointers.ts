import * as z from "zod";
import { escapeForPattern, fold } from "../../page/page-text.ts";
import { type PageLine, passageOf } from "./lines.ts";

/** A line's number, the numbers of a first and a last line, or some words of one line. */
export const Pointer = z.union([z.number(), z.string(), z.array(z.union([z.number(), z.string()]))]).nullish();
export type Pointer = z.infer<typeof Pointer>;

/** What a pointer led to. The text is always the page's own, never the model's. */
export interface Found {
  text: string;
  first: PageLine;
  last: PageLine;
}

export function between(lines: PageLine[], first: PageLine, last: PageLine): PageLine[] {
  return lines.filter(({ number }) => number >= first.number && number <= last.number);
}

export function passage(lines: PageLine[], first: PageLine, last: PageLine): Found | undefined {
  const text = passageOf(between(lines, first, last));
  return text === undefined ? undefined : { text, first, last };
}

function findWords(words: string, shown: PageLine[]): Found | undefined {
  const whole = shown.find(({ text }) => fold(text) === fold(words));
  if (whole) return { text: whole.text, first: whole, last: whole };
  const pattern = new RegExp(words.trim().split(/\s+/).map(escapeForPattern).join("\\s+"), "gi");
  for (const line of shown) {
    // "Nice" is not on a page that says "Venice". Without styles a word can run on into a capital or a digit.
    const isInWord = (at: number): boolean => /^\p{L}\p{Ll}$/u.test(line.text.slice(Math.max(0, at - 1), at + 1));
    const [text] =
      [...line.text.matchAll(pattern)].find((hit) => !isInWord(hit.index) && !isInWord(hit.index + hit[0].length)) ??
      [];
    if (text) return { text, first: line, last: line };
  }
  return undefined;
}

/** Only a line that was `shown` can be pointed at. A text between two such lines is taken from all the `lines`. */
export function follow(pointer: Pointer, shown: PageLine[], lines: PageLine[], isText: boolean): Found | undefined {
  if (pointer === null || pointer === undefined) return undefined;
  // Models put numbers in quotes, and a year looks like one too.
  const quoted = typeof pointer === "string" ? /^(\d{1,3})(?:\s*[-,]\s*(\d{1,3}))?$/.exec(pointer)?.slice(1) : [];
  if (!quoted) return findWords(String(pointer), shown);
  const numbers = (typeof pointer === "string" ? quoted.filter(Boolean) : [pointer].flat()).map(Number);
  const [first, last] = [numbers[0], numbers.at(-1)].map((wanted) => shown.find(({ number }) => number === wanted));
  if (!first || !last) return undefined;
  if (isText) return passage(lines, first, last);
  return first === last ? { text: first.text, first, last } : undefined;
}
