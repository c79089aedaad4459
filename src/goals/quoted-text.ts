import { fold } from "../page/page-text.ts";
import { Refusal } from "./reply.ts";

// Whose words a text is. One that the user has quoted must go as they wrote it.

const QUOTED =
  /"([^"]+)"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/gsu;
const INTRODUCES_TEXT =
  /(?:\b(?:saying|says?|note|message|text|reply|comment|(?<!(?:the|her|his|their|['’]s) )post|words)|:)\s*$/i;
const JOINS_PARTS = /\b(?:and|then|also)\b|[,;.]\s+\S/i;

export const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether the goal gives `text` as something to send: after a word such as "saying", or up to the end of a sentence. */
function isGivenIn(goal: string, text: string): boolean {
  const pieces = text ? goal.split(text) : [];
  return pieces.slice(1).some((after, at) => {
    const before = pieces[at] ?? "";
    const isWholeWords = !/^[\p{L}\p{N}]/u.test(after) && !/[\p{L}\p{N}]$/u.test(before);
    return isWholeWords && (INTRODUCES_TEXT.test(before) || /^\s*(?:$|[.,;!?\n])/.test(after));
  });
}

/** A quotation that `isText` follows a word such as "saying". Any other may be a title or a search. */
export function quotesIn(goal: string): { quote: string; isText: boolean }[] {
  return [...goal.matchAll(QUOTED)].map((match) => ({
    quote: match.slice(1).find(Boolean) ?? "",
    isText: INTRODUCES_TEXT.test(goal.slice(0, match.index)),
  }));
}

/** Throws if `text` stands in for one that the goal quotes. In a goal of several parts, an unlike text may be for another part. */
export function authorOf(text: string, goal: string): "user" | "model" {
  const quotes = quotesIn(goal);
  if (quotes.some(({ quote }) => quote === text)) return "user";
  const words = wordsIn(text);
  const isLike = (quote: string): boolean => {
    const quoted = wordsIn(quote);
    return (
      2 * quoted.filter((word) => words.includes(word)).length > Math.max(quoted.length, words.length) ||
      quote.includes(text)
    );
  };
  // A text can hold a quotation of its own.
  const isGiven = isGivenIn(goal, text) && !/^["“„«「'‘]/.test(text);
  const hasOnePart = !JOINS_PARTS.test(goal.replace(QUOTED, ""));
  const changed = quotes.find(
    ({ quote, isText }) =>
      !(isGiven && text.includes(quote)) && (isLike(quote) || (isText && (hasOnePart || text.includes(quote)))),
  );
  if (changed)
    throw new Refusal(`The goal quotes the text to send. Give it letter for letter: ${JSON.stringify(changed.quote)}`);
  return isGiven ? "user" : "model";
}
