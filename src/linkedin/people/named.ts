import type { Party } from "../../agent/task.ts";
import { type PreviewRow, row, warning } from "../../approval/decision.ts";
import { isSameName } from "./names.ts";

/** How a name that was given in place of a link or an id was resolved. */
export interface ResolvedName {
  given: string;
  /** As the records have it. */
  name: string;
  source: string;
  /** Where there were several, the human picked one. */
  matches: number;
  isJob?: true;
}

/** What a preview says of it. A link may have passed to somebody else since it was stored. */
export function namedRows({ origin }: { origin?: { named?: ResolvedName[] } }, subject: Party): PreviewRow[] {
  return (origin?.named ?? []).flatMap(({ given, name, source, matches, isJob }) => [
    row(
      "By name",
      matches > 1
        ? `"${given}" had ${matches} matches. You picked ${name}, from ${source}.`
        : `"${given}" had one match: ${name}, from ${source}.`,
    ),
    ...(isJob || isSameName(name, subject.name)
      ? []
      : [warning(`The page calls them ${subject.name}, and not ${name}. Check that it is the same person.`)]),
  ]);
}
