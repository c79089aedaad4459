import { fold } from "../page/page-text.ts";
import type { Question } from "./form.ts";

/** The index of the one option that `answer` names whole. A part of an option, or a near miss, names none. */
export function optionNamed(options: string[], answer: string): number | undefined {
  const indexes = (isSame: (option: string) => boolean): number[] =>
    options.flatMap((option, at) => (isSame(option) ? [at] : []));
  const exact = indexes((option) => option === answer);
  const [index, rival] = exact.length > 0 ? exact : indexes((option) => fold(option) === fold(answer));
  return rival === undefined ? index : undefined;
}

/** The indexes of the options that `answer` lists, or undefined if any part names no option. */
export function optionsNamed(options: string[], answer: string): number[] | undefined {
  return [[answer], answer.split(/[;\n]/), answer.split(",")]
    .map((parts) => parts.map((part) => optionNamed(options, part)))
    .find((indexes) => indexes.every((index) => index !== undefined));
}

export function yesOrNo(answer: string): boolean | undefined {
  return /^(yes|true)$/.test(fold(answer)) ? true : /^(no|false)$/.test(fold(answer)) ? false : undefined;
}

/** The indexes of the options that `answer` chooses. A single tick box under a question also takes Yes and No. */
export function optionsChosen(
  { options, several }: Pick<Question, "options" | "several">,
  answer: string,
): number[] | undefined {
  const one = optionNamed(options, answer);
  if (!several) return one === undefined ? undefined : [one];
  const ticks = options.length === 1 && one === undefined ? yesOrNo(answer) : undefined;
  return ticks === undefined ? optionsNamed(options, answer) : ticks ? [0] : [];
}
