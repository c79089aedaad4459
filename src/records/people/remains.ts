import { relative, resolve, sep } from "node:path";
import type { Config } from "../../settings/config.ts";
import { filesIn, textsOfFile } from "../../store/files.ts";
import type { Erasure } from "./forget.ts";
import { partsPattern, patternOf } from "./name-patterns.ts";
import { mentions } from "./traces.ts";

/** Something of a person's that `forget` has left. */
export interface Remains {
  /** A file, from the home, or the whole path of a folder outside it. */
  where: string;
  why: string;
}

function contentOf(path: string): unknown {
  const texts = textsOfFile(path);
  try {
    // Escapes would hide a name at the start of a line.
    return texts && path.endsWith(".json") ? JSON.parse(texts[0] ?? "") : texts;
  } catch {
    return texts;
  }
}

/** Searches every file of the home, so that what is said of an erasure does not rest on knowing every record. */
export function remainsIn(config: Config, erasure: Erasure, hasOwnProfile: boolean): Remains[] {
  const home = resolve(config.settingsFile, "..");
  const { others, namesakes, guess } = erasure;
  const reasons: [RegExp, string][] = [
    [patternOf(erasure, others), "It names them, and is no record that this command can change."],
    ...(namesakes.length > 0
      ? [
          [patternOf(erasure), `It has their name, which is also that of ${namesakes.join(" and ")}.`] as [
            RegExp,
            string,
          ],
        ]
      : []),
  ];
  const part: [RegExp, string] = [
    partsPattern([...erasure.names, ...(guess ? [guess] : [])]),
    "It has one word of their name, which may mean somebody or something else.",
  ];
  const inFiles = filesIn(home).flatMap((path) => {
    const content = contentOf(path);
    // The browser's own files are full of short words.
    const isBrowsers = path.includes(`${sep}browser-profile${sep}`);
    if (path.startsWith(config.profileDir + sep) && !hasOwnProfile) return [];
    const why =
      content === undefined
        ? "It could not be searched."
        : [...reasons, ...(isBrowsers ? [] : [part])].find(([pattern]) => mentions(content, pattern))?.[1];
    return why ? [{ where: relative(home, path), why }] : [];
  });
  const why =
    "You chose this browser profile, and it may hold more than this tool's pages. Clear its history yourself.";
  return hasOwnProfile ? inFiles : [...inFiles, { where: config.profileDir, why }];
}
