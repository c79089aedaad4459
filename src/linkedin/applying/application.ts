import * as z from "zod";
import { fieldKindSchema, questionSchema } from "../../agent/form.ts";
import { type PreviewLine, type PreviewRow, row } from "../../approval/decision.ts";
import { hashOf } from "../../approval/hash.ts";
import { fold } from "../../page/page-text.ts";
import { nameAndSize, uploadSchema } from "../tasks/uploads.ts";
import { says } from "../vocabulary/index.ts";
import { plainLabel } from "./form-labels.ts";

// What an application is made of, before the form has been seen and after.

export const answerSchema = z.object({
  question: z.string(),
  answer: z.string(),
  /** It came from an assistant, so the human may not have seen it before. */
  viaMcp: z.literal(true).optional(),
});

/** All that may go into a form. */
export const materialsSchema = z.object({
  answers: z.array(answerSchema),
  /** A file to upload, or the name of a CV that the site has. */
  cv: z.union([uploadSchema, z.object({ name: z.string() })]).optional(),
  /** Who made that CV the default, if it is. A form that asks for no CV then goes without. */
  defaultCvBy: z.enum(["user", "mcp"]).optional(),
  coverLetter: uploadSchema.optional(),
  follow: z.boolean(),
  /** Means nothing, and is kept because it is in the hash of some stored fillings. */
  asksOnTheWay: z.literal(true).optional(),
});

/** A form as it stood, ready to be submitted. */
export const applicationSchema = z.object({
  fields: z.array(
    z.object({
      label: z.string(),
      kind: fieldKindSchema,
      required: z.boolean(),
      value: z.string(),
      /** `site` is its prefill, or nothing; `upload` is the CV; `letter` is the cover letter; `follow` is the box that follows the company. */
      source: z.enum(["user", "mcp", "site", "upload", "letter", "follow"]),
      /** Why the user's answer to an optional question did not go in. */
      leftOut: z.string().optional(),
    }),
  ),
  /** What the fields with options offer, so that an answer can be changed. It is not sent, and so not hashed. */
  choices: z.array(questionSchema.pick({ label: true, options: true, several: true })).optional(),
  cvFile: uploadSchema.optional(),
  coverLetterFile: uploadSchema.optional(),
  /** What the form displays beyond its fields, such as work history from the profile, line by line. */
  alsoShown: z.array(z.string()).optional(),
  submit: z.object({ role: z.string(), name: z.string() }),
  /** The hash of the materials that it was filled from. */
  madeFrom: z.string(),
});

export type Answer = z.infer<typeof answerSchema>;
export type Materials = z.infer<typeof materialsSchema>;
export type Application = z.infer<typeof applicationSchema>;

/** Two questions are the same only if this is: they may differ in case, spaces and the required mark. */
export function questionKey(question: string): string {
  return fold(plainLabel(question));
}

/** Tells whether a filled form is from these materials, wherever its filling was approved. */
export function hashOfMaterials(materials: unknown): string {
  return hashOf({ ...materialsSchema.safeParse(materials).data, asksOnTheWay: undefined });
}

const VIA_MCP = "given by an assistant through MCP: check it";

function answerLines(question: string, answer: string, remark: string | undefined): PreviewLine[] {
  const asked: PreviewLine = {
    text: remark ? `${question} (${remark})` : question,
    style: remark === VIA_MCP ? "warning" : undefined,
  };
  return answer ? [asked, { text: answer, style: "exact" }] : [{ text: `${question} (left empty)`, style: "faint" }];
}

function cvLines(file: NonNullable<Materials["cv"]>, isBrief = false): PreviewLine[] {
  return "path" in file
    ? [
        { text: `${nameAndSize(file)}, uploaded from ${file.path}` },
        ...(isBrief ? [] : [{ text: `SHA-256 ${file.sha256}`, style: "faint" as const }]),
      ]
    : [{ text: `${file.name}, stored on the site` }];
}

function letterRows(letter: Materials["coverLetter"], isBrief = false): PreviewRow[] {
  return letter ? [{ label: "Letter", lines: cvLines(letter, isBrief) }] : [];
}

function followRow(follow: boolean): PreviewRow {
  return row("Follow", follow ? "yes, you will follow the company" : "no, the box is unticked");
}

export function answersRow(answers: Answer[]): PreviewRow {
  const lines = answers.flatMap(({ question, answer, viaMcp }) => answerLines(question, answer, viaMcp && VIA_MCP));
  return { label: "Answers", lines: lines.length > 0 ? lines : [{ text: "none stored yet" }] };
}

/** The user knows their own answers, and sees those that were used before the submit. */
function countedAnswers({ answers }: Materials): PreviewLine[] {
  const assistants = answers.filter(({ viaMcp }) => viaMcp);
  const heading = "These were given by an assistant through MCP: check them";
  return [
    {
      text:
        answers.length > 0 ? `${answers.length} stored, used only where the question is the same` : "none stored yet",
    },
    { text: "new ones are typed as the form asks; this approval covers them" },
    ...(assistants.length > 0 ? [{ text: heading, style: "warning" as const }] : []),
    ...assistants.flatMap(({ question, answer }) => answerLines(question, answer, undefined)),
  ];
}

function chosenCvLines({ cv, defaultCvBy }: Materials): PreviewLine[] {
  if (!cv) return [{ text: "the one that your answers name, or else the site's choice" }];
  const remarks: Record<NonNullable<typeof defaultCvBy>, PreviewLine> = {
    user: { text: "your default", style: "faint" },
    mcp: { text: `the default, ${VIA_MCP}`, style: "warning" },
  };
  return [...cvLines(cv, true), ...(defaultCvBy ? [remarks[defaultCvBy]] : [])];
}

export function materialsRows(materials: Materials): PreviewRow[] {
  const { coverLetter, follow } = materials;
  return [
    { label: "Answers", lines: countedAnswers(materials) },
    { label: "CV", lines: chosenCvLines(materials) },
    ...letterRows(coverLetter, true),
    followRow(follow),
    row("Next", { text: "You see the whole form, and confirm again before it is submitted.", style: "strong" }),
  ];
}

type Shown = Pick<Application, "fields" | "cvFile" | "coverLetterFile" | "alsoShown">;

/** The classic form of one step has no heading for its CV, which is then known only as no cover letter. */
function cvFieldOf(fields: Shown["fields"]): Shown["fields"][number] | undefined {
  const files = fields.filter(({ kind, label }) => kind === "file" && !says("coverLetter", label));
  return (
    files.find(({ source }) => source === "upload") ?? files.find(({ label }) => says("resume", label)) ?? files[0]
  );
}

export function applicationRows({ fields, cvFile, coverLetterFile, alsoShown = [] }: Shown): PreviewRow[] {
  const remarks = { mcp: VIA_MCP, site: "filled in by the site" } as Record<string, string>;
  const cv = cvFieldOf(fields);
  const follow = fields.find(({ source }) => source === "follow");
  const lines = fields
    .filter((field) => field !== cv && field !== follow && field.source !== "letter")
    .flatMap(({ label, value, source, leftOut }): PreviewLine[] =>
      leftOut
        ? [{ text: `${label} (left empty, without your stored answer. ${leftOut})`, style: "warning" }]
        : answerLines(label, value, remarks[source]),
    );
  const also = row(
    "Also",
    "The form also shows this, which may go with the application:",
    ...alsoShown.map((text): PreviewLine => ({ text, style: "exact" })),
  );
  const chosenBy: PreviewLine[] = cv?.source === "mcp" ? [{ text: VIA_MCP, style: "warning" }] : [];
  return [
    { label: "Answers", lines },
    {
      label: "CV",
      lines: cv?.value
        ? [...cvLines(cv.source === "upload" && cvFile ? cvFile : { name: cv.value }), ...chosenBy]
        : [{ text: "none" }],
    },
    ...letterRows(coverLetterFile),
    ...(alsoShown.length > 0 ? [also] : []),
    follow ? followRow(follow.value === "Yes") : row("Follow", "no, the form has no such box"),
  ];
}
