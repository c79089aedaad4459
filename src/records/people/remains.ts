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
  const [theirs, withNamesakes] = [patternOf(erasure, others), patternOf(erasure)];
  const oneWord = partsPattern([...erasure.names, ...(guess ? [guess] : [])]);
  const whyNamed = (path: string): string | undefined => {
    const content = contentOf(path);
    if (content === undefined) return "It could not be searched.";
    if (mentions(content, theirs)) return "It names them, and is no record that this command can change.";
    if (namesakes.length > 0 && mentions(content, withNamesakes))
      return `It has their name, which is also that of ${namesakes.join(" and ")}.`;
    // The browser's files are full of short words.
    if (path.includes(`${sep}browser-profile${sep}`) || !mentions(content, oneWord)) return undefined;
    return "It has one word of their name, which may mean somebody or something else.";
  };
  const inFiles = filesIn(home).flatMap((path) => {
    const why = (hasOwnProfile || !path.startsWith(config.profileDir + sep)) && whyNamed(path);
    return why ? [{ where: relative(home, path), why }] : [];
  });
  const why =
    "You chose this browser profile, and it may hold more than this tool's pages. Clear its history yourself.";
  return hasOwnProfile ? inFiles : [...inFiles, { where: config.profileDir, why }];
}
