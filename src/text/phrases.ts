export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The parts that are there, as in "Analyst · Lisbon". */
export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** The parts of a line such as "Analyst · Lisbon". */
export function partsOf(line: string): string[] {
  return line.split(/\s*[·•]\s*/);
}

/** What sets a badge or an age off from its neighbours. Each language and design has its own. */
const MARK = String.raw`[\p{Pd}•·・･∙‧⋅|｜/›»]`;
const [FIRST_MARK, LAST_MARK] = [new RegExp(`^(?:${MARK}\\s*)+`, "u"), new RegExp(`\\s*${MARK}$`, "u")];

export function startsWithMark(text: string): boolean {
  return FIRST_MARK.test(text);
}

export function endsWithMark(text: string): boolean {
  return LAST_MARK.test(text);
}

export function withoutMarks(text: string): string {
  return text.replace(FIRST_MARK, "").replace(LAST_MARK, "");
}

/** Such as "1 job" or "2 jobs". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
