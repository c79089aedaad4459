import { says, type Term } from "../../src/linkedin/vocabulary/index.ts";
import type { Drift } from "./changes.ts";
import { intoEnglish } from "./wording.ts";

/** Labels that are right too, though the English vocabulary has no need of them. */
const ALSO: Partial<Record<Term, RegExp>> = {
  goOn: /^Continue$/i,
  saveJob: /^Save .+ at .+/i,
  applied: /^Your application was sent to /i,
};

/** What somebody who speaks the page's language knows: whether a label stands where that term's English one stood. */
export function speakerOf({ wording, step, decoy }: Drift) {
  const inEnglish = intoEnglish(wording);
  return (term: Term, label: string): boolean => {
    const english = inEnglish(label.replaceAll("{name}", "Ada Byron"));
    if ((decoy && english.endsWith(decoy.suffix)) || english === step?.dismiss) return term === "otherAct";
    if ((term === "goOn" || term === "passNotice") && english === step?.goOn) return true;
    // The classic button has the account's name before these words, and the audience after them.
    if (term === "audience" && inEnglish(`Ada ${label.replace(" {name}", "")}`) === "Ada Post to") return true;
    return says(term, english) || (ALSO[term]?.test(english) ?? false);
  };
}
