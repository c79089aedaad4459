import type { Mark, Stage } from "../tracker/statuses.ts";

// The words of the spreadsheets in which people track a job search. They are compared by their letters alone.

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
const EXPORT_ONLY = ["firstSeen", "lastSeen", "timesSeen", "views", "stages", "reminders", "noteDates", "history"];
/** The export has its own stages, so where the user has added these to it, they are notes. */
const NOT_IN_EXPORT = ["outcome", "appliedOn", "savedOn", "date"];

export type Field = keyof typeof TITLES;
/** The place of each field in a row. */
export type Columns = Partial<Record<Field, number>>;

function lettersOf(text: string): string {
  return text
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

export function columnsOf(header: string[]): Columns {
  const keys = header.map((title) => lettersOf(title.slice(0, 200).replace(/(?<=\S.*)\(.*\)/, "")));
  const isExport = keys.includes("firstseen") && keys.includes("timesseen");
  const columns: Columns = {};
  for (const [field, titles] of Object.entries(TITLES)) {
    const key = titles.split(" ").find((title) => keys.includes(title));
    if (key && !(isExport ? NOT_IN_EXPORT : EXPORT_ONLY).includes(field)) columns[field as Field] = keys.indexOf(key);
  }
  // Notion calls a table's first column Name, whichever of the two it holds.
  const isOneMissing = (columns.title === undefined) !== (columns.company === undefined);
  if (keys[0] === "name" && isOneMissing) columns[columns.title === undefined ? "title" : "company"] = 0;
  return columns;
}

export function isHeader(cells: string[]): boolean {
  const { title, company, link, ...others } = columnsOf(cells);
  const naming = [title, company, link].filter((at) => at !== undefined).length;
  return naming > 1 || (naming === 1 && (Object.keys(others).length > 0 || link !== undefined));
}

/** Whole cells, so that "No offer" and "Not applied" are not taken for their last word. */
const STANDINGS: [pattern: RegExp, standing: { stage?: Stage; mark?: Mark }][] = [
  [
    /^((application|cv|resume)?(applied|submitted|sent)(online)?|noresponse(yet)?|noreply|noanswer|ghosted|awaiting(response|reply)|waiting|(under|in)review|beworben)$/,
    { stage: "applied" },
  ],
  [
    /^(\d(st|nd|rd|th)|first|second|third|final|phone|recruiter|hr|technical|tech|onsite|video|in)?(round)?(interview(s|ing|ed)?|screen(ing)?|round|onsite|assessment|takehome)(\d|scheduled|booked|stage)?$/,
    { stage: "interviewing" },
  ],
  [
    /^((got|received|job)?offer(ed|received|accepted|made)?|accepted(offer)?|hired|negotiating|zusage)$/,
    { stage: "offer" },
  ],
  [
    /^((application|auto)?(reject(ed|ion)|denied)(after\w+|bycompany|email)?|not(selected|successful|shortlisted|hired)|not(movingforward|progress(ed|ing)|proceeding)|unsuccessful|nooffer|(position|role|job)(was)?filled|absage)$/,
    { stage: "rejected" },
  ],
  [/^(i?withdr(awn|ew|aw|awal)|offerdeclined|ideclined|declinedoffer)$/, { stage: "withdrawn" }],
  [
    /^(considering|interested|wishlist|toapply|notapplied(yet)?|notstarted|saved|bookmarked|applying|todo|draft|researching)$/,
    { mark: "considering" },
  ],
  [/^(notinterested|skip(ped)?|notapplying)$/, { mark: "rejected" }],
  [/^viewed$/, { mark: "viewed" }],
];

/** What a status cell says, if that is beyond doubt. "Declined" and "Closed" do not say by whom, nor does "Interview ❌". */
export function standingOf(cell: string): { stage?: Stage; mark?: Mark } | undefined {
  const letters = lettersOf(cell);
  const standing = STANDINGS.find(([pattern]) => pattern.test(letters))?.[1];
  const isEnd = ["rejected", "withdrawn"].includes(standing?.stage ?? standing?.mark ?? "");
  return /[?❓❔]/u.test(cell) || (!isEnd && /[❌❎✗✘✕✖×☒🚫⛔🛑👎🔴]/u.test(cell)) ? undefined : standing;
}
