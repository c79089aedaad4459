import { fold } from "../page/page-text.ts";
import type { Question } from "./form.ts";

/** The place of the one option that `answer` names whole. A part of an option, or a near miss, names none. */
export function optionNamed(options: string[], answer: string): number | undefined {
  const places = (isSame: (option: string) => boolean): number[] =>
    options.flatMap((option, at) => (isSame(option) ? [at] : []));
  const exact = places((option) => option === answer);
  const [place, rival] = exact.length > 0 ? exact : places((option) => fold(option) === fold(answer));
  return rival === undefined ? place : undefined;
}

/** The places of the options that `answer` lists, or none if any part of it names no option. */
export function optionsNamed(options: string[], answer: string): number[] | undefined {
  return [[answer], answer.split(/[;\n]/), answer.split(",")]
    .map((parts) => parts.map((part) => optionNamed(options, part)))
    .find((places) => places.every((place) => place !== undefined));
}

export function yesOrNo(answer: string): boolean | undefined {
  return /^(yes|true)$/.test(fold(answer)) ? true : /^(no|false)$/.test(fold(answer)) ? false : undefined;
}

/** The places of the options that `answer` chooses. A single tick box under a question also takes Yes and No. */
export function placesNamed(
  { options, several }: Pick<Question, "options" | "several">,
  answer: string,
): number[] | undefined {
  const one = optionNamed(options, answer);
  if (!several) return one === undefined ? undefined : [one];
  const ticks = options.length === 1 && one === undefined ? yesOrNo(answer) : undefined;
  return ticks === undefined ? optionsNamed(options, answer) : ticks ? [0] : [];
}
