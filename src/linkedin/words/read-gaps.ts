import type { Snapshot } from "../../page/snapshot.ts";
import type { ReadMoment } from "../../page/viewer.ts";
import { siteLink } from "../urls.ts";
import type { Gap } from "./gap.ts";

interface Source {
  isAt: (path: string, url: string) => unknown;
  /** Whether the page is looked at once it is open, or once it has been scrolled to its end. */
  at: ReadMoment[];
  gap(page: Snapshot): Gap | undefined;
}

/** The pages on which a read may miss a word. A conversation is not among them: no model is shown one unasked. */
const SOURCES: Source[] = [];

export function gapOfRead(page: Snapshot, moment: ReadMoment): Gap | undefined {
  const path = siteLink(page.url)?.pathname ?? "";
  return SOURCES.find(({ isAt, at }) => at.includes(moment) && isAt(path, page.url))?.gap(page);
}
