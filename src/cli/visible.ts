/** What a terminal would act on, reorder by, or not show. A flag emoji's own tag characters are left alone. */
const UNSEEN =
  /(\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f})|[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\u200b\u2060\ufeff\u{e0000}-\u{e007f}]/gu;

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
}

/** One line of text from a page or a user, safe to print: `<U+001B>` stands where an escape character was. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (found, flag?: string) => flag ?? `<U+${hex(found)}>`);
}

/** JSON of the same value in which nothing can act on a terminal. `JSON.stringify` leaves some of those raw. */
export function visibleJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\u007f-\u009f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (found) => `\\u${hex(found)}`);
}
