import { profileLink } from "../../linkedin/urls.ts";
import { escapeForPattern } from "../../page/page-text.ts";
import type { Traces } from "./traces.ts";

// How a person's name and links are found in a text, without finding somebody else's.

const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
/** Between the words of a name in a sentence, a file's name, an email address, a link or a page's markup. */
const SEPARATOR = String.raw`(?:\s+|[-_.+]|%20|&nbsp;)`;
/** In these scripts a name is written with or without a space. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}]{2}/u;
const NOTHING = "(?!)";

const withoutAccents = (text: string): string => text.normalize("NFD").replace(/(?<=\p{sc=Latin})\p{M}+/gu, "");

/** Each plain Latin letter's forms with an accent. */
const ACCENTED = new Map<string, string>([
  ["l", "ł"],
  ["o", "ø"],
  ["d", "đ"],
  ["i", "ıİ"],
]);
for (let code = 0xc0; code < 0x1f00; code = code === 0x24f ? 0x1e00 : code + 1) {
  const letter = String.fromCodePoint(code);
  const plain = withoutAccents(letter);
  if (/^[a-z]$/.test(plain)) ACCENTED.set(plain, (ACCENTED.get(plain) ?? "") + letter);
}

/** People leave accents out, and add those that a profile lacks. Another accent makes another name. */
function letterPattern(letter: string): string {
  if (/['’]/.test(letter)) return "(?:['’]|&#39;)";
  if (letter === "&") return "&(?:amp;)?";
  if (letter === ".") return String.raw`\.?`;
  const lower = letter.toLowerCase();
  if (/^[a-z]$/.test(lower)) return String.raw`[${lower}${ACCENTED.get(lower) ?? ""}]\p{M}*`;
  const plain = [...ACCENTED].find(([, forms]) => forms.includes(lower))?.[0] ?? letter;
  const encoded = letter.isWellFormed() ? encodeURIComponent(letter) : letter;
  return `(?:${[...new Set([letter, letter.normalize("NFD"), encoded, plain])].map(escapeForPattern).join("|")})`;
}

function spellings(name: string): string {
  const words = name.normalize("NFC").split(/[\s-]+/);
  return words
    .map((word) => Array.from(word, letterPattern).join(""))
    .join(SEPARATOR + (UNSPACED.test(name) ? "?" : ""));
}

/** A name without what people add to it on a profile, as in "Dr. Ana (Annie) Ribeiro, PhD 🌱". */
export function plainName(name: string): string {
  const [start = ""] = name.replace(/\(.*?\)/g, " ").split(/[,|·•]| [-–—] /);
  const words = start
    .replace(/^\s*(?:(?:dr|prof|mr|mrs|ms|ing)\.\s+)+/i, "")
    .replace(/[^\p{L}\p{M}\p{N}'’.&-]+/gu, " ");
  return words.trim() || name;
}

/** A name of one word, such as Will or Jordan, is as likely to be another word. Some scripts join a whole name into one. */
function isDistinct(name: string): boolean {
  const words = name.match(/[\p{L}\p{M}\p{N}'’]+/gu)?.filter((word) => /\p{L}/u.test(word)) ?? [];
  return words.length > 1 || UNSPACED.test(name);
}

export function lettersOfName(name: string): string {
  return name.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");
}

export function isSameName(one: string, other: string): boolean {
  return lettersOfName(plainName(one)) === lettersOfName(plainName(other));
}

/** Their slug and member id as whole words, so that `ana-lee` is not found in `ana-lee-7b`. */
function linkPattern(links: string[]): string {
  const keys = links.flatMap((link) => profileLink(link)?.key ?? []).flatMap((key) => [key, encodeURIComponent(key)]);
  const forms = [...new Set(keys)].flatMap((key) => {
    const whole = `${escapeForPattern(key)}(?!${LETTER}|[-_]${LETTER})`;
    return [
      // A slug that is a plain word or a number counts only in a link.
      /\p{L}/u.test(key) && /[-\d%]|^ACoA/.test(key) ? `(?<!${LETTER}|${LETTER}-)${whole}` : `(?<=/in/)${whole}`,
      `(?<=%2Fin%2F)${whole}`,
      `(?<=/posts/)${escapeForPattern(key)}(?=_)`,
    ];
  });
  return forms.join("|") || NOTHING;
}

/** One name, but not where it is a part of one of `others`, of a double name or of another's link. */
function namePattern(name: string, others: string[]): string {
  const own = new RegExp(spellings(name), "iu");
  const longer = others.flatMap((other) => {
    const at = isSameName(other, name) ? -1 : plainName(other).search(own);
    return at < 0 ? [] : `(?!(?<=${spellings(plainName(other).slice(0, at))})${spellings(plainName(other).slice(at))})`;
  });
  const endsInFileType = String.raw`(?=[\p{L}\p{N}_-]*\.(?:pdf|docx?|txt)\b)`;
  const [start, end] = [`(?<!${LETTER}|${LETTER}-|/in/|/posts/)`, `(?!${LETTER}|-${LETTER})`];
  return (
    longer.join("") +
    `(?:(?:${start}|(?<=%20|%22))${own.source}${end}|(?<!${LETTER})${own.source}(?!${LETTER})${endsInFileType})`
  );
}

/**
 * Matches a person's names and links. `others` are the names of everybody else in the records. A name that one of them
 * shares is this person's only in a text that has their link too.
 */
export function patternOf({ links, names }: Traces, others: string[] = []): RegExp {
  const link = linkPattern(links);
  const forms = [...new Set(names.flatMap((name) => [name.trim(), plainName(name)]))].filter(isDistinct).map((name) => {
    const isShared = others.some((other) => isSameName(other, name));
    return namePattern(name, others) + (isShared ? `(?:(?=[^]*(?:${link}))|(?<=(?:${link})[^]*))` : "");
  });
  return new RegExp([link, ...forms].join("|"), "giu");
}

/** Matches any one word of these names, where it has its capital. A longer word may have an ending. */
export function partsPattern(names: string[]): RegExp {
  const words = names.flatMap((name) => plainName(name).split(/[\s-]+/));
  const forms = words
    .filter((word) => word.length > 2 || UNSPACED.test(word))
    .flatMap((word) => [word, withoutAccents(word), word.toUpperCase()])
    .map((word) => escapeForPattern(word) + (word.length > 4 ? "" : `(?!${LETTER})`));
  return new RegExp(`(?<!${LETTER})(?:${forms.join("|") || NOTHING})`, "gu");
}
