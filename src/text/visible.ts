/** What a terminal would act on, reorder by, or not show. */
const UNSEEN =
  /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\u2800\ufffc]/u;

/** The letters whose shapes a joiner changes. */
const JOINING = `[${["Arab", "Syrc", "Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym", "Sinh"].map((script) => `\\p{sc=${script}}`).join("")}]`;

/** Where one unseen character changes how its neighbour looks, and so is seen. A second in a row is not. */
const SEEN_IN_PLACE = [
  // The flags of England, Scotland and Wales.
  String.raw`\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`,
  String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]`,
  String.raw`(?<=[#*0-9])\ufe0f(?=\u20e3)`,
  String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=${JOINING})[\u200c\u200d]`,
];

const TO_SHOW = new RegExp(`(${SEEN_IN_PLACE.join("|")})|${UNSEEN.source}`, "gu");

function hex(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
}

/** One line of text from a page or a user, safe to print: `<U+001B>` stands where an escape character was. */
export function visible(text: string): string {
  return UNSEEN.test(text) ? text.replace(TO_SHOW, (found, seen?: string) => seen ?? `<U+${hex(found)}>`) : text;
}

/** JSON of the same value in which nothing can act on a terminal. `JSON.stringify` leaves some of those raw. */
export function visibleJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\u007f-\u009f\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (found) => `\\u${hex(found)}`);
}
