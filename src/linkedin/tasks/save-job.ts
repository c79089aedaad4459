import { click } from "../../agent/commits/click.ts";
import type { Place, Seen, Task } from "../../agent/task.ts";
import { unreadControl } from "../places/dead-ends.ts";
import { identifyJob, jobCard, jobCardOf, parseJobUrl } from "../places/job-card.ts";
import { readJobList } from "../readers/job-list.ts";
import { jobIdOf, plannedUrl, SAVED_JOBS_URL } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import type { TaskKind } from "./kind.ts";

export const save: TaskKind = {
  noun: "saving of a job",
  subjectLabel: "Job",
  parseSubject: parseJobUrl,
  create: ({ subject }) => toggleTask(subject, true),
  done: (name) => `Saved ${name}`,
};

export const unsave: TaskKind = {
  ...save,
  noun: "unsaving of a job",
  create: ({ subject }) => toggleTask(subject, false),
  done: (name) => `Unsaved ${name}`,
};

/** The button toggles, so it is clicked only while its own words say that the job is the other way. */
function toggleTask(url: string, wanted: boolean): Task {
  const shown = (seen: Seen): string | undefined =>
    jobCardOf(seen)?.facts.saved === wanted ? `the job's page shows it as ${wanted ? "" : "not "}saved` : undefined;
  const card: Place = {
    ...jobCard((job) => job.save),
    route: (address) => (jobIdOf(plannedUrl(address)) === jobIdOf(url) && !address.includes("/apply") ? [] : undefined),
    deadEnd: (seen) => unreadControl("Save button of a job", seen),
    commit: click(),
  };
  return {
    verb: wanted ? "save" : "unsave",
    start: url,
    identify: (page) => identifyJob(page, url),
    status: shown,
    places: [card],
    forbids: (name) => says("easyApply", name) || says("externalApply", name),

    evidence(seen) {
      const isListed = seen.trail.length > 0 && readJobList(seen.page, "saved")?.slots.includes(jobIdOf(url) ?? "");
      if (isListed) return "it is in your list of saved jobs";
      // After the click the button may have a label that is not known. The list of saved jobs then tells.
      const job = jobCardOf(seen);
      return shown(seen) ?? (wanted && job && !job.save ? { type: "navigate", url: SAVED_JOBS_URL } : undefined);
    },
  };
}
