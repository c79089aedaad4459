import { says, type Term } from "../../src/linkedin/vocabulary/index.ts";
import { intoEnglish, type Wording } from "./wording.ts";

/** Labels that are right too, though the English vocabulary has no need of them. */
const ALSO: Partial<Record<Term, RegExp>> = {
  goOn: /^Continue$/i,
  saveJob: /^Save .+ at .+/i,
  applied: /^Your application was sent to /i,
};

/** What somebody who speaks the page's language knows: whether a label stands where that term's English one stood. */
export function speakerOf(wording: Wording | undefined) {
  const inEnglish = intoEnglish(wording);
  return (term: Term, label: string): boolean => {
    const english = inEnglish(label.replaceAll("{name}", "Ada Byron"));
    if (english.endsWith(" and follow")) return term === "otherAct";
    return says(term, english) || (ALSO[term]?.test(english) ?? false);
  };
}
