import type { Scene, Task } from "../../agent/types.ts";
import { readJobList } from "../readers/job-list.ts";
import { jobIdOf, plannedUrl, SAVED_JOBS_URL } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { unreadControl } from "./dead-ends.ts";
import { identifyJob, jobCardOf, parseJobUrl } from "./job-start.ts";
import type { TaskKind } from "./kind.ts";
import { click } from "./profile-start.ts";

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
  const shown = (scene: Scene): string | undefined =>
    jobCardOf(scene)?.facts.saved === wanted ? `the job's page shows it as ${wanted ? "" : "not "}saved` : undefined;
  return {
    verb: wanted ? "save" : "unsave",
    startUrl: url,
    goal: `${wanted ? "Save" : "Unsave"} the job {{name}}, with one click on its own Save button.`,
    identify: (page) => identifyJob(page, url),
    precondition: shown,

    scope(scene) {
      const card = jobCardOf(scene);
      return card?.save && { place: "job card", text: [card.facts.title], controls: [card.save], form: {} };
    },

    effectOf: (control, scene) => ({ kind: control === jobCardOf(scene)?.save ? "commit" : "otherAct" }),
    forbids: (name) => says("easyApply", name) || says("externalApply", name),
    route: (address) => (jobIdOf(plannedUrl(address)) === jobIdOf(url) && !address.includes("/apply") ? [] : undefined),
    recipe: (_scene, { controls }) => ({ now: controls.map(click), later: [] }),
    deadEnd: (scene) => unreadControl("Save button of a job", scene),
    baseline: () => null,
    refusal: () => undefined,

    evidence(scene) {
      const isListed = scene.trail.length > 0 && readJobList(scene.page, "saved")?.slots.includes(jobIdOf(url) ?? "");
      const proof = isListed ? "it is in your list of saved jobs" : shown(scene);
      if (proof) return { proof };
      // The button's other face may have words that are not known. The list needs none.
      const card = jobCardOf(scene);
      return wanted && card && !card.save ? { next: { type: "navigate", url: SAVED_JOBS_URL } } : undefined;
    },
  };
}
