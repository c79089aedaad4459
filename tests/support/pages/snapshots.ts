import { ORIGIN } from "../../../src/linkedin/urls.ts";
import type { Snapshot } from "../../../src/page/snapshot.ts";
import { sandboxOfPages } from "../fixtures.ts";
import { withViewer } from "../in-process.ts";
import { allSavedPages } from "./saved-pages.ts";

const WALLS = /guest/;

/** The first address in an entry's note of where it belongs. A pane or a dialog is put into a page. */
function placed({ path, kind, html }: ReturnType<typeof allSavedPages>[number]) {
  const address = kind === "bubble" ? "/messaging/thread/<id>/" : (/\/[^\s,]*/.exec(path)?.[0] ?? "/");
  const id = /activity:(\d+)/.exec(html)?.[1] ?? "2-abc";
  return { address: address.replace("<id>", id), html: /<main|<html/.test(html) ? html : `<main>${html}</main>` };
}

/** A snapshot of each saved page that a signed-in member sees, by its file's name. */
export async function savedSnapshots(): Promise<Record<string, Snapshot>> {
  const served: Record<string, string> = {};
  return withViewer(await sandboxOfPages(served), async (viewer) => {
    const snapshots: Record<string, Snapshot> = {};
    for (const page of allSavedPages().filter(({ file }) => !WALLS.test(file))) {
      const { address, html } = placed(page);
      const url = new URL(address, ORIGIN);
      served[url.pathname] = html;
      await viewer.open(url.href);
      snapshots[page.file] = await viewer.look();
    }
    return snapshots;
  });
}
