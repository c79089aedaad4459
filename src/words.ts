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

/** Such as "1 job" or "2 jobs". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
