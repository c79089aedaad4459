import { dayOf, spelledOut } from "../system/local-time.ts";
import { joined } from "../text/phrases.ts";
import { idOf } from "./job-ids.ts";
import { operation } from "./operation.ts";
import { job } from "./params.ts";
import { jobUpdates, titleOf } from "./tracker.ts";

const EXAMPLE = "4000000001";

const reminders = (): Promise<typeof import("../records/tracker/reminders.ts")> =>
  import("../records/tracker/reminders.ts");

export const REMINDERS = {
  remindJob: operation({
    effect: "local",
    command: {
      name: "jobs remind",
      summary: "set a reminder, which `today` shows, or move one",
      example: `${EXAMPLE} "in 2 weeks" "Ask for news"\n${EXAMPLE} "friday 3pm" Interview\n${EXAMPLE} "monday 10am" --move 2`,
    },
    params: {
      url: job,
      when: { usage: "<when>", help: "a date such as 2027-03-09, or words such as today, friday 3pm or in 2 weeks" },
      text: { usage: "[text]", help: "what to do then" },
      move: {
        type: "count",
        usage: "--move <number>",
        help: "move this reminder in place of setting one; `jobs reminders` has the numbers",
        toolHelp: "A reminder's number",
        range: [1, 9999],
      },
    },
    async run({ tracker }, { url, when, text, move }) {
      const [{ checkNote, listed }, { addReminder, moveReminder }] = await Promise.all([jobUpdates(), reminders()]);
      checkNote(text, "reminder");
      const due = (await import("../records/tracker/date-words.ts")).parseWhen(when, "future");
      const id = await idOf(tracker, url);
      return tracker.change(({ rowOf }) => {
        const [row, wanted] = [rowOf({ id }), { ...due, text }];
        const set = move ? moveReminder(row, move, wanted) : { reminder: addReminder(row, wanted), was: undefined };
        return { ...set, job: listed(row) };
      });
    },
    text: ({ job, reminder, was }, layout) =>
      layout.sentence(
        `Reminder ${reminder.number} for ${titleOf(job)} is ${was ? `moved from ${spelledOut(was)} to` : "set for"} ${spelledOut(reminder)}${reminder.date < dayOf(new Date()) ? ", which has passed" : ""}.`,
      ),
    tool: {
      name: "remind_job",
      description: "Sets or moves a reminder for a tracked job. Words that could mean two days are refused.",
      output: ({ trackedJob, reminder }) => ({ job: trackedJob, reminder }),
    },
  }),

  listReminders: operation({
    effect: "lookup",
    command: { name: "jobs reminders", summary: "list the reminders that are not done" },
    params: {},
    async run({ tracker }) {
      const { remindersOfAll } = await reminders();
      return { reminders: remindersOfAll([...(await tracker.read()).jobs.values()]) };
    },
    text: ({ reminders }, layout) =>
      layout.list(
        [{ whole: "Job" }, { whole: "No." }, { whole: "When" }, "What", "For"],
        reminders.map((row) => [
          row.jobId,
          String(row.number),
          spelledOut(row),
          row.text?.replaceAll("\n", " "),
          joined(row.company, row.title),
        ]),
        "There are no reminders. Set one with `linkedin jobs remind`.",
      ),
    tool: {
      name: "list_reminders",
      description: "Lists the reminders that are not done, the earliest first.",
      longList: "reminders",
      output: ({ reminder }) => ({ reminders: reminder.array() }),
    },
  }),

  finishReminder: operation({
    effect: "local",
    command: { name: "jobs done", summary: "tick off a job's reminders that are due", example: EXAMPLE },
    params: {
      url: job,
      number: { type: "count", usage: "[number]", help: "only this reminder, due or not", range: [1, 9999] },
    },
    async run({ tracker }, { url, number }) {
      const [{ listed }, { finishReminders }] = await Promise.all([jobUpdates(), reminders()]);
      const id = await idOf(tracker, url);
      return tracker.change(({ rowOf, now }) => ({
        done: finishReminders(rowOf({ id }), number, now),
        job: listed(rowOf({ id })),
      }));
    },
    text: ({ done }, layout) =>
      done.map((one) => layout.sentence(`Done: ${joined(spelledOut(one), one.text)}`)).join("\n"),
    tool: {
      name: "finish_reminder",
      description: "Ticks off a job's reminders that are due, or the one with `number`.",
      output: ({ trackedJob, reminder }) => ({ job: trackedJob, done: reminder.array() }),
    },
  }),
};
