import { linkFolder, openFile } from "../../approval/open-link.ts";
import { JOB_STATS } from "../../operations/job-stats.ts";
import { ExportFolder } from "../../records/files/export-folder.ts";
import type { Invocation } from "../invocation.ts";
import { runOperation } from "../operations.ts";
import type { Report } from "../report.ts";

const IF_SNAP = "A browser that is a snap cannot read it there: use `linkedin jobs board --output ~/board.html`.";

/** Without `--output` the board lies among the exports, where `forget` reaches it, and takes the last one's place. */
export async function showBoard(invocation: Invocation, input: Record<string, unknown>): Promise<Report> {
  if (input.output !== undefined) return runOperation(JOB_STATS.getJobBoard, invocation, input);
  const home = await invocation.openHome();
  const { stateDir } = home.config;
  const path = new ExportFolder(stateDir).pathFor("board.html");
  const { json } = await runOperation(
    JOB_STATS.getJobBoard,
    { ...invocation, openHome: async () => home },
    { output: path, force: true },
  );
  const opened = await openFile(path);
  return {
    json: { ...json, opened },
    text: (layout) =>
      [
        ...layout.wrap(
          opened ? "Your board is opening in your browser, from:" : "Your board is ready. Open it in a browser:",
        ),
        ...layout.wrap(path),
        ...(opened && linkFolder(stateDir) !== stateDir ? layout.wrap(IF_SNAP) : []),
      ].join("\n"),
  };
}
