import * as z from "zod";

const MAX_REASON_LENGTH = 240;
/** Far more than is shown, and little enough for any pattern to be quick. */
const MAX_READ_LENGTH = 4000;
/** A word that shares this many characters in a row with the key is taken for a quotation of it. */
const KEY_PIECE = 6;

const said = z.object({ message: z.string() }).transform(({ message }) => message);
const wrapped = z.object({ error: z.union([z.string(), said]) }).transform(({ error }) => error);
/** The forms in which providers and gateways give an error. */
const errorSchema = z.union([
  wrapped,
  said,
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
  z.tuple([wrapped]).transform(([first]) => first),
]);

function wordsIn(body: string, isError: boolean): string {
  try {
    return errorSchema.safeParse(JSON.parse(body)).data ?? "";
  } catch {
    const start = body.slice(0, MAX_READ_LENGTH).trim();
    if (start.startsWith("<")) return /<title>([^<]*)/i.exec(start)?.[1] ?? "";
    return isError ? start : "";
  }
}

/** Providers quote a key whole, or its ends with stars between them. */
function withoutKey(text: string, apiKey: string): string {
  const pieces = Array.from({ length: apiKey.length - KEY_PIECE + 1 }, (_, at) => apiKey.slice(at, at + KEY_PIECE));
  // Local servers get the word "none" for a key, which is no secret.
  const rest = apiKey === "none" ? text : text.replaceAll(apiKey, "[key]");
  return rest.replace(/[\w*.+/=-]+/g, (word) =>
    /\*{3}|^sk-/.test(word) || pieces.some((piece) => word.includes(piece)) ? "[key]" : word,
  );
}

/** What the endpoint gave as its reason, on one line, clipped and without the key. Empty if it gave none. */
export function providerReason(body: string, status: number, apiKey: string): string {
  const words = wordsIn(body, status >= 300).slice(0, MAX_READ_LENGTH);
  const line = withoutKey(words, apiKey)
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();
  return line.length > MAX_REASON_LENGTH ? `${line.slice(0, MAX_REASON_LENGTH).toWellFormed()}…` : line;
}
