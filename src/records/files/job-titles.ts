import { findColumns, keysOf } from "./tables/table.ts";

// The columns of the spreadsheets in which people track a job search.

/** Each field's titles, the likeliest first. */
export const TITLES = {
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
  pay: "pay",
  workType: "worktype",
  easyApply: "easyapply",
  hiringTeam: "hiringteam",
  history: "history",
};
export type Field = keyof typeof TITLES;

/** Whether a column with this title could be read as one of the fields. */
export function isKnownTitle(title: string): boolean {
  return Object.keys(findColumns(TITLES, keysOf([title]))).length > 0;
}
