import type { Records } from "../records.ts";
import type { TrackedJob } from "../tracker/job-row.ts";
import type { Mentioning } from "./forget.ts";
import { mentions, scrubbed } from "./traces.ts";

/** Where the state of a job search may mention a person. */
export function mentionsInJobs({ tracker, answers, searches, links }: Records): Record<string, Mentioning> {
  /** `holdersOf` gives the objects of a row whose texts are erased. */
  const inJobs = (holdersOf: (job: TrackedJob) => { text?: string }[]): Mentioning => ({
    count: async (pattern) =>
      [...(await tracker.read()).jobs.values()].flatMap(holdersOf).filter(({ text }) => mentions(text, pattern)).length,
    erase: (pattern) =>
      tracker.change(({ jobs }) => {
        for (const holder of [...jobs.values()].flatMap(holdersOf)) holder.text = scrubbed(holder.text, pattern);
      }),
  });
  const factsOf = ({
    id: _id,
    notes: _notes,
    reminders: _reminders,
    description: _text,
    ...facts
  }: TrackedJob): object => facts;
  return {
    notes: inJobs(({ notes }) => notes),
    reminders: inJobs(({ reminders = [] }) => reminders),
    descriptions: inJobs(({ description }) => (description ? [description] : [])),
    jobs: {
      count: async (pattern) =>
        [...(await tracker.read()).jobs.values()].filter((job) => mentions(factsOf(job), pattern)).length,
      erase: (pattern) =>
        tracker.change(({ jobs }) => {
          for (const job of [...jobs.values()].filter((row) => mentions(factsOf(row), pattern))) {
            // What was left of a link would lead nowhere.
            for (const holder of [job, job.application])
              if (holder && mentions(holder.link, pattern)) holder.link = undefined;
            Object.assign(job, scrubbed(factsOf(job), pattern));
          }
        }),
    },
    hidden: {
      count: async (pattern) =>
        Object.values((await tracker.read()).hidden)
          .flat()
          .filter((entry) => mentions(entry, pattern)).length,
      erase: (pattern) =>
        tracker.change(({ hidden }) => {
          for (const list of ["companies", "titleWords"] as const)
            hidden[list] = hidden[list].filter((entry) => !mentions(entry, pattern));
        }),
    },
    searches: {
      count: async (pattern) => (await searches.read()).searches.filter((search) => mentions(search, pattern)).length,
      erase: async (pattern) => {
        await searches.remove((search) => mentions(search, pattern));
      },
    },
    links,
    defaultCv: {
      count: async (pattern) => Number(mentions(await answers.defaultCv(), pattern)),
      erase: async (pattern) => {
        if (mentions(await answers.defaultCv(), pattern)) await answers.setDefaultCv(undefined);
      },
    },
    answers: {
      count: async (pattern) =>
        [...(await answers.list()), ...(await answers.forJobs())].filter((answer) => mentions(answer, pattern)).length,
      // What was left of it could end up in a form.
      erase: async (pattern) => {
        await answers.remove((answer) => mentions(answer, pattern));
      },
    },
  };
}
