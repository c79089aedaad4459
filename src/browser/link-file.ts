import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makePrivateFolder, writing } from "../store/folder.ts";

export interface LinkFile {
  path: string;
  remove(): void;
}

/**
 * Writes a page that leads on to `url`, and that only this user can read. A browser is given the page in place of a
 * link that holds a secret, because every user of a computer can list the arguments of its processes.
 */
export function writeLinkFile(url: string, folder: string): LinkFile {
  const path = join(folder, `linkedin-link-${randomBytes(6).toString("hex")}.html`);
  const link = new URL(url).href.replaceAll("&", "&amp;");
  const page = `<!doctype html><meta charset="utf-8"><meta http-equiv="refresh" content="0;url=${link}"><title>Opening</title><a href="${link}">Go on</a>\n`;
  makePrivateFolder(folder);
  writing(path, () => writeFileSync(path, page, { mode: 0o600, flag: "wx" }));
  const remove = (): void => {
    process.off("exit", remove);
    try {
      rmSync(path, { force: true });
    } catch {
      // Windows keeps a file that is open. Its link ends with this process all the same.
    }
  };
  process.on("exit", remove);
  return { path, remove };
}
