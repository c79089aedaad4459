import { OPTION_SEPARATOR, type Question } from "../agent/form.ts";
import type { Party } from "../agent/task.ts";
import type { ApprovalServer } from "../approval/approval-server.ts";
import type { FormField, FormReply } from "../approval/form.ts";
import type { Answer } from "../linkedin/applying/application.ts";
import { type AnswerBook, parseAnswer, similarAnswer } from "../records/applications/answers.ts";
import { belongsToJob, keepAnswer } from "../records/applications/job-answers.ts";
import { joined } from "../text/phrases.ts";
import type { AskEach } from "./answering.ts";

/** A longer list is a drop-down. */
const MAX_RADIOS = 6;

function controlFor({ kind, options, several }: Question): FormField["control"] {
  // A typeahead's options were only the suggestions for the last try.
  if (options.length === 0 || kind === "typeahead") return kind === "textarea" ? "textarea" : "text";
  if (several && options.length > 1) return "checkbox";
  return options.length > MAX_RADIOS ? "select" : "radio";
}

function fieldFor(question: Question, job: Party, known: Answer[]): FormField {
  const { label, options, several, problem } = question;
  const similar = similarAnswer(known, label);
  const isSingleBox = several === true && options.length === 1;
  return {
    label,
    control: controlFor(question),
    options: isSingleBox ? ["Yes", "No"] : options,
    problem,
    hints: [
      ...(isSingleBox ? [`Yes ticks: ${options[0]}`] : []),
      ...(similar ? [`To the similar "${similar.question}" you answered: ${similar.answer}`] : []),
    ],
    canRemember: !belongsToJob({ question: label, answer: "" }, question, job.description),
  };
}

/** Asks a step's questions together, on the page at which the filling was approved. */
export function askingOnPage(approvalServer: ApprovalServer, book: AnswerBook): AskEach {
  return async function* (job, questions) {
    const known = await book.list();
    const store = async (replies: FormReply[]): Promise<Answer[]> => {
      const given = questions.map((question, at) => {
        const { values = [], remember = false } = replies[at] ?? {};
        const answer = parseAnswer(question.label, values.join(OPTION_SEPARATOR));
        return { answer, forAll: remember && !belongsToJob(answer, question, job.description) };
      });
      for (const { answer, forAll } of given) await keepAnswer(book, job.url, answer, forAll);
      return given.map(({ answer }) => answer);
    };
    const fields = questions.map((question) => fieldFor(question, job, known));
    yield* (await approvalServer.askForm({ about: joined(job.name, job.description), fields }, store)) ?? [];
  };
}
