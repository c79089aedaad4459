import { packageVersion } from "../../package-file.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import { toHtml } from "./html.ts";
import type { PageCopy } from "./last-page.ts";
import { scrubPage } from "./scrub.ts";

export function copyPage(original: Snapshot): PageCopy {
  const { page, clear } = scrubPage(original);
  const html = toHtml(page, `linkedin report ${packageVersion()}`);
  return { takenAt: new Date().toISOString(), url: page.url, clear, html };
}
