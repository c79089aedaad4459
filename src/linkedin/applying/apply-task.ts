import type { Entry, Field, FilledForm } from "../../agent/form.ts";
import type { Task } from "../../agent/task.ts";
import { hashOf } from "../../approval/hash.ts";
import { planChanged } from "../../approval/permit.ts";
import type { Part } from "../../browser/writes.ts";
import { AppError } from "../../errors.ts";
import { parseJobUrl } from "../jobs/card-place.ts";
import { appliedNotice, applyButton } from "../jobs/write-gaps.ts";
import { ACTS, FOLLOW_CHOICE } from "../requests/facts.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { loadUpload } from "../tasks/uploads.ts";
import { jobIdOf } from "../urls.ts";
import { notices } from "../words/write-gaps.ts";
import {
  type Application,
  applicationRows,
  applicationSchema,
  hashOfMaterials,
  type Materials,
  materialsRows,
  materialsSchema,
  questionKey,
} from "./application.ts";
import { isFollowField } from "./dialog.ts";
import { displayedBeyond } from "./form-display.ts";
import { applicationTask } from "./form-place.ts";
import { applicationStep } from "./gaps.ts";

// Applying is two actions, because walking the form can already save a draft.

const shared = {
  subjectLabel: "Job",
  parseSubject: parseJobUrl,
  duplicateKey: (): string => "application",
  gaps: {
    preparing: [applyButton],
    writing: [applicationStep],
    proving: [appliedNotice],
    refused: [notices("applyLimit")],
  },
};

export const fill: TaskKind = {
  ...shared,
  noun: "form filling",
  create: ({ subject, details }) => fillTask(subject, materialsSchema.parse(details)),
  check: ({ details }) => checkFiles(filesOf(materialsSchema.parse(details))),
  rows: ({ details }) => materialsRows(materialsSchema.parse(details)),
  submitRequest: ({ subject, details }, form) => ({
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
  check: ({ details }) => checkFiles(applicationSchema.parse(details)),
  rows: ({ details }) => applicationRows(applicationSchema.parse(details)),
  // A whole form takes long to read, and filling it again would upload its files again.
  keptPageMs: 10 * 60_000,
  cautions: () => ["A submitted application cannot be withdrawn."],
  done: (name) => `Application submitted for ${name}`,
};

type Source = Application["fields"][number]["source"];

type Files = Pick<Application, "cvFile" | "coverLetterFile">;

function filesOf({ cv, coverLetter }: Materials): Files {
  return { cvFile: cv && "path" in cv ? cv : undefined, coverLetterFile: coverLetter };
}

function checkFiles({ cvFile, coverLetterFile }: Files): void {
  for (const file of [cvFile, coverLetterFile]) if (file) loadUpload(file);
}

/** Where a field's content comes from. An answer is used only for the very same question, and a file only once. */
function answerTo(field: Field, earlier: Field[], materials: Materials): { source: Source; text?: string } {
  const { answers, cv, coverLetter, follow } = materials;
  if (field.wasAsked) return { source: "user", text: field.value };
  if (isFollowField(field)) return { source: "follow", text: follow ? "Yes" : "No" };
  const takes = earlier.some((other) => other.takes === field.takes) ? undefined : field.takes;
  if (cv && takes === "cv")
    return "path" in cv
      ? { source: "upload" }
      : { source: materials.defaultCvBy === "mcp" ? "mcp" : "user", text: cv.name };
  if (coverLetter && takes === "letter") return { source: "letter" };
  const given = answers.find(({ question }) => questionKey(question) === questionKey(field.label));
  return given ? { source: given.viaMcp ? "mcp" : "user", text: given.answer } : { source: "site" };
}

function entryOf({ source, text }: { source: Source; text?: string }, files: Files): Entry | undefined {
  const file = source === "upload" ? files.cvFile : source === "letter" ? files.coverLetterFile : undefined;
  if (file) return { file: loadUpload(file) };
  return source === "site" || !text ? undefined : { text };
}

function noPlaceFor(noun: string): AppError {
  return new AppError("PLAN_CHANGED", `This form has no place for a ${noun}.`, "Try again without one.");
}

function fillTask(url: string, materials: Materials): Task {
  return applicationTask("fill", url, materials, {
    parts: [],
    takesNewAnswers: true,
    entryFor: (field, earlier) => entryOf(answerTo(field, earlier, materials), filesOf(materials)),
    check(fields, displayed) {
      const lacks = (document: Field["takes"]): unknown => displayed && !fields.some(({ takes }) => takes === document);
      if (materials.cv && !materials.defaultCvBy && lacks("cv")) throw noPlaceFor("CV");
      if (materials.coverLetter && lacks("letter")) throw noPlaceFor("cover letter's file");
    },
  });
}

function applicationOf(materials: Materials, form: FilledForm): Application {
  const fields = form.fields.map((field, at) => {
    const { label, kind, required, value, leftOut } = field;
    const { source } = answerTo(field, form.fields.slice(0, at), materials);
    return { label, kind, required, value, source, leftOut };
  });
  const choices = form.fields
    .filter(({ kind, options }) => kind !== "file" && kind !== "typeahead" && options.length > 0)
    .map(({ label, options, several }) => ({ label, options, several }));
  const beyond = displayedBeyond(form.fields, form.displayed);
  const alsoShown = beyond.length > 0 ? beyond : undefined;
  const ifUsed = <T>(file: T, as: Source): T | undefined =>
    fields.some(({ source }) => source === as) ? file : undefined;
  const { cvFile, coverLetterFile } = filesOf(materials);
  return {
    fields,
    choices,
    cvFile: ifUsed(cvFile, "upload"),
    coverLetterFile: ifUsed(coverLetterFile, "letter"),
    alsoShown,
    submit: form.submit,
    madeFrom: hashOfMaterials(materials),
  };
}

function partsOf(url: string, { fields }: Application): Part[] {
  // Where the box that follows the company was not told from the others, any that the site had ticked may be it.
  const known = fields.filter(({ source }) => source === "follow");
  const boxes =
    known.length > 0 ? known : fields.filter(({ kind, source }) => kind === "checkbox" && source === "site");
  const follow: Part = { act: ACTS.follow, settings: { "kind of page": ["company"] }, isOptional: true };
  const follows = boxes.some(({ value }) => value !== "" && value !== "No");
  // The site may follow by a request of its own, and then say no in the application's.
  const settings = { [FOLLOW_CHOICE]: follows ? ["true", "false"] : ["false"] };
  return [{ act: ACTS.apply, to: { job: [jobIdOf(url) ?? ""] }, settings }, ...(follows ? [follow] : [])];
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
  return applicationTask(
    "submit",
    url,
    { ...application, choices: undefined },
    {
      submit: application.submit,
      parts: partsOf(url, application),
      entryFor(field, earlier) {
        const { source, value } = approvedFor(field, earlier.length);
        // A single box under a question holds no text once it is unticked.
        const isSingleBox = field.several && field.options.length === 1;
        return entryOf({ source, text: value || (isSingleBox ? "No" : "") }, application);
      },
      check(fields, displayed) {
        const changed = fields.find((field, at) => approvedFor(field, at).value !== field.value);
        if (changed)
          throw planChanged(
            `The form has changed since you saw it: ${JSON.stringify(changed.label)} holds something else.`,
          );
        if (!displayed) return;
        if (fields.length < application.fields.length)
          throw planChanged("The form has lost a question since you saw it.");
        if (hashOf(displayedBeyond(fields, displayed)) !== hashOf(application.alsoShown ?? []))
          throw planChanged("What the form shows besides its questions has changed since you saw it.");
      },
    },
  );
}
