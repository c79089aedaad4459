import { click } from "../../agent/commits/click.ts";
import type { Place, Seen, Task } from "../../agent/task.ts";
import { AppError, isPageFailure } from "../../errors.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { runReader } from "../reading/reader.ts";
import { ACTS } from "../requests/facts.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { jobIdOf, plannedUrl, SAVED_JOBS_URL } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import type { JobCard } from "./card.ts";
import { identifyJob, jobCard, jobCardOf, parseJobUrl } from "./card-place.ts";
import { JOB_LISTS } from "./list.ts";
import { readSavedJobs } from "./read-saved.ts";
import { saveButton, savedButton } from "./write-gaps.ts";

const MAX_LISTED = 30;

export const save: TaskKind = {
  noun: "saving of a job",
  subjectLabel: "Job",
  parseSubject: parseJobUrl,
  create: ({ subject }) => toggleTask(subject, true),
  reachesNobody: true,
  gaps: { preparing: [saveButton], unproven: [savedButton] },
  checkDone: (context, { subject }) => checkListed(context, subject, true),
  done: (name) => `Saved ${name}`,
};

export const unsave: TaskKind = {
  ...save,
  noun: "unsaving of a job",
  create: ({ subject }) => toggleTask(subject, false),
  gaps: { preparing: [saveButton], proving: [saveButton] },
  checkDone: (context, { subject }) => checkListed(context, subject, false),
  done: (name) => `Unsaved ${name}`,
};

/** Only the button's label says that there is nothing to do. The list of saved jobs needs no label, and may gainsay it. */
async function checkListed(context: ReadContext, url: string, isSaved: boolean): Promise<void> {
  const list = await readSavedJobs(context, { max: MAX_LISTED, start: 0 }).catch((error: unknown) =>
    isPageFailure(error) ? undefined : Promise.reject(error),
  );
  const isListed = list?.results.some(({ id }) => id === jobIdOf(url));
  if (!list || (isSaved ? isListed || list.hasMore : !isListed)) return;
  throw new AppError(
    "LINKEDIN_CHANGED",
    `The job's button says that it is ${isSaved ? "" : "not "}saved, and your list of saved jobs says otherwise.`,
    "Look at the job in your own browser.",
  );
}

/** Suggestions under an empty list prove nothing. */
function listsAsSaved({ page }: Seen, url: string): boolean {
  const { value, missed } = runReader(JOB_LISTS.saved, page);
  return value?.rows.some(({ id }) => id === jobIdOf(url)) === true && !missed.some(({ doubt }) => doubt);
}

interface Before {
  language: string;
  names: string[];
  clicked?: number;
}

/** Whether the clicked button, and no other, has a new name. */
function hasToggled({ buttons }: JobCard, { page }: Seen, { language, names, clicked }: Before): boolean {
  if (page.language !== language || buttons.length !== names.length) return false;
  const changed = buttons.filter(({ name }, at) => name !== names[at]);
  const [button] = changed;
  const isUsable = button !== undefined && button.name !== "" && !button.disabled;
  return isUsable && changed.length === 1 && buttons.indexOf(button) === clicked;
}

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
    parts: () => [{ act: wanted ? ACTS.save : ACTS.unsave, to: { job: [jobIdOf(url) ?? ""] } }],

    baseline(seen) {
      const { buttons = [], save } = jobCardOf(seen) ?? {};
      const names = buttons.map(({ name }) => name);
      const before: Before = { language: seen.page.language, names, clicked: save && buttons.indexOf(save) };
      return JSON.stringify(before);
    },

    evidence(seen, baseline) {
      if (seen.trail.length > 0 && listsAsSaved(seen, url)) return "it is in your list of saved jobs";
      // After the click the button may have a label that is not known. The list of saved jobs then shows a save.
      // A job's absence from that list's first page proves nothing, so an unsave goes by the button having changed.
      const job = jobCardOf(seen);
      if (!wanted && job && !job.save && baseline && hasToggled(job, seen, JSON.parse(baseline)))
        return "the button that was clicked is still changed after a reload";
      return shown(seen) ?? (wanted && job && !job.save ? { type: "navigate", url: SAVED_JOBS_URL } : undefined);
    },
  };
}
