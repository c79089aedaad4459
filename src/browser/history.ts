import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { entriesOf, filesIn, textsOfFile } from "../store/files.ts";
import { writing } from "../store/folder.ts";
import { isOwnProfile } from "./profile.ts";
import { lockProfile } from "./profile-lock.ts";

/** The session, and what the user has set up. Browsers keep adding stores of visited pages, so all else goes. */
const KEPT = /^(Cookies|Network$|(Secure )?Preferences$|Login Data|Bookmarks|Extension|Local Extension Settings$)/;

/** What the browser remembers of the pages that it has shown, in a profile that this program made. */
export class BrowserHistory {
  private readonly options: Parameters<typeof lockProfile>[0];

  constructor(options: BrowserHistory["options"]) {
    this.options = options;
  }

  /** A folder that the user named may hold more than this program's pages, so it is left alone. */
  get isOwn(): boolean {
    const { config } = this.options;
    return !existsSync(config.profileDir) || isOwnProfile(config);
  }

  /** 1 if anything in it can be seen to match. A compressed page cannot. */
  async count(pattern: RegExp): Promise<number> {
    const files = this.stores().flatMap((path) => [path, ...filesIn(path)]);
    const isHistory = (path: string): number => Number(basename(path).startsWith("History"));
    return Number(
      files
        .sort((a, b) => isHistory(b) - isHistory(a))
        .some((path) => textsOfFile(path)?.some((text) => text.search(pattern) >= 0)),
    );
  }

  /** One person cannot be picked out of a cache, so all of it goes. The user stays signed in. */
  async erase(): Promise<void> {
    if (this.stores().length === 0) return;
    const lock = await lockProfile(this.options);
    try {
      for (const path of this.stores()) writing(path, () => rmSync(path, { recursive: true, force: true }));
    } finally {
      lock.release();
    }
  }

  private stores(): string[] {
    if (!this.isOwn) return [];
    const { profileDir } = this.options.config;
    const pathsIn = (folder: string, isWanted: (name: string, isFolder: boolean) => boolean): string[] =>
      entriesOf(folder)
        .filter((entry) => isWanted(entry.name, entry.isDirectory()))
        .map(({ name }) => join(folder, name));
    return [
      // The files beside these folders are the browser's settings, and this program's own.
      ...pathsIn(profileDir, (name, isFolder) => isFolder && name !== "Default" && name !== "locks"),
      ...pathsIn(join(profileDir, "Default"), (name) => !KEPT.test(name)),
      ...pathsIn(join(profileDir, "Default", "Network"), (name) => !name.startsWith("Cookies")),
    ];
  }
}
