import type { Question } from "../../agent/form.ts";
import { type Answer, questionKey } from "../../linkedin/applying/application.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import type { Records } from "../records.ts";
import { namesCompany } from "../tracker/company-names.ts";
import { type AnswerBook, type AnyAnswer, answerKey, type Changes } from "./answers.ts";
import { decidingActions, stateOf } from "./application-state.ts";

// Which answers are for one job, and which for all.

/** A question that means something else in each employer's form. Forms are filled in English and Portuguese. */
const ABOUT_THIS_JOB = [
  /\b(this|our) (job|role|position|company|team|organi[sz]ation|opportunity|vacancy|opening|office|mission)s?\b/,
  /\b(work(ed|ing)? (here|(for|with) us)|join(ing)? us|(about|of) us|why us|cover letter)\b/,
  /\b([dn]?est[ae]|nossa) (vaga|cargo|função|posição|empresa|equipe|equipa|oportunidade)(?!\p{L})/u,
  /\b(trabalhar aqui|conn?osco|carta de apresentação)(?!\p{L})/u,
];

/** Whether an answer would be wrong in another job's form. A choice among CVs is made for the job at hand. */
export function belongsToJob(
  { question, answer }: Answer,
  asked: Pick<Question, "kind">,
  company: string | undefined,
): boolean {
  return (
    asked.kind === "file" ||
    ABOUT_THIS_JOB.some((pattern) => pattern.test(questionKey(question))) ||
    (company !== undefined && [question, answer].some((text) => namesCompany(text, company)))
  );
}

/** Stores an answer that the human has given to a job's form: for that job, or for all. */
export async function keepAnswer(book: AnswerBook, jobUrl: string, answer: Answer, forAll: boolean): Promise<void> {
  const own = { ...answer, job: jobIdOf(jobUrl) ?? "" };
  await book.set([forAll ? answer : own]);
  if (forAll) await book.remove((stored) => answerKey(stored) === answerKey(own));
}

/** Leaves out the questions that had no answer when the form asked, and have been given one since. */
export async function stillOpen(book: AnswerBook, jobUrl: string, questions: Question[]): Promise<Question[]> {
  const stored = [...(await book.list()), ...(await book.forJobs(jobIdOf(jobUrl) ?? ""))];
  const answered = new Set(stored.map(({ question }) => questionKey(question)));
  return questions.filter(({ label, problem }) => problem || !answered.has(questionKey(label)));
}

interface OpenQuestion {
  job: string;
  company: string | undefined;
  asked: Question;
}

/** The questions at which applications stand, the latest last. */
async function openQuestions({ book }: Records): Promise<OpenQuestion[]> {
  return [...decidingActions((await book.read()).actions)]
    .filter(([, action]) => stateOf(action) === "NEEDS_USER_INPUT")
    .sort(([, a], [, b]) => a.updatedAt.localeCompare(b.updatedAt))
    .flatMap(([job, { subject, questions = [] }]) =>
      questions.map((asked) => ({ job, company: subject.description, asked })),
    );
}

/** The job that an answer is plainly for: the one whose form has just asked for it. */
export async function jobMeantBy(records: Records, answer: Answer): Promise<string | undefined> {
  const asking = (await openQuestions(records)).filter(
    ({ asked }) => questionKey(asked.label) === questionKey(answer.question),
  );
  const named = asking.findLast(({ company }) => company && namesCompany(answer.answer, company));
  return (named ?? asking.findLast(({ asked, company }) => belongsToJob(answer, asked, company)))?.job;
}

/** The jobs, not yet applied to, whose own answer to `question` goes before the one for all. */
export async function jobsWithOwnAnswer({ answers, tracker }: Records, question: string): Promise<string[]> {
  const own = (await answers.forJobs()).filter((answer) => questionKey(answer.question) === questionKey(question));
  const { jobs } = await tracker.read();
  return own.map(({ job }) => job).filter((id) => jobs.get(id)?.status !== "submitted");
}

/** A job's own answer that its form has refused would stand in the way of a new one for all jobs, so it goes. */
export async function storeAnswers(records: Records, given: AnyAnswer[], keepsMarks: boolean): Promise<Changes> {
  const changes = await records.answers.set(given, keepsMarks);
  const keys = new Set(given.map(answerKey));
  const outdated = (await openQuestions(records))
    .filter(({ asked }) => keys.has(answerKey({ question: asked.label })))
    .map(({ job, asked }) => answerKey({ question: asked.label, job }))
    .filter((key) => !keys.has(key));
  if (outdated.length > 0) await records.answers.remove((own) => outdated.includes(answerKey(own)));
  return changes;
}
