import type { Snapshot } from "../../page/snapshot.ts";
import type { Viewer } from "../../page/viewer.ts";
import { packageVersion } from "../../system/package-file.ts";
import { toHtml } from "./html.ts";
import type { PageCopy } from "./last-page.ts";
import { scrubPage } from "./scrub.ts";

/** The page may be one that no reader knows, so it must have been still for this long. */
const QUIET_MS = 1000;
const MAX_SCROLLS = 8;

export function copyPage(original: Snapshot): PageCopy {
  const { page, clear } = scrubPage(original);
  const html = toHtml(page, `linkedin report ${packageVersion()}`);
  return { takenAt: new Date().toISOString(), url: page.url, clear, html };
}

export async function copyPageAt(viewer: Viewer, url: string): Promise<PageCopy> {
  await viewer.open(url);
  await viewer.settled(QUIET_MS);
  // Sections load as the page scrolls, and a feed never ends.
  for (let scrolls = 0; scrolls < MAX_SCROLLS && (await viewer.scrollList(undefined)); scrolls++)
    await viewer.settled();
  return copyPage(await viewer.settled());
}
