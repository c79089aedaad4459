import * as z from "zod";
import { AppError } from "../../errors.ts";
import { type Answer, answerSchema, questionKey } from "../../linkedin/applying/application.ts";
import { type StateFolder, StoredDocument } from "../../store/document.ts";
import { type Advice, say, step } from "../../text/advice.ts";

const MAX_QUESTION_LENGTH = 2000;
const MAX_ANSWER_LENGTH = 10_000;
const MAX_ANSWERS = 2000;
/** The share of their words that two questions must have in common to be called similar. */
const SIMILAR = 0.6;

const anyAnswerSchema = answerSchema.extend({ job: z.string().optional() });
const viaMcp = answerSchema.shape.viaMcp;
const defaultCvSchema = z.union([z.object({ path: z.string(), viaMcp }), z.object({ name: z.string(), viaMcp })]);

const answersSchema = z.object({
  version: z.literal(2),
  answers: z.array(anyAnswerSchema),
  defaultCv: defaultCvSchema.optional(),
});

const firstFormat = answersSchema.extend({ version: z.literal(1), forJobs: z.array(anyAnswerSchema).optional() });

/** Format 1 kept the answers for single jobs in a second list. */
function upgradeAnswers(data: unknown): unknown {
  if (!z.validate(firstFormat, data)) return data;
  const { answers, forJobs = [], ...rest } = data;
  return { ...rest, version: 2, answers: [...answers, ...forJobs] };
}

/** Without a `job`, it is for all jobs. */
export type AnyAnswer = z.infer<typeof anyAnswerSchema>;
type JobAnswer = Answer & { job: string };
export type DefaultCv = z.infer<typeof defaultCvSchema>;

export interface Changes {
  added: number;
  changed: number;
  unchanged: number;
}

/** An answer is text, and only its line endings are ever changed. */
export function parseAnswer(question: string, given: string): Answer {
  const answer = given.replaceAll("\r\n", "\n");
  const refuse = (cause: string, hint: Advice): AppError => new AppError("INVALID_INPUT", cause, hint);
  const quoted = JSON.stringify(question.slice(0, 80));
  if (!questionKey(question) || question.length > MAX_QUESTION_LENGTH)
    throw refuse(`A question must have 1 to ${MAX_QUESTION_LENGTH} characters.`, "Give it as the form asks it.");
  if (!answer.trim())
    throw refuse(`The answer to ${quoted} is empty.`, [
      "Give one.",
      say`To drop an answer, use ${step("answers remove")}.`,
    ]);
  if (answer.length > MAX_ANSWER_LENGTH)
    throw refuse(`The answer to ${quoted} has over ${MAX_ANSWER_LENGTH} characters.`, "Shorten it.");
  if (answer.includes("\ufffd") || !answer.isWellFormed())
    throw refuse(`The answer to ${quoted} holds a character that was lost in a wrong encoding.`, "Type it again.");
  return { question: question.trim(), answer };
}

/** The same for two answers of which only one can be kept. */
export function answerKey({ question, job }: Omit<AnyAnswer, "answer">): string {
  return `${job ?? ""} ${questionKey(question)}`;
}

/** `answers` with each of `newer` in the place of the one to the same question, for the same jobs. */
export function withAnswers(answers: AnyAnswer[], newer: AnyAnswer[]): AnyAnswer[] {
  return [...new Map([...answers, ...newer].map((entry) => [answerKey(entry), entry])).values()];
}

/** The answer to the nearest other question. It may be shown to the user, and is never applied. */
export function similarAnswer(answers: Answer[], question: string): Answer | undefined {
  const wordsOf = (text: string): Set<string> => new Set(questionKey(text).match(/[\p{L}\p{N}]+/gu));
  const asked = wordsOf(question);
  const likeness = (other: Answer): number => {
    const words = wordsOf(other.question);
    return [...words].filter((word) => asked.has(word)).length / Math.max(words.size, asked.size);
  };
  return answers
    .filter((other) => questionKey(other.question) !== questionKey(question) && likeness(other) >= SIMILAR)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The user's own answers to the questions of application forms. */
export class AnswerBook {
  private readonly document: StoredDocument<z.infer<typeof answersSchema>>;

  constructor(folder: StateFolder) {
    this.document = new StoredDocument(folder, {
      file: "answers.json",
      schema: answersSchema,
      empty: () => ({ version: 2, answers: [] }),
      upgrade: upgradeAnswers,
    });
  }

  /** The answers that are for all jobs. */
  async list(): Promise<Answer[]> {
    return (await this.document.read()).answers.filter(({ job }) => job === undefined);
  }

  /** The answers that are for one job alone: those of `job`, or of all jobs. */
  async forJobs(job?: string): Promise<JobAnswer[]> {
    const { answers } = await this.document.read();
    return answers.filter(
      (answer): answer is JobAnswer => answer.job !== undefined && answer.job === (job ?? answer.job),
    );
  }

  /** With `keepsMarks`, an answer that is given again unchanged stays marked as an assistant's. */
  set(given: AnyAnswer[], keepsMarks = false): Promise<Changes> {
    return this.document.update((data) => {
      const before = new Map(data.answers.map((entry) => [answerKey(entry), entry.answer]));
      const news = given.filter((entry) => before.get(answerKey(entry)) !== entry.answer);
      data.answers = withAnswers(data.answers, keepsMarks ? news : given);
      const jobs = [...new Set(given.map(({ job }) => job))];
      if (jobs.some((job) => data.answers.filter((entry) => entry.job === job).length > MAX_ANSWERS))
        throw new AppError("INVALID_INPUT", `At most ${MAX_ANSWERS} answers are kept.`, "Remove some first.");
      const added = data.answers.length - before.size;
      return { added, changed: news.length - added, unchanged: given.length - news.length };
    });
  }

  /** Gives those that were removed. */
  remove(isUnwanted: (answer: AnyAnswer) => boolean): Promise<Answer[]> {
    return this.document.update((data) => {
      const removed = new Set(data.answers.filter(isUnwanted));
      data.answers = data.answers.filter((answer) => !removed.has(answer));
      return [...removed];
    });
  }

  async defaultCv(): Promise<DefaultCv | undefined> {
    return (await this.document.read()).defaultCv;
  }

  setDefaultCv(cv: DefaultCv | undefined): Promise<void> {
    return this.document.update((data) => {
      data.defaultCv = cv;
    });
  }
}
