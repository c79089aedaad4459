import { drawJobImport } from "../display/imports.ts";
import { counted } from "../text/phrases.ts";
import { visibleJson } from "../text/visible.ts";
import { operation } from "./operation.ts";
import { encoding, exportFlags } from "./params.ts";
import { filters, jobUpdates, listing } from "./tracker.ts";

const FORMATS = ["csv", "json", "ics"] as const;

/** The tracker's way in from a spreadsheet, and out to one or to a calendar. */
export const JOB_FILES = {
  importJobs: operation({
    effect: "local",
    command: {
      name: "jobs import",
      summary: "add the jobs of your spreadsheet, or of an export",
      example: "applications.xlsx --dry-run",
    },
    params: {
      file: {
        usage: "<file>",
        help: "a CSV or .xlsx file, or the export's JSON",
        toolHelp: "The path of the file that the user has named",
      },
      dateOrder: {
        type: "choice",
        usage: "--date-order <order>",
        help: "dmy, mdy or ymd, where a date such as 03/04/27 could be any",
        values: ["dmy", "mdy", "ymd"],
      },
      sheet: { usage: "--sheet <name>", help: "a workbook's sheet; by default the first that lists jobs" },
      encoding,
      dryRun: { type: "flag", usage: "--dry-run", help: "say what would be imported, and change nothing" },
    },
    run: async ({ tracker }, { file, ...options }) =>
      (await import("../records/files/job-import.ts")).importJobs(tracker, file, options),
    text: drawJobImport,
    tool: {
      name: "import_jobs",
      description:
        "Adds the jobs of a spreadsheet (CSV or .xlsx) or of an export to the local tracker. It replaces nothing.",
      output: ({ number, list, string }) => {
        const remarks = list({ line: number, reason: string });
        return { added: number, updated: number, unchanged: number, skipped: remarks, problems: remarks };
      },
    },
  }),

  exportJobs: operation({
    effect: "lookup",
    command: {
      name: "jobs export",
      summary: "write the tracker as CSV or JSON, or its reminders for a calendar",
      example: "--output jobs.csv\n--output reminders.ics",
    },
    params: {
      ...filters,
      ...exportFlags,
      format: {
        type: "choice",
        usage: "--format <format>",
        help: "csv, json or ics; by default what the file's name says, or csv",
        toolHelp: "csv by default",
        values: FORMATS,
      },
    },
    async run({ tracker }, { output = "", format: given, ...filter }) {
      const format = given ?? FORMATS.find((ending) => output.toLowerCase().endsWith(`.${ending}`)) ?? "csv";
      const [{ filterJobs }, { exported }] = await Promise.all([listing(), jobUpdates()]);
      const jobs = (await filterJobs(tracker, filter)).map(exported);
      if (format === "json") return { jobs, format, file: `${visibleJson(jobs)}\n` };
      if (format === "ics")
        return { jobs, format, file: (await import("../records/tracker/calendar.ts")).remindersToIcs(jobs) };
      return { jobs, format, file: (await import("../records/files/job-export.ts")).jobsToCsv(jobs) };
    },
    text: ({ jobs, format }) =>
      format === "ics"
        ? counted(jobs.flatMap(({ reminders = [] }) => reminders).length, "reminder")
        : counted(jobs.length, "job"),
    tool: {
      name: "export_jobs",
      description:
        "Writes the local tracker to a new CSV or JSON file, or its reminders to an iCalendar file, and gives its `path` for the user. To read the jobs yourself, call list_tracked_jobs.",
      annotations: { idempotentHint: false },
      output: ({ string, number }) => ({ format: string, path: string, jobs: number }),
      result: ({ format, file, jobs }, mcp) => ({ format, path: mcp.save(`jobs.${format}`, file), jobs: jobs.length }),
    },
  }),
};
