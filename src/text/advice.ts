// What to do next, as data. A terminal, an assistant and the approval page each put it into their own words.

/** Something to ask for, by its command's name, with its operands and flags. An operand in angle brackets is a blank. */
export interface NextStep {
  operation: string;
  arguments: string[];
  /** The kind of action that the step is about, for a surface that has a tool for each kind. */
  verb?: string;
}

/** An argument to add to the call that has just been made, as the command spells it, with its value if it has one. */
export interface Flag {
  flag: string;
  value?: string | undefined;
}

/** One sentence that names steps or flags. A surface that offers none of them can leave it out. */
export interface Sentence {
  parts: (string | NextStep | Flag)[];
}

/** A plain string names no command and no flag, so it suits every surface. */
export type Advice = string | Sentence | Advice[];

export function step(operation: string, ...given: string[]): NextStep {
  return { operation, arguments: given };
}

export function flag(name: string, value?: string): Flag {
  return { flag: name, value };
}

/** As in say`Accept it with ${step("invitations accept", url)}.` */
export function say(texts: TemplateStringsArray, ...values: Sentence["parts"]): Sentence {
  return { parts: texts.flatMap((text, at) => [text, values[at] ?? ""]).filter((part) => part !== "") };
}

export function sentencesOf(advice: Advice): Sentence[] {
  if (Array.isArray(advice)) return advice.flatMap(sentencesOf);
  return typeof advice === "string" ? (advice ? [{ parts: [advice] }] : []) : [advice];
}

export function commandLine({ operation, arguments: given }: NextStep): string {
  return ["linkedin", operation, ...given].filter(Boolean).join(" ");
}

export function inTerminalWords(part: Sentence["parts"][number]): string {
  if (typeof part === "string") return part;
  return "flag" in part ? [part.flag, part.value].filter(Boolean).join(" ") : `\`${commandLine(part)}\``;
}

export function forTerminal(advice: Advice): string {
  return sentencesOf(advice)
    .map(({ parts }) => parts.map(inTerminalWords).join(""))
    .join(" ");
}
