import { AppError } from "../errors.ts";
import { flag, say, step } from "../text/advice.ts";
import { counted } from "../text/phrases.ts";
import { idOf, siteIdOf } from "./job-ids.ts";
import { operation } from "./operation.ts";
import { encoding, exportFlags } from "./params.ts";

const forJob = { usage: "--job <job>", byName: "job" } as const;

/** The user's answers to the questions of application forms. */
export const ANSWERS = {
  setAnswer: operation({
    effect: "local",
    command: { name: "answers set", summary: "store an answer", example: '"Mobile phone number" "912345678"' },
    params: {
      question: {
        usage: "<question>",
        help: "the question, as the form asks it",
        toolHelp: "The question's whole label",
      },
      answer: {
        usage: "<answer>",
        help: "kept exactly; for a list, one option's whole text",
        toolHelp: "The user's exact words; for a list, one option's whole text",
      },
      job: {
        ...forJob,
        help: "for this job alone",
        toolHelp: "The job, if the answer is for it alone",
      },
      allJobs: {
        type: "flag",
        usage: "--all-jobs",
        help: "for every job, even if it seems to be about the one that has just asked",
      },
    },
    async run(services, input) {
      const { caller, tracker } = services;
      const { jobMeantBy, jobsWithOwnAnswer, storeAnswers } = await import("../records/applications/job-answers.ts");
      if (input.job !== undefined && input.allJobs)
        throw new AppError(
          "INVALID_INPUT",
          "An answer is for one job or for all.",
          say`Give ${flag("--job")} or ${flag("--all-jobs")}, not both.`,
        );
      const given = (await import("../records/applications/answers.ts")).parseAnswer(input.question, input.answer);
      // An assistant's answer is marked, so that every preview shows the user where it came from.
      const isAssistants = caller === "tool";
      const answer = isAssistants ? { ...given, viaMcp: true as const } : given;
      const named = input.job === undefined ? undefined : await siteIdOf(tracker, input.job, "apply");
      const job = named ?? (input.allJobs ? undefined : await jobMeantBy(services, answer));
      const changes = await storeAnswers(services, [job ? { ...answer, job } : answer], isAssistants);
      const others = job ? [] : await jobsWithOwnAnswer(services, answer.question);
      return { answer: { ...answer, job }, exceptJobs: others.length > 0 ? others : undefined, ...changes };
    },
    json: ({ answer, exceptJobs }) => ({ answer, exceptJobs }),
    text({ answer: { question, job }, changed, exceptJobs }, layout, input) {
      const why = input.job === undefined ? " It seems to be about that job; for every job, add --all-jobs." : "";
      const but = exceptJobs
        ? ` It is not used where a job has its own (${exceptJobs.join(", ")}); change that with --job.`
        : "";
      const scope = job ? `, for job ${job} alone.${why}` : `.${but}`;
      return layout.sentence(`${changed ? "Changed" : "Stored"} the answer to "${question}"${scope}`);
    },
    tool: {
      name: "provide_application_answer",
      description:
        "Stores the user's own answer to a form's question. Ask them, and never invent or infer one. Previews show that it came from you. One that is plainly about the job which asked is kept for that job alone, and the result then has `job`.",
      annotations: { destructiveHint: true, idempotentHint: true },
      output: ({ object, string, text }) => ({
        answer: object({ question: string, answer: string, job: text }),
        exceptJobs: string.array().optional(),
        nextStep: string,
      }),
      result: ({ answer, exceptJobs }) => ({
        answer,
        exceptJobs,
        nextStep: "Once every open question has an answer, call linkedin_prepare_application again.",
      }),
    },
  }),

  listAnswers: operation({
    effect: "lookup",
    command: { name: "answers list", summary: "list the stored answers" },
    params: {},
    run: async ({ answers }) => ({ answers: await answers.list(), forJobs: await answers.forJobs() }),
    async text({ answers, forJobs }, layout) {
      if (answers.length + forJobs.length === 0)
        return layout.sentence("No answers are stored. `linkedin jobs apply` asks for those that it needs.");
      const { answersRow } = await import("../linkedin/applying/application.ts");
      const jobRows = [...new Set(forJobs.map(({ job }) => job))].map((id) => ({
        label: "Job",
        lines: [
          { text: `${id} alone`, style: "strong" as const },
          ...answersRow(forJobs.filter(({ job }) => job === id)).lines,
        ],
      }));
      return (await import("../display/preview.ts")).drawRows([answersRow(answers), ...jobRows], layout);
    },
    tool: {
      name: "list_answers",
      description: "Lists the stored answers to forms' questions. Those in `forJobs` are for one job alone.",
      output: ({ list, string }) => ({
        answers: list({ question: string, answer: string }),
        forJobs: list({ question: string, answer: string, job: string }),
      }),
    },
  }),

  removeAnswer: operation({
    effect: "local",
    command: { name: "answers remove", summary: "remove an answer", example: '"Mobile phone number"' },
    params: {
      question: { usage: "<question>", help: "its question" },
      job: { ...forJob, help: "the one that is for this job alone" },
    },
    async run({ answers, tracker }, { question, job }) {
      const { questionKey } = await import("../linkedin/applying/application.ts");
      const id = job === undefined ? undefined : await idOf(tracker, job);
      const isToIt = (answer: { question: string }): boolean => questionKey(answer.question) === questionKey(question);
      const [removed] = await answers.remove((answer) => answer.job === id && isToIt(answer));
      if (removed) return { removed };
      const other = (await answers.forJobs()).find(isToIt);
      if (other)
        throw new AppError(
          "NOT_FOUND",
          `That question has an answer for job ${other.job} alone.`,
          say`Add ${flag("--job", other.job)}.`,
        );
      const similar = (await import("../records/applications/answers.ts")).similarAnswer(
        await answers.list(),
        question,
      );
      const hint = similar ? `Did you mean "${similar.question}"?` : say`See ${step("answers list")}.`;
      throw new AppError("NOT_FOUND", "No answer to that question is stored.", hint);
    },
    text: ({ removed }, layout) => layout.sentence(`Removed the answer to "${removed.question}".`),
    tool: {
      name: "remove_answer",
      description: "Removes a stored answer, so that its question is asked again.",
      annotations: { destructiveHint: true },
      output: ({ object, string }) => ({ removed: object({ question: string, answer: string }) }),
    },
  }),

  exportAnswers: operation({
    effect: "lookup",
    command: {
      name: "answers export",
      summary: "write the answers as a file to edit",
      example: "--output answers.yaml",
    },
    params: { ...exportFlags, output: { ...exportFlags.output, operand: "[file]" } },
    async run(services) {
      const [answers, forJobs] = [await services.answers.list(), await services.answers.forJobs()];
      const { answersToText } = await import("../records/applications/answers-file.ts");
      return { answers, forJobs, file: answersToText([...answers, ...forJobs]) };
    },
    text: ({ answers, forJobs }) => counted(answers.length + forJobs.length, "answer"),
  }),

  importAnswers: operation({
    effect: "local",
    command: { name: "answers import", summary: "add and change answers from such a file", example: "answers.yaml" },
    params: { file: { usage: "<file>", help: "- is standard input" }, encoding },
    async run(services, { file, encoding }) {
      const { storeAnswers } = await import("../records/applications/job-answers.ts");
      const { answersFromText, MAX_FILE_MEGABYTES } = await import("../records/applications/answers-file.ts");
      const { readText } = await import("../system/text-file.ts");
      // Standard input belongs to the program that calls the library.
      const path = file === "-" && services.caller !== "command" ? "./-" : file;
      const hint = say`Save it as UTF-8, or name its encoding, such as ${flag("--encoding", "windows-1250")}.`;
      const text = await readText(path, services.signal, MAX_FILE_MEGABYTES, { encoding, hint });
      return storeAnswers(services, answersFromText(text, file), true);
    },
    text: ({ added, changed, unchanged }) => `${added} added, ${changed} changed, ${unchanged} unchanged.`,
  }),
};
