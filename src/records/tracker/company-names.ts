import { fold } from "../../page/page-text.ts";

const LEGAL_FORMS = new Set(
  "inc llc llp ltd limited plc corp corporation co gmbh kg ag se sa sas sarl sl srl lda ltda bv nv ab oy as aps pty pvt pte".split(
    " ",
  ),
);
/** Letters whose mark Unicode does not separate from them. */
const PLAIN: Record<string, string> = { ø: "o", æ: "ae", œ: "oe", ß: "ss", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };
/** The other way to write these without their marks: Müller is Muller, and Mueller too. */
const DOUBLED: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** A name's words in each way of typing it: without accents and punctuation, and with "and" for "&". */
export function spellingsOf(company: string): string[][] {
  const name = fold(company.replace(/[®™©]/g, ""));
  return [...new Set([name, name.replace(/[äöüøå]/g, (letter) => DOUBLED[letter] ?? letter)])].map(
    (spelling) =>
      spelling
        .normalize("NFD")
        .replace(/(?<=[a-zøæ])\p{M}+|[.'/]/gu, "")
        .replace(/[øæœßđðþłı]/g, (letter) => PLAIN[letter] ?? letter)
        .replace(/&| \+ /g, " and ")
        .match(/[\p{L}\p{M}\p{N}+#]+/gu) ?? [spelling],
  );
}

function withoutLegalForm(words: string[]): string[] {
  // The "and" is that of "& Co".
  const end = words.findLastIndex((word, at) => at === 0 || !(LEGAL_FORMS.has(word) || word === "and"));
  return words.slice(0, end + 1);
}

/** Two names of one company share one of these. */
export function companyKeys(company: string): string[] {
  return spellingsOf(company).map((words) => withoutLegalForm(words).join(""));
}

/** Tells whether a name is the whole of `company`, whatever its case, accents, spaces, punctuation and legal form. */
export function sameCompanyAs(company: string): (other: string | undefined) => boolean {
  const keys = companyKeys(company);
  return (other) => Boolean(other) && companyKeys(other ?? "").some((key) => keys.includes(key));
}

/** Whether a text names `company` in whole words, with or without its legal form. */
export function namesCompany(text: string, company: string): boolean {
  const texts = spellingsOf(text.replace(/['’]s\b/g, "")).map((words) => ` ${words.join(" ")} `);
  const names = spellingsOf(company.replace(/['’]s\b/g, "")).map((words) => ` ${withoutLegalForm(words).join(" ")} `);
  return names.some((name) => texts.some((words) => words.includes(name)));
}

/** Tells whether a name holds `wanted`, in any spelling. No filter lets everything through. */
export function companyFilter(wanted: string | undefined): (company: string | undefined) => boolean {
  if (wanted === undefined) return () => true;
  const textsOf = (name: string): string[] => [fold(name), ...spellingsOf(name).map((words) => words.join(" "))];
  const [parts, isSame] = [textsOf(wanted), sameCompanyAs(wanted)];
  return (company = "") =>
    textsOf(company).some((text) => parts.some((part) => text.includes(part))) || isSame(company);
}
