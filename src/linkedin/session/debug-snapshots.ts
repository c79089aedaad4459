import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder, writing } from "../../store/folder.ts";
import type { LastPage } from "../report/last-page.ts";

/** Pages that could not be read, kept where the user has asked for that. */
export class DebugSnapshots {
  private readonly folder: string;
  private readonly lastPage: LastPage;

  constructor(stateDir: string, lastPage: LastPage) {
    this.lastPage = lastPage;
    this.folder = join(stateDir, "debug");
  }

  /** Gives the file's path. */
  save(html: string): string {
    const path = join(this.folder, `${new Date().toISOString().replaceAll(":", "-")}.html`);
    makePrivateFolder(this.folder);
    writeFileSync(path, html, { mode: 0o600 });
    return path;
  }

  async count(pattern: RegExp): Promise<number> {
    return this.holding(pattern).length + Number(this.lastPage.holds(pattern));
  }

  /** A page has a person's words in too many places to pick them out, so it goes whole. */
  async erase(pattern: RegExp): Promise<void> {
    for (const path of this.holding(pattern)) writing(path, () => rmSync(path));
    // A label of the scrubbed copy could hold a first name alone, which no pattern finds, so it always goes.
    this.lastPage.remove();
  }

  private holding(pattern: RegExp): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder, { withFileTypes: true }) : [])
      .filter((entry) => entry.isFile())
      .map(({ name }) => join(this.folder, name))
      .filter((path) => readFileSync(path, "utf8").search(pattern) >= 0);
  }
}
