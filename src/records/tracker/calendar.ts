import ical, { ICalAlarmType } from "ical-generator";
import { DAY_MS } from "../../system/local-time.ts";
import { visible } from "../../text/visible.ts";
import { nameOf } from "./job-row.ts";
import type { ListedJob } from "./job-updates.ts";

const EVENT_MS = 30 * 60_000;
const ALARM_SECONDS_BEFORE = 15 * 60;
/** An event without a time starts at midnight, and nobody wants to be woken. */
const MORNING = "09:00";

type Reminding = Pick<ListedJob, "id" | "url" | "title" | "company" | "reminders">;

/** The open reminders as iCalendar. An event keeps its UID, so a calendar that reads the file again makes no doubles. */
export function remindersToIcs(jobs: Reminding[]): string {
  const calendar = ical({ prodId: { company: "linkedin-page-agent", product: "jobs" } });
  for (const job of jobs) {
    for (const { number, date, time, text = "Follow up" } of job.reminders ?? []) {
      const start = new Date(time ? `${date}T${time}` : date);
      const lines = text.split(/\r\n?|\n/).map(visible);
      calendar.createEvent({
        id: `${job.id}-${number}@linkedin-page-agent`,
        start,
        end: new Date(start.getTime() + (time ? EVENT_MS : DAY_MS)),
        allDay: !time,
        summary: `${lines[0]}: ${visible(nameOf(job))}`,
        description: [...lines, job.url, `linkedin jobs show ${job.id} --offline`].filter(Boolean).join("\n"),
        alarms: [
          { type: ICalAlarmType.display, trigger: time ? ALARM_SECONDS_BEFORE : new Date(`${date}T${MORNING}`) },
        ],
      });
    }
  }
  return `${calendar.toString()}\r\n`;
}
