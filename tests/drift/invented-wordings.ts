import { createHash } from "node:crypto";
import { SITE_PHRASES } from "./held-out-wordings.ts";
import type { Wording } from "./wording.ts";

// Languages that nobody speaks. They show whether a reader goes by a line's place, or by the form that it has in English.

interface Script {
  syllables: string[];
  space: string;
  colon: string;
}

const SCRIPTS: Script[] = [
  { syllables: "ka lo mir ven tu sha dre pol ni ques".split(" "), space: " ", colon: ": " },
  { syllables: "жа ло мир вен ту ща дре пол ни кью".split(" "), space: " ", colon: ": " },
  { syllables: "कि लो मीर वें तु शा द्रे पो नी क्षु".split(" "), space: " ", colon: ": " },
  { syllables: "か ろ 見 弁 つ 社 どれ 歩 に 区".split(" "), space: "", colon: "：" },
];
const PLACEHOLDERS = /\{(?:name|other|n)\}/g;
const MARKS = ["•", "・", "—", "|"];

/** Gives each phrase other words, and its number or name another place among them. */
export function inventedWording(seed: string, language: string): Wording {
  let count = 0;
  const draw = (bound: number) => createHash("sha256").update(`${seed},${count++}`).digest().readUInt32BE() % bound;
  const pick = <T>(items: T[]) => items[draw(items.length)] as T;
  const { syllables, space, colon } = language === "en" ? (SCRIPTS[0] as Script) : pick(SCRIPTS);
  const words = (length: number) =>
    Array.from({ length }, () => Array.from({ length: 2 + draw(2) }, () => pick(syllables)).join("")).join(space);
  const capital = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

  function invent(phrase: string) {
    const holes = (phrase.match(PLACEHOLDERS) ?? /^\d(?=st|nd|rd)/.exec(phrase) ?? []).join(` ${words(1)} `);
    const length = Math.max(1, phrase.split(" ").length + draw(3) - 1);
    if (!holes) return capital(words(length)) + (phrase.endsWith(".") ? "." : "");
    const forms = [
      `${holes}${space}${words(length)}`,
      `${holes}${space}${words(length)}.`,
      `${capital(words(length))}${space}${holes}`,
      `${capital(words(length))}${colon}${holes}`,
      `${capital(words(1))}${space}${holes}${space}${words(length)}`,
    ];
    // A degree can be spelled out.
    return pick(/^\d/.test(holes) ? [...forms, capital(words(length))] : forms);
  }

  const mark = pick(MARKS);
  const used = new Set<string>();
  const phrases = SITE_PHRASES.map((phrase): [string, string] => {
    if (phrase.includes("•")) return [phrase, phrase.replace("•", mark)];
    let changed = invent(phrase);
    while (used.has(changed.toLowerCase())) changed = invent(phrase);
    used.add(changed.toLowerCase());
    return [phrase, changed];
  });
  return { language, phrases };
}
