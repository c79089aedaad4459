import type { Entry, Field, FilledForm } from "../../agent/form.ts";
import type { Task } from "../../agent/types.ts";
import { hashOf } from "../../approval/hash.ts";
import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import {
  type Application,
  applicationRows,
  applicationSchema,
  type Materials,
  materialsRows,
  materialsSchema,
  questionKey,
} from "../application.ts";
import { type CvFile, loadCv } from "../cv.ts";
import { isFollowField } from "../readers/application-dialog.ts";
import { takesCv } from "../readers/form-fields.ts";
import { applicationTask } from "./apply-start.ts";
import { parseJobUrl } from "./job-start.ts";
import type { TaskKind } from "./kind.ts";

// Applying is two actions, because walking the form can already save a draft.

const shared = { subjectLabel: "Job", parseSubject: parseJobUrl, duplicateKey: (): string => "application" };

export const fill: TaskKind = {
  ...shared,
  noun: "form filling",
  create: ({ subject, details }) => fillTask(subject, materialsSchema.parse(details)),
  check: ({ details }) => checkCv(cvFileOf(materialsSchema.parse(details))),
  rows: ({ details }) => materialsRows(materialsSchema.parse(details)),
  sequel: ({ subject, details }, form) => ({
    verb: "submit",
    subject,
    details: applicationOf(materialsSchema.parse(details), form),
  }),
  done: (name) => `The form for ${name} is filled, and not submitted`,
};

export const submit: TaskKind = {
  ...shared,
  noun: "application",
  create: ({ subject, details }) => submitTask(subject, applicationSchema.parse(details)),
  check: ({ details }) => checkCv(applicationSchema.parse(details).cvFile),
  rows: ({ details }) => applicationRows(applicationSchema.parse(details)),
  cautions: () => ["A submitted application cannot be withdrawn."],
  done: (name) => `Application submitted for ${name}`,
};

type Source = Application["fields"][number]["source"];

function cvFileOf({ cv }: Materials): CvFile | undefined {
  return cv && "path" in cv ? cv : undefined;
}

function checkCv(file: CvFile | undefined): void {
  if (file) loadCv(file);
}

/** Where a field's content comes from. An answer is used only for the very same question. */
function answerTo(field: Field, earlier: Field[], materials: Materials): { source: Source; text?: string } {
  const { answers, cv, follow } = materials;
  if (isFollowField(field)) return { source: "follow", text: follow ? "Yes" : "No" };
  if (cv && takesCv(field) && !earlier.some(takesCv))
    return "path" in cv ? { source: "upload" } : { source: "user", text: cv.name };
  const given = answers.find(({ question }) => field.label && questionKey(question) === questionKey(field.label));
  return given ? { source: given.viaMcp ? "mcp" : "user", text: given.answer } : { source: "site" };
}

function entryOf({ source, text }: { source: Source; text?: string }, file: CvFile | undefined): Entry | undefined {
  if (source === "upload") return file && { file: loadCv(file) };
  return source === "site" || !text ? undefined : { text };
}

function fillTask(url: string, materials: Materials): Task {
  return applicationTask("fill", url, materials, {
    entryFor: (field, earlier) => entryOf(answerTo(field, earlier, materials), cvFileOf(materials)),
    check(fields, isWhole) {
      if (!isWhole || !materials.cv || fields.some(takesCv)) return;
      throw new AppError(
        "PLAN_CHANGED",
        "This form has no place for a CV. Nothing was submitted.",
        "Run the command again without one.",
      );
    },
  });
}

function applicationOf(materials: Materials, form: FilledForm): Application {
  const fields = form.fields.map((field, at) => {
    const { label, kind, required, value } = field;
    return { label, kind, required, value, source: answerTo(field, form.fields.slice(0, at), materials).source };
  });
  return { fields, cvFile: cvFileOf(materials), submit: form.submit, madeFrom: hashOf(materials) };
}

/** Fills exactly the approved answers again. Any other question, or any other content, stops it. */
function submitTask(url: string, application: Application): Task {
  const approvedFor = ({ label, kind, required }: Field, at: number): Application["fields"][number] => {
    const approved = application.fields[at];
    // A list of files reads as required only once it has one.
    if (approved?.label === label && approved.kind === kind && (approved.required === required || kind === "file"))
      return approved;
    throw planChanged(`The form has changed since you saw it: it now asks ${JSON.stringify(label)}.`);
  };
  return applicationTask("submit", url, application, {
    submit: application.submit,
    entryFor(field, earlier) {
      const { source, value } = approvedFor(field, earlier.length);
      return entryOf({ source, text: value }, application.cvFile);
    },
    check(fields, isWhole) {
      const changed = fields.find((field, at) => approvedFor(field, at).value !== field.value);
      if (changed)
        throw planChanged(
          `The form has changed since you saw it: ${JSON.stringify(changed.label)} holds something else.`,
        );
      if (isWhole && fields.length < application.fields.length)
        throw planChanged("The form has lost a question since you saw it.");
    },
  });
}
