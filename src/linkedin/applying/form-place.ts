import { fillForm } from "../../agent/commits/fill-form.ts";
import { type Form, NeedsInput } from "../../agent/form.ts";
import type { Place, Seen, Task } from "../../agent/task.ts";
import type { Part } from "../../browser/writes.ts";
import { AppError } from "../../errors.ts";
import { controlsIn, findAll, isDialog } from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { identifyJob, jobCard, jobCardOf } from "../jobs/card-place.ts";
import { hasLine, isChat } from "../reading/dialogs.ts";
import { RESUME_HINT } from "../session/site-access.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import { jobIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { type ApplicationScreen, readApplicationScreen } from "./dialog.ts";

// What filling an application and submitting it have in common: the way to the form.

export class ExternalApplication extends AppError {
  readonly link: string;
  readonly job: { title: string; company?: string };

  constructor(link: string, job: ExternalApplication["job"]) {
    super(
      "EXTERNAL_APPLICATION",
      `This job is applied to on the company's own site: ${link}`,
      "Open that link in your own browser.",
    );
    this.link = link;
    this.job = job;
  }
}

function screenOf({ page, subject }: Seen): ApplicationScreen | undefined {
  return jobIdOf(page.url) === jobIdOf(subject.url) ? readApplicationScreen(page, subject.description) : undefined;
}

function dailyLimit(): AppError {
  return new AppError("RATE_LIMITED", "LinkedIn has stopped Easy Apply for today.", ["Wait a day.", RESUME_HINT]);
}

/** An employer writes the form's questions and the job's title, so only the site's notices are believed. */
function showsDailyLimit(seen: Seen): boolean {
  const [card, form] = [jobCardOf(seen), screenOf(seen)?.dialog];
  const notices = findAll(
    seen.page.root,
    (node) => node.role === "alert" || (isDialog(node) && node !== form && !isChat(node)),
  );
  return (
    notices.some((notice) => hasLine(notice, "applyLimit")) ||
    (card?.lines ?? []).some((line) => line !== card?.facts.title && says("applyLimit", line))
  );
}

function appliedEvidence(seen: Seen): string | undefined {
  return jobCardOf(seen)?.facts.applied ? "the job's page shows that you have applied" : undefined;
}

/** No planner acts here: the commit on the job's card opens the form, and fills it. */
const form: Place = {
  name: "application form",
  find(seen) {
    const screen = screenOf(seen);
    return screen && { text: [], controls: controlsIn(screen.dialog) };
  },
  effectOf: () => ({ kind: "otherAct" }),
  recipe: () => ({ now: [] }),
  deadEnd: (seen) => (showsDailyLimit(seen) ? dailyLimit() : unreadControl("way on in the application form", seen)),
};

function noEasyApply(seen: Seen): AppError {
  if (showsDailyLimit(seen)) return dailyLimit();
  if (!jobCardOf(seen)?.apply?.disabled) return unreadControl("Easy Apply button", seen);
  // The day's limit disables the button, but so do other things, and a limit pauses every command.
  return new AppError(
    "NOT_SENT",
    "The job's Easy Apply button is disabled, and the page does not say why.",
    "Open the job in your own browser. If you have applied to many jobs today, wait a day.",
  );
}

export function applicationTask(
  verb: string,
  url: string,
  details: unknown,
  { parts, ...filling }: Pick<Form, "submit" | "takesNewAnswers" | "entryFor" | "check"> & { parts: Part[] },
): Task {
  const screen = (seen: Seen): ApplicationScreen | undefined => {
    if (showsDailyLimit(seen)) throw dailyLimit();
    return screenOf(seen);
  };
  const card: Place = {
    ...jobCard(({ apply }) => (apply?.disabled ? undefined : apply)),
    deadEnd: noEasyApply,
    commit: fillForm({ ...filling, name: "the application form", place: form, screen }),
  };
  return {
    verb,
    details,
    start: url,
    identify: (page) => identifyJob(page, url),

    status(seen) {
      const facts = jobCardOf(seen)?.facts;
      if (facts?.applied) return appliedEvidence(seen);
      if (facts?.closed)
        throw new AppError(
          "JOB_CLOSED",
          "This job no longer takes applications.",
          say`Look for others with ${step("jobs search")}.`,
        );
      if (facts?.applyType === "external")
        throw new ExternalApplication(facts.applyUrl ?? facts.url, { title: facts.title, company: facts.company });
      if (showsDailyLimit(seen)) throw dailyLimit();
      return undefined;
    },

    places: [card, form],
    parts: () => parts,
    forbids: (name) => says("submit", name) || says("saveJob", name) || says("savedJob", name),

    refusal(seen) {
      const faulted = screenOf(seen)?.fields.filter(({ isRejected }) => isRejected) ?? [];
      return showsDailyLimit(seen) ? dailyLimit() : faulted.length > 0 ? new NeedsInput(faulted) : undefined;
    },

    evidence: appliedEvidence,
  };
}
