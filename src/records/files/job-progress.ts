import { fold } from "../../page/page-text.ts";
import { dayOf } from "../../system/local-time.ts";
import type { Reminder, StageEntry } from "../tracker/job-row.ts";
import { type JobStatus, type Mark, STAGES, type Stage } from "../tracker/statuses.ts";
import type { Cells } from "./job-cells.ts";
import { lettersOf } from "./tables/table.ts";

// Where a row's job stands, and what is still to be done about it.

const YES = /^(y|yes|true|1|x|✓|✔️?|✅)$/iu;
const NO = /^(n|no|false|0)$/i;

type Progress = { stage?: Stage; mark?: Mark };

/** Whole cells, so that "No offer" and "Not applied" are not taken for their last word. */
const STATUS_WORDS: [pattern: RegExp, progress: Progress][] = [
  [
    /^((application|cv|resume)?(applied|submitted|sent)(online)?|noresponse(yet)?|noreply|noanswer|ghosted|awaiting(response|reply)|waiting|(under|in)review|beworben)$/,
    { stage: "applied" },
  ],
  [
    /^(\d(st|nd|rd|th)|first|second|third|final|phone|recruiter|hr|technical|tech|onsite|video|in)?(round)?(interview(s|ing|ed)?|screen(ing)?|round|onsite|assessment|takehome)(\d|scheduled|booked|stage)?$/,
    { stage: "interviewing" },
  ],
  [/^((got|received|job)?offer(ed|received|made)?|negotiating|zusage)$/, { stage: "offer" }],
  [/^((job)?offeraccepted|accepted(offer)?|hired)$/, { stage: "accepted" }],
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
export function progressIn(cell: string): Progress | undefined {
  const letters = lettersOf(cell);
  const progress = STATUS_WORDS.find(([pattern]) => pattern.test(letters))?.[1];
  const isEnd = ["rejected", "withdrawn"].includes(progress?.stage ?? progress?.mark ?? "");
  return /[?❓❔]/u.test(cell) || (!isEnd && /[❌❎✗✘✕✖×☒🚫⛔🛑👎🔴]/u.test(cell)) ? undefined : progress;
}

export function readProgress(
  { text, date, keep }: Cells,
  isOnSite: boolean,
): { status?: JobStatus; stages: StageEntry[] } {
  let status: JobStatus | undefined;
  const said = new Set<string>();
  for (const field of ["stage", "status", "outcome"] as const) {
    const cell = text(field);
    if (cell === undefined) continue;
    const { stage, mark } = progressIn(cell) ?? {};
    if (stage) said.add(stage);
    status ??= mark;
    if (!stage && !mark) keep(field, "is no stage that is known");
    else if (mark && mark !== status) keep(field, `disagrees with ${status}`);
    // "Phone screen" says more than its stage does.
    else if (fold(cell) !== (stage ?? mark)) keep(field);
  }
  const stages: StageEntry[] = STAGES.filter((stage) => said.has(stage)).map((stage) => ({ stage }));
  const tick = text("appliedOn") ?? "";
  const applied = YES.test(tick) || NO.test(tick) ? undefined : date("appliedOn");
  if (NO.test(tick)) keep("appliedOn", stages[0] && `disagrees with ${stages[0].stage}`);
  else if (applied || YES.test(tick)) {
    if (status && stages.length === 0) keep("appliedOn", `disagrees with ${status}`);
    else if (!said.has("applied")) stages.unshift({ stage: "applied" });
  }
  // A column that is only called Date dates the application where the row says nothing later.
  const plain = !tick && stages.length === 1 && said.has("applied") ? date("date") : undefined;
  if (!plain || plain.time) keep("date");
  if (applied?.time) keep("appliedOn");
  if (stages[0]?.stage === "applied") stages[0].at = (applied ?? plain)?.date;
  keep("savedOn");
  if (text("savedOn") && stages.length === 0) status ??= isOnSite ? "saved" : "considering";
  return { status, stages };
}

/** A past interview or deadline is history. A past follow-up is still due, unless the job is over. */
export function readReminders({ text, date, keep }: Cells, stages: StageEntry[]): Reminder[] {
  const today = dayOf(new Date());
  const stage = stages.at(-1)?.stage;
  const isOver = stage === "rejected" || stage === "withdrawn";
  const kinds = [
    ["followUpOn", text("nextStep") ?? "Follow up", ""],
    ["interviewOn", "Interview", today],
    ["deadline", "Deadline", today],
  ] as const;
  const reminders = kinds.flatMap(([field, label, from]) => {
    const when = date(field);
    if (when && !isOver && when.date >= from && !(field === "deadline" && stage)) return [{ ...when, text: label }];
    if (when) keep(field);
    return [];
  });
  if (reminders[0]?.text !== text("nextStep")) keep("nextStep");
  return reminders;
}
