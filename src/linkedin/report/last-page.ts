import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { AppError } from "../../errors.ts";
import { replaceFile, writing } from "../../store/folder.ts";
import { say, step } from "../../text/advice.ts";

const PageCopy = z.object({
  takenAt: z.string(),
  /** The made-up address at which the copy is to be served. */
  url: z.string(),
  /** Each text of which some word was left as it is. */
  clear: z.array(z.string()),
  html: z.string(),
});
export type PageCopy = z.infer<typeof PageCopy>;

/** The last page that was not understood. Only its scrubbed copy is ever stored. */
export class LastPage {
  private readonly path: string;

  constructor(stateDir: string) {
    this.path = join(stateDir, "last-page.json");
  }

  keep(copy: PageCopy): void {
    replaceFile(this.path, JSON.stringify({ version: 1, ...copy }));
  }

  read(): PageCopy {
    const hint = say`Give the page's link: ${step("report", "<url>")}.`;
    if (!existsSync(this.path)) throw new AppError("NOT_FOUND", "No page is waiting to be reported.", hint);
    try {
      return PageCopy.parse(JSON.parse(readFileSync(this.path, "utf8")));
    } catch {
      throw new AppError("STORE_DAMAGED", `${this.path} cannot be read.`, hint);
    }
  }

  holds(pattern: RegExp): boolean {
    return existsSync(this.path) && readFileSync(this.path, "utf8").search(pattern) >= 0;
  }

  remove(): void {
    if (existsSync(this.path)) writing(this.path, () => rmSync(this.path, { force: true }));
  }
}
