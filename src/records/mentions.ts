import type { Mentioning } from "./forget.ts";
import type { Records } from "./records.ts";
import { mentions, scrubbed } from "./traces.ts";

/** Where the state of a job search may mention a person. */
export function mentionsInJobs({ tracker, answers }: Records): Record<string, Mentioning> {
  return {
    notes: {
      count: async (pattern) =>
        [...(await tracker.read()).jobs.values()]
          .flatMap(({ notes }) => notes)
          .filter((note) => mentions(note, pattern)).length,
      erase: (pattern) =>
        tracker.change(({ jobs }) => {
          for (const job of jobs.values()) job.notes = scrubbed(job.notes, pattern);
        }),
    },
    answers: {
      count: async (pattern) => (await answers.list()).filter((answer) => mentions(answer, pattern)).length,
      // What was left of it could end up in a form.
      erase: async (pattern) => {
        await answers.remove((answer) => mentions(answer, pattern));
      },
    },
  };
}
