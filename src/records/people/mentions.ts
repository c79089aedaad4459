import type { Records } from "../records.ts";
import type { TrackedJob } from "../tracker/job-row.ts";
import type { Rows } from "../tracker/tracker.ts";
import type { Erasable } from "./forget.ts";
import { mentions, scrubbed } from "./traces.ts";

/** A job without the parts that are counted apart. */
function factsOf(job: TrackedJob): object {
  const {
    id: _id,
    notes: _notes,
    reminders: _due,
    description: _text,
    hiringTeam: _team,
    fields: _own,
    ...facts
  } = job;
  return facts;
}

/** The person leaves each team that they are in. Another member's headline may name them too. */
function scrubHiringTeams({ jobs }: Rows, pattern: RegExp): number {
  const found = [...jobs.values()].filter(({ hiringTeam }) => mentions(hiringTeam?.map(Object.values), pattern));
  for (const job of found) {
    const others = (job.hiringTeam ?? []).filter(({ name, url }) => !mentions([name, url], pattern));
    const team = others.map((hirer) => ({ ...hirer, headline: scrubbed(hirer.headline, pattern) }));
    job.hiringTeam = team.length > 0 ? team : undefined;
  }
  return found.length;
}

function scrubFields({ jobs }: Rows, pattern: RegExp): number {
  const found = [...jobs.values()].filter(({ fields }) => mentions(fields, pattern));
  for (const job of found) job.fields = scrubbed(job.fields, pattern);
  return found.length;
}

function scrubJobs({ jobs }: Rows, pattern: RegExp): number {
  const found = [...jobs.values()].filter((job) => mentions(factsOf(job), pattern));
  for (const job of found) {
    // What was left of a link would lead nowhere.
    for (const holder of [job, job.application]) if (holder && mentions(holder.link, pattern)) holder.link = undefined;
    Object.assign(job, scrubbed(factsOf(job), pattern));
  }
  return found.length;
}

function scrubHidden({ hidden }: Rows, pattern: RegExp): number {
  const found = [...hidden.companies, ...hidden.titleWords].filter((entry) => mentions(entry, pattern));
  for (const list of ["companies", "titleWords"] as const)
    hidden[list] = hidden[list].filter((entry) => !found.includes(entry));
  return found.length;
}

/** Where the state of a job search may mention a person. */
export function mentionsInJobs({ tracker, answers, searches, links }: Records): Record<string, Erasable> {
  /** `scrub` says how many records it changed. Counting is scrubbing a copy that is not stored. */
  const inTracker = (scrub: (rows: Rows, pattern: RegExp) => number): Erasable => ({
    count: async (pattern) => scrub(await tracker.read(), pattern),
    erase: (pattern) => tracker.change((rows) => scrub(rows, pattern)),
  });
  const inTexts = (holdersOf: (job: TrackedJob) => { text?: string }[]): Erasable =>
    inTracker(({ jobs }, pattern) => {
      const found = [...jobs.values()].flatMap(holdersOf).filter(({ text }) => mentions(text, pattern));
      for (const holder of found) holder.text = scrubbed(holder.text, pattern);
      return found.length;
    });
  return {
    notes: inTexts(({ notes }) => notes),
    reminders: inTexts(({ reminders = [] }) => reminders),
    descriptions: inTexts(({ description }) => (description ? [description] : [])),
    jobs: inTracker(scrubJobs),
    fields: inTracker(scrubFields),
    hiringTeams: {
      ...inTracker(scrubHiringTeams),
      people: async () =>
        [...(await tracker.read()).jobs.values()]
          .flatMap(({ hiringTeam = [] }) => hiringTeam)
          .map(({ name, url }) => ({ name, aliases: [url] })),
    },
    hidden: inTracker(scrubHidden),
    searches: {
      count: async (pattern) => (await searches.read()).searches.filter((search) => mentions(search, pattern)).length,
      erase: (pattern) => searches.remove((search) => mentions(search, pattern)),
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
      erase: (pattern) => answers.remove((answer) => mentions(answer, pattern)),
    },
  };
}
