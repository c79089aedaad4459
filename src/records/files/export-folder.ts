import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { systemCodeOf } from "../../errors.ts";
import { filesIn } from "../../store/files.ts";
import { makePrivateFolder, writing } from "../../store/folder.ts";
import { dayOf } from "../../system/local-time.ts";
import type { Erasable } from "../people/forget.ts";
import { mentions } from "../people/traces.ts";

/**
 * The board, and the exports that an assistant has asked for. An assistant chooses no path, so a page that hijacks it
 * can put no file elsewhere.
 */
export class ExportFolder implements Erasable {
  private readonly folder: string;

  constructor(stateDir: string) {
    this.folder = join(stateDir, "exports");
  }

  /** Makes the folder, and gives the path that a file of this name has in it. */
  pathFor(name: string): string {
    makePrivateFolder(this.folder);
    return join(this.folder, name);
  }

  /** Writes a new file, whose name is `name` with the day and perhaps a number, and gives its path. */
  add(name: string, content: string): string {
    const ending = extname(name);
    const stem = `${name.slice(0, -ending.length)}-${dayOf(new Date())}`;
    for (let number = 1; ; number++) {
      const path = this.pathFor(`${stem}${number > 1 ? `-${number}` : ""}${ending}`);
      if (writing(path, () => writeIfNew(path, content))) return path;
    }
  }

  async count(pattern: RegExp): Promise<number> {
    return this.holding(pattern).length;
  }

  /** An export can be made again, so it goes whole. */
  async erase(pattern: RegExp): Promise<void> {
    for (const path of this.holding(pattern)) writing(path, () => rmSync(path));
  }

  private holding(pattern: RegExp): string[] {
    return filesIn(this.folder).filter((path) => {
      const text = readFileSync(path, "utf8");
      // A calendar folds its lines in mid-word, and it and JSON write a line break as a letter behind a backslash.
      const unescaped = text
        .replaceAll("\r\n ", "")
        .replace(/\\[nrt]/g, " ")
        .replace(/\\(?=[,;"])/g, "");
      return mentions([text, path.endsWith(".html") ? withoutEntities(text) : unescaped], pattern);
    });
  }
}

/** Undoes the board's escaping, which would hide a name such as D'Arcy. */
function withoutEntities(html: string): string {
  const named: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };
  return html.replace(
    /&(?:#x(\w\w)|(amp|lt|gt|quot));/g,
    (_, code: string, name: string) => named[name] ?? String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** Says whether the name was free. Half a file is never left. */
function writeIfNew(path: string, content: string): boolean {
  try {
    writeFileSync(path, content, { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (systemCodeOf(error) === "EEXIST") return false;
    rmSync(path, { force: true });
    throw error;
  }
}
