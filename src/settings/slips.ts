import { createRequire } from "node:module";
import type { EnvLine } from "./env-file.ts";

// A mistyped setting is an unknown name, which would be ignored without a word. For a limit, that is a risk.

/** Other programs have settings that look like this one, wherever names are shared with them. */
const COMMON_NAME = "LOG_LEVEL";

/** The known name that `name` is a slip of: in another letter case, or a letter or two away. */
function meantBy(name: string, known: readonly string[], isShared: boolean): string | undefined {
  if (known.includes(name)) return undefined;
  const { closest, distance } = createRequire(import.meta.url)(
    "fastest-levenshtein",
  ) as typeof import("fastest-levenshtein");
  const upper = name.toUpperCase().replace(/[-.]/g, "_");
  const nearest = closest(upper, known);
  if (isShared && nearest === COMMON_NAME) return undefined;
  const letters = (word: string): string => word.split("").sort().join("");
  // Two swapped letters count as two changes. In a short name, any other two make a different word.
  const allowed = nearest.length > 14 || letters(upper) === letters(nearest) ? 2 : 1;
  if (distance(upper, nearest) <= allowed) return nearest;
  if (isShared) return undefined;
  const firstWord = `${upper.split("_")[0]}_`;
  const kin = known.filter((candidate) => candidate.startsWith(firstWord));
  return kin.length > 0 ? closest(upper, kin) : undefined;
}

export function slipsInEnvironment(environment: NodeJS.ProcessEnv, known: readonly string[]): string[] {
  return Object.keys(environment).flatMap((name) => {
    const meant = meantBy(name, known, true);
    // Windows ignores the letter case of a variable's name.
    if (!meant || environment[meant] === environment[name]) return [];
    return `${name} in the environment is not a setting, and is not used. Did you mean ${meant}?`;
  });
}

/** What in a file will not do what it seems to. No value is quoted, because it may be a key. */
export function slipsInFile(lines: EnvLine[], path: string, known: readonly string[], isShared: boolean): string[] {
  const settings = lines.filter(({ name, value }) => value && known.includes(name));
  const lastOf = new Map(settings.map((line) => [line.name, line]));
  return lines.flatMap(({ number, name, value, isCut }) => {
    const where = `line ${number} of ${path}`;
    const meant = meantBy(name, known, isShared);
    if (meant) return `${name} on ${where} is not a setting, and is not used. Did you mean ${meant}?`;
    if (!known.includes(name)) return [];
    if (value === undefined) return `${name} on ${where} is not used. Write it as ${name}=value.`;
    if (isCut) return `${name} on ${where} ends at its #. Put the value in quotes, or a space before a comment.`;
    const last = lastOf.get(name);
    if (value && last && last.value !== value)
      return `${name} on ${where} is not used, because line ${last.number} sets it again.`;
    return [];
  });
}
