import { type Form, NeedsInput } from "../../agent/form.ts";
import { controlsIn, findAll, isDialog } from "../../agent/snapshot.ts";
import type { Scene, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { type ApplicationScreen, readApplicationScreen } from "../readers/application-dialog.ts";
import { hasLine, isChat } from "../readers/dialogs.ts";
import { RESUME_HINT } from "../readers/walls.ts";
import { jobIdOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { unreadControl } from "./dead-ends.ts";
import { identifyJob, jobCardOf } from "./job-start.ts";
import { click } from "./profile-start.ts";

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

function screenOf({ page, subject }: Scene): ApplicationScreen | undefined {
  return jobIdOf(page.url) === jobIdOf(subject.url) ? readApplicationScreen(page, subject.description) : undefined;
}

function inForm({ trail }: Scene): boolean {
  return trail.some(({ act }) => act === "form");
}

function dayLimit(): AppError {
  return new AppError(
    "RATE_LIMITED",
    "LinkedIn has stopped Easy Apply for today. Nothing was submitted.",
    `Wait a day. ${RESUME_HINT}`,
  );
}

/** An employer writes the form's questions and the job's title, so only the site's own notices are believed. */
function saysLimit(scene: Scene): boolean {
  const [card, form] = [jobCardOf(scene), screenOf(scene)?.dialog];
  const notices = findAll(
    scene.page.root,
    (node) => node.role === "alert" || (isDialog(node) && node !== form && !isChat(node)),
  );
  return (
    notices.some((notice) => hasLine(notice, "applyLimit")) ||
    (card?.lines ?? []).some((line) => line !== card?.facts.title && says("applyLimit", line))
  );
}

function applied(scene: Scene): string | undefined {
  return jobCardOf(scene)?.facts.applied ? "the job's page shows that you have applied" : undefined;
}

export function applicationTask(
  verb: string,
  url: string,
  details: unknown,
  filling: Pick<Form, "submit" | "entryFor" | "check">,
): Task {
  return {
    verb,
    details,
    startUrl: url,
    goal: "Open the application form of the job {{name}}, with one click on its own Apply control. The program does the rest.",
    identify: (page) => identifyJob(page, url),

    precondition(scene) {
      const facts = jobCardOf(scene)?.facts;
      if (facts?.applied) return applied(scene);
      if (facts?.closed)
        throw new AppError(
          "JOB_CLOSED",
          "This job no longer takes applications.",
          "Look for others with `linkedin search --type jobs`.",
        );
      if (facts?.applyType === "external")
        throw new ExternalApplication(facts.applyUrl ?? facts.url, { title: facts.title, company: facts.company });
      if (saysLimit(scene)) throw dayLimit();
      return undefined;
    },

    scope(scene) {
      if (inForm(scene)) {
        const screen = screenOf(scene);
        return screen && { place: "application form", text: [], controls: controlsIn(screen.dialog) };
      }
      const card = jobCardOf(scene);
      const apply = card?.apply?.disabled ? undefined : card?.apply;
      return card && apply && { place: "job card", text: [card.facts.title], controls: [apply], form: {} };
    },

    effectOf: (control, scene) => ({ kind: control === jobCardOf(scene)?.apply ? "commit" : "otherAct" }),
    forbids: (name) => says("submit", name) || says("saveJob", name) || says("savedJob", name),
    route: () => undefined,
    recipe: (_scene, { controls }) => ({ now: controls.map(click), later: [] }),

    deadEnd(scene) {
      const card = jobCardOf(scene);
      if (inForm(scene) && applied(scene))
        return new AppError(
          "OUTCOME_UNKNOWN",
          "the job shows as applied to, though no control that submits was clicked.",
          "",
        );
      if (saysLimit(scene)) return dayLimit();
      // The day's limit disables the button, but so do other things, and a limit pauses every command.
      if (card?.apply?.disabled && !inForm(scene))
        return new AppError(
          "NOT_SENT",
          "The job's Easy Apply button is disabled, and the page does not say why. Nothing was submitted.",
          "Open the job in your own browser. If you have applied to many jobs today, wait a day.",
        );
      return unreadControl(inForm(scene) ? "way on in the application form" : "Easy Apply button", scene);
    },

    form: {
      ...filling,
      name: "the application form",
      screen(scene) {
        if (saysLimit(scene)) throw dayLimit();
        return screenOf(scene);
      },
    },

    baseline: () => null,

    refusal(scene) {
      const faulted = screenOf(scene)?.fields.filter(({ isRejected }) => isRejected) ?? [];
      return saysLimit(scene) ? dayLimit() : faulted.length > 0 ? new NeedsInput(faulted) : undefined;
    },

    evidence(scene) {
      const proof = applied(scene);
      return proof ? { proof } : undefined;
    },
  };
}
