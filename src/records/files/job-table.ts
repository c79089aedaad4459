import { flag, say } from "../../text/advice.ts";
import { siteIdIn } from "../tracker/job-refs.ts";
import { exportedTable } from "./job-export.ts";
import { notImported } from "./tables/row.ts";
import { findColumns, type TableKind } from "./tables/table.ts";

// The columns of the spreadsheets in which people track a job search.

/** Each field's titles, the likeliest first. */
const TITLES = {
  id: "id jobid",
  link: "url link joburl joblink postingurl postinglink jobpostingurl jobpostinglink linktojob linktoposting linktojobposting listingurl applicationlink jobposting posting listing",
  title:
    "jobtitle position role title positiontitle roletitle jobposition jobrole job jobname vacancy stelle poste puesto cargo vaga",
  company:
    "company companyname employer employername organization organisation firm firma unternehmen entreprise empresa",
  location: "location joblocation city place ort standort lieu ubicacion local",
  stage: "stage applicationstage",
  status: "status applicationstatus currentstatus jobstatus progress state statut estado",
  outcome: "outcome result response decision",
  appliedOn:
    "appliedon dateapplied applieddate applicationdate dateofapplication datesubmitted submittedon submissiondate datesent applied beworbenam",
  savedOn: "saveddate datesaved savedon",
  date: "date datum fecha data",
  interviewOn: "interviewdate dateofinterview interviewon nextinterview",
  followUpOn:
    "followupdate followupon followup nextfollowup followupby nextstepdate nextactiondate reminder reminderdate remindon duedate due",
  deadline: "deadline applicationdeadline applyby closingdate",
  nextStep: "nextstep nextsteps nextaction todo",
  notes: "notes note comments comment remarks notizen notas",
  description: "description jobdescription",
  // Only the export has these.
  firstSeen: "firstseen",
  lastSeen: "lastseen",
  timesSeen: "timesseen",
  views: "views",
  stages: "stages",
  reminders: "reminders",
  noteDates: "notedates",
  history: "history",
};
export type Field = keyof typeof TITLES;

const EXPORT_ONLY = [
  "firstSeen",
  "lastSeen",
  "timesSeen",
  "views",
  "stages",
  "reminders",
  "noteDates",
  "history",
] as const;
/** The export has a column of stages, so these columns are notes where the user has added them to an export. */
const NOT_IN_EXPORT = ["outcome", "appliedOn", "savedOn", "date"] as const;

export const JOB_TABLE: TableKind<Field> = {
  columnsOf(keys) {
    const columns = findColumns(TITLES, keys);
    const isExport = columns.firstSeen !== undefined && columns.timesSeen !== undefined;
    for (const field of isExport ? NOT_IN_EXPORT : EXPORT_ONLY) delete columns[field];
    // Notion calls a table's first column Name, whichever of the two it holds.
    const isOneMissing = (columns.title === undefined) !== (columns.company === undefined);
    if (keys[0] === "name" && isOneMissing) columns[columns.title === undefined ? "title" : "company"] = 0;
    return columns;
  },
  isHeader(keys) {
    const { title, company, link, ...others } = JOB_TABLE.columnsOf(keys);
    const naming = [title, company, link].filter((at) => at !== undefined).length;
    return naming > 1 || (naming === 1 && (Object.keys(others).length > 0 || link !== undefined));
  },
  noHeader: (label, sheets) =>
    notImported(`${label} has no header that names a job`, [
      "Give it a row of titles, such as Company, Title, Link, Status, Date applied and Notes.",
      sheets.length > 1 ? say`Of its sheets (${sheets.join(", ")}), one that is hidden needs ${flag("--sheet")}.` : "",
    ]),
  naming: ["title", "company", "link"],
  holdsLinks: (values) => values.some((value) => value.includes("/") && siteIdIn(value)),
  maxMegabytes: 100,
  fromJson(text, label) {
    try {
      const data = JSON.parse(text);
      return exportedTable(data.jobs ?? data);
    } catch {
      throw notImported(`${label} is not the JSON of \`linkedin jobs export\``, "Export it again, or give a CSV file.");
    }
  },
};
