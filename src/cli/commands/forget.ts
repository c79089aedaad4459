import { row, warning } from "../../approval/decision.ts";
import { ExportFolder } from "../../records/files/export-folder.ts";
import { type Erasure, erase, planErasure } from "../../records/people/forget.ts";
import { mentionsInJobs } from "../../records/people/mentions.ts";
import { type Remains, remainsIn } from "../../records/people/remains.ts";
import { requireYes } from "../confirmation.ts";
import type { Invocation } from "../invocation.ts";
import type { Report } from "../report.ts";
import { requireTerminal } from "../terminal.ts";

const RECORD_NAMES: Record<string, string> = {
  defaultCv: "default CV",
  snapshots: "saved pages",
  browser: "browser history",
  hidden: "hidden companies and words",
  hiringTeams: "hiring teams",
  fields: "jobs' own columns",
  words: "learned words",
};
const BROWSER_CLEARED = "All of the browser's history and caches go too; you stay signed in.";
const NOT_ON_SITE = "Nothing on LinkedIn is changed.";
const NO_NAME =
  'Their name is not stored with that link, so it was not looked for: run `linkedin forget "Their Name"`.';
const ONLY_REPLIED =
  "If you have only replied to them, give the link with their member id, which `linkedin thread` shows with --json.";

function reportOf({ counts, names, guess }: Erasure, stayed: Remains[], outcome: string, advice: string): Report {
  const note = [
    ...stayed.map(({ where, why }) => `Left in ${where}: ${why}`),
    ...(names.length === 0 && !guess ? [NO_NAME] : []),
    advice,
  ];
  return {
    json: { erased: counts, stayed, note: note.join(" ") },
    text: (layout) => [outcome, ...note].map((line) => layout.sentence(line)).join("\n"),
  };
}

export async function forget({ openApp, terminal }: Invocation, person: string): Promise<Report> {
  requireTerminal("`linkedin forget`");
  const app = await openApp();
  const { history, snapshots, words } = app.site;
  // The browser comes first: if another command is using it, no record has been changed yet.
  const exports = new ExportFolder(app.config.stateDir);
  const stores = { browser: history, ...mentionsInJobs(app), snapshots, exports, words };
  const erasure = await planErasure(app, stores, person);
  const remains = (): Remains[] => remainsIn(app.config, erasure, history.isOwn);
  const found = Object.entries(erasure.counts).flatMap(([kind, count]) =>
    count > 0 ? `${RECORD_NAMES[kind] ?? kind}: ${count}` : [],
  );
  if (found.length === 0)
    return reportOf(erasure, remains(), "No record of them was found, so nothing was erased.", ONLY_REPLIED);

  const effects = ["This cannot be undone, and what waits for them is cancelled.", history.isOwn && BROWSER_CLEARED];
  const rows = [
    row("Person", ...erasure.names, ...erasure.links),
    row("Found in", found.join(", ")),
    warning([...effects, NOT_ON_SITE].filter(Boolean).join(" ")),
  ];
  const question = { purpose: "forget", record: rows, title: "Erasure from this computer", rows } as const;
  await requireYes(app, terminal, question, { nothing: "Nothing was erased." });
  await erase(app, stores, erasure);
  const stayed = remains();
  const isWhole = stayed.length === 0 && erasure.names.length > 0;
  const outcome = `They are erased from this computer's records${isWhole ? "" : ", except as follows"}.`;
  return reportOf(erasure, stayed, outcome, NOT_ON_SITE);
}
