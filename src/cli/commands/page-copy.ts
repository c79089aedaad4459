import { parsePageUrl } from "../../linkedin/pasted-links.ts";
import { copyPageAt } from "../../linkedin/report/page-copy.ts";
import { localTime } from "../../system/local-time.ts";
import { exportReport } from "../export-file.ts";
import type { Invocation } from "../invocation.ts";
import type { Report } from "../report.ts";

/** Saves a scrubbed copy of a page, and shows what is left in clear. It sends nothing. */
export async function savePageCopy(
  { openApp }: Invocation,
  { url, output, force }: { url?: string; output?: string; force?: boolean },
): Promise<Report> {
  const link = url === undefined ? undefined : parsePageUrl(url);
  const app = await openApp();
  const { html, ...copy } =
    link === undefined ? app.site.lastPage.read() : await app.read("recipe", ({ viewer }) => copyPageAt(viewer, link));
  const path = output ?? `linkedin-report-${new Date().toISOString().replace(/\D/g, "")}.html`;
  const saved = exportReport({ json: copy, file: () => html }, "the page", { output: path, force });
  if (path === "-") return { ...saved, json: { ...copy, html } };
  return {
    json: saved.json,
    text: (layout) =>
      [
        layout.sentence(
          `Saved a copy of the page, as it was on ${localTime(copy.takenAt)}, in ${path}. Nothing was sent.`,
        ),
        "",
        layout.sentence(
          "Names, links, ids and texts are replaced. Left in clear are the page's structure, which boxes are ticked, single digits, counters, and these words:",
        ),
        ...layout.quote(copy.clear.join("\n") || "(none)", 2),
        "",
        layout.sentence(
          "Read them before you attach the file to a bug report. If one is private, edit it out of the file.",
        ),
      ].join("\n"),
  };
}
