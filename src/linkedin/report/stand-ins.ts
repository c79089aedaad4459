import { capitalised } from "../../text/phrases.ts";

/** Scripts that are written without spaces, so that a name is known only by its characters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])\p{L})(?:(?![${UNSPACED}])[\p{L}\p{M}])*|\p{N}+`,
  "gu",
);
/** Emoji, flags and the like can tell who somebody is. */
const SYMBOL = /[^\s\x21-\x7e\p{L}\p{M}\p{N}\p{Sc}·•–—‘’“”«»„…¿¡、。，：？！（）]/gu;
const STRAY_MARKS = /(?<![\p{L}\p{M}])\p{M}+|(?<=\p{sc=Thai}|\p{sc=Laoo}|\p{sc=Khmr}|\p{sc=Mymr})\p{M}+/gu;
const [OPENINGS, VOWELS, CONSONANTS] = ["zqx", "uoaei", "vkjzxqwfbg"];
const RARE_HAN = 0x3400;

const isUnspaced = (word: string): boolean => new RegExp(`[${UNSPACED}]`, "u").test(word);
export const isNumber = (word: string): boolean => /^\p{N}/u.test(word);
export const isLowerCase = (word: string): boolean => /^\p{Ll}+$/u.test(word.replace(/\p{M}/gu, ""));
export const keyOfWord = (word: string): string => word.normalize("NFKC").toLowerCase();

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** `text` with each word changed, and with nothing else but common punctuation. */
export function mapWords(text: string, change: (word: string, at: number) => string): string {
  let at = 0;
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(SYMBOL, "◆")
    .replace(STRAY_MARKS, "")
    .replace(WORD, (word) => change(word, at++));
}

function spell(count: number, length: number): string {
  let [word, left] = ["", count];
  while (word.length < length || left > 0) {
    const letters = word === "" ? OPENINGS : word.length % 2 === 1 ? VOWELS : CONSONANTS;
    word += letters[left % letters.length];
    left = Math.floor(left / letters.length);
  }
  return word;
}

/**
 * Made-up words and numbers, the same for the same original. They are handed out in order of appearance, so nothing
 * about an original can be worked out from its stand-in.
 */
export class StandIns {
  private readonly given = new Map<string, string>();
  private readonly counts = new Map<string, number>();

  /** With a `scope`, the stand-in is used nowhere else. */
  word(word: string, scope = ""): string {
    const key = keyOfWord(word);
    if (isNumber(word)) return this.number(key);
    if (isUnspaced(word))
      return this.once("han", scope + key, (count) => String.fromCodePoint(RARE_HAN + (count % 6500)));
    const made = this.once("word", scope + key, (count) => spell(count, word.length <= 3 ? 3 : 5));
    if (/^\p{Lu}{2,}$/u.test(word)) return made.toUpperCase();
    return /^\p{Lu}/u.test(word) ? capitalised(made) : made;
  }

  memberId(id: string): string {
    return this.once("member", id, (count) => `ACoAA${String(count).padStart(34, "x")}`);
  }

  /** A year stays a year, and any other number keeps its length, since readers tell things by both. */
  private number(digits: string): string {
    if (/^(19|20)\d\d$/.test(digits)) return this.once("year", digits, (count) => String(1901 + (count % 99)));
    const { length } = digits;
    return this.once(`digits${length}`, digits, (count) => String(count).padStart(length, "7").slice(-length));
  }

  private once(kind: string, original: string, make: (count: number) => string): string {
    const key = `${kind} ${original}`;
    const count = this.counts.get(kind) ?? 0;
    const made = this.given.get(key) ?? make(count);
    if (!this.given.has(key)) this.counts.set(kind, count + 1);
    this.given.set(key, made);
    return made;
  }
}
