/** The languages that are tried where nothing states one, as in a spreadsheet. */
const COMMON_LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "pl", "tr", "ru"];
/** Excel and many people write these, and `Intl` does not. */
const OTHER_SHORT_NAMES = Object.entries({ mrz: 3, sept: 9 });
/** Many languages inflect a month's name beside a day. */
const FORMS = (["short", "long"] as const).flatMap((month) => [{ month }, { month, day: "numeric" as const }]);

const monthsByName = new Map<string | undefined, Map<string, number>>();

function namesIn(language: string): [name: string, month: number][] {
  return FORMS.map((form) => new Intl.DateTimeFormat(language, form))
    .flatMap((format) =>
      Array.from({ length: 12 }, (_, at): [string, number] => {
        const name = format.formatToParts(new Date(2000, at, 1)).find(({ type }) => type === "month")?.value ?? "";
        // Catalan puts "de" or "d’" into the month's part.
        return [name.toLowerCase().replace(/^(de |d’)|\./g, ""), at + 1];
      }),
    )
    .filter(([name]) => /^\p{L}/u.test(name));
}

/**
 * The month, from 1 to 12, that a word such as "Mar", "März" or "sept." names. In a stated `language`, which must be
 * a valid tag, any three or more first letters do, unless two months share them.
 */
export function monthNamed(word: string, language?: string): number | undefined {
  const wanted = word.toLowerCase().replace(/\.$/, "");
  const names =
    monthsByName.get(language) ??
    new Map([...OTHER_SHORT_NAMES, ...(language ? [language] : COMMON_LANGUAGES).flatMap(namesIn)]);
  monthsByName.set(language, names);
  if (names.has(wanted) || !language || wanted.length < 3) return names.get(wanted);
  const [month, rival] = new Set([...names].flatMap(([name, number]) => (name.startsWith(wanted) ? number : [])));
  return rival === undefined ? month : undefined;
}
