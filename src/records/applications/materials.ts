import type { Action } from "../../actions/action.ts";
import { optionNamed } from "../../agent/options.ts";
import { canonicalJson } from "../../approval/hash.ts";
import { AppError } from "../../errors.ts";
import {
  type Answer,
  applicationSchema,
  type Materials,
  materialsSchema,
  questionKey,
} from "../../linkedin/applying/application.ts";
import { type Intent, parseIntent } from "../../linkedin/tasks/index.ts";
import { describeCv, type Upload, uploadSchema } from "../../linkedin/tasks/uploads.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import { type Advice, say, step } from "../../text/advice.ts";
import type { Records } from "../records.ts";
import { withAnswers } from "./answers.ts";
import { findApplication } from "./applications.ts";

// What goes into a job's form: what is given now, what an earlier round was given, and what is stored.

export interface ApplyChoices {
  /** A file to upload, or the name of a CV that the site has. */
  cv?: string;
  cvName?: string;
  /** A file to upload as the cover letter. */
  coverLetter?: string;
  follow?: boolean;
}

export function cvOf({ cv, cvName }: ApplyChoices): Materials["cv"] {
  if (cv !== undefined && cvName !== undefined)
    throw new AppError("INVALID_INPUT", "The CV is given twice, as a file and by name.", "Give only one.");
  return cv === undefined ? (cvName === undefined ? undefined : { name: cvName }) : describeCv(cv);
}

/** A remembered file is read anew, since it may have been edited. `remedy` says how to do without it. */
function reread(path: string, noun: string, remedy: Advice): Upload {
  try {
    return describeCv(path, noun);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    throw new AppError(error.code, `The remembered ${noun} cannot be used. ${error.message}`, remedy);
  }
}

/** What the last round was given, unless the application was given up or its form had no place for it. */
async function lastRound(records: Records, id: string, fills: Action[]): Promise<Materials | undefined> {
  const last = fills.at(-1);
  if (!last || last.redacted || last.error?.code === "PLAN_CHANGED") return undefined;
  const { state } = await findApplication(records, id);
  return state === "ABANDONED" || state === "SUBMITTED"
    ? undefined
    : materialsSchema.safeParse(last.intent.details).data;
}

async function rememberedCv(
  { answers }: Records,
  earlier: Materials | undefined,
  remedy: Advice,
): Promise<Pick<Materials, "cv" | "defaultCvBy">> {
  const cv = earlier?.defaultCvBy ? undefined : earlier?.cv;
  const file = uploadSchema.safeParse(cv).data;
  if (cv) return { cv: file ? reread(file.path, "CV", remedy) : cv };
  const usual = await answers.defaultCv();
  if (!usual) return {};
  return {
    cv:
      "path" in usual
        ? reread(usual.path, "CV", say`Set another default with ${step("jobs cv")}.`)
        : { name: usual.name },
    defaultCvBy: usual.viaMcp ? "mcp" : "user",
  };
}

/** Whether the form has refused this CV, and one of those that it offered instead has been chosen since. */
function isReplaced(cv: Materials["cv"], fills: Action[], own: Answer[]): boolean {
  return fills.some(({ intent, questions }) => {
    const asked = questions?.find(({ takes }) => takes === "cv");
    const chosen = asked && own.find(({ question }) => questionKey(question) === questionKey(asked.label));
    return (
      chosen &&
      optionNamed(asked.options, chosen.answer) !== undefined &&
      canonicalJson(materialsSchema.safeParse(intent.details).data?.cv) === canonicalJson(cv)
    );
  });
}

/** The first of an application's two actions. */
export async function fillIntent(records: Records, job: string, choices: ApplyChoices): Promise<Intent> {
  const [intent, given] = [parseIntent("fill", job), cvOf(choices)];
  const id = jobIdOf(intent.subject) ?? "";
  const fills = (await records.book.read()).actions.filter(
    (action) => action.intent.verb === "fill" && jobIdOf(action.subject.url) === id,
  );
  const earlier = await lastRound(records, id, fills);
  const own = (await records.answers.forJobs(id)).map(({ job: _job, ...answer }) => answer);
  const remedy = say`Give it again, or start afresh after ${step("applications abandon", id)}.`;
  const cv = given ? { cv: given } : await rememberedCv(records, earlier, remedy);
  const isFileGiven = choices.cv !== undefined;
  const details: Materials = {
    answers: withAnswers(await records.answers.list(), own),
    ...(!isFileGiven && isReplaced(cv.cv, fills, own) ? {} : cv),
    coverLetter:
      choices.coverLetter === undefined
        ? earlier?.coverLetter && reread(earlier.coverLetter.path, "cover letter", remedy)
        : describeCv(choices.coverLetter, "cover letter"),
    follow: choices.follow ?? false,
  };
  return { ...intent, details };
}

/** The filling that takes an application up again, with the answers as they are stored now. Other actions need none. */
export async function refillIntent(records: Records, { intent, questions }: Action): Promise<Intent | undefined> {
  const { verb, subject, details } = intent;
  if (verb === "submit" && questions) {
    const follow = applicationSchema
      .parse(details)
      .fields.some(({ source, value }) => source === "follow" && value === "Yes");
    return fillIntent(records, subject, { follow });
  }
  if (verb !== "fill") return undefined;
  const { cv, defaultCvBy, coverLetter, follow } = materialsSchema.parse(details);
  // After a question the CV is remembered, unless an answer has chosen another.
  const chosen = !cv || defaultCvBy || questions ? {} : "path" in cv ? { cv: cv.path } : { cvName: cv.name };
  return fillIntent(records, subject, { ...chosen, coverLetter: coverLetter?.path, follow });
}
