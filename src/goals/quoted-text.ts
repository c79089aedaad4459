import { fold } from "../page/page-text.ts";
import { Refusal } from "./reply.ts";

// Whose words a text is. One that the user has quoted must go as they wrote it.

const QUOTED =
  /"([^"]+)"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/gsu;
const INTRODUCES_TEXT = /(?:\b(?:saying|says?|note|message|text|reply|comment|post|words)|:)\s*$/i;

const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether `part` stands in `goal` as whole words. */
function standsIn(goal: string, part: string): boolean {
  const pieces = part ? goal.split(part) : [];
  return pieces.slice(1).some((after, at) => !/^[\p{L}\p{N}]/u.test(after) && !/[\p{L}\p{N}]$/u.test(pieces[at] ?? ""));
}

/** `sent` are the texts of this goal's earlier writes. Throws if `text` stands in for one that the goal quotes. */
export function authorOf(text: string, goal: string, sent: string[]): "user" | "model" {
  const quotes = [...goal.matchAll(QUOTED)].map((match) => ({
    quote: match.slice(1).find(Boolean) ?? "",
    isText: INTRODUCES_TEXT.test(goal.slice(0, match.index)),
  }));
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
  const isGiven = (quote: string): boolean => text.includes(quote) && standsIn(goal, text) && !/^["“„«「'‘]/.test(text);
  const changed = quotes.find(
    ({ quote, isText }) => !isGiven(quote) && (isLike(quote) || (isText && !sent.includes(quote))),
  );
  if (changed)
    throw new Refusal(`The goal quotes the text to send. Give it letter for letter: ${JSON.stringify(changed.quote)}`);
  return standsIn(goal, text) ? "user" : "model";
}
