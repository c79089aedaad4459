import { AppError } from "../errors.ts";
import { dayOf, localTime } from "../local-time.ts";
import { APPLICATION_STATES, type ApplicationState } from "../records/statuses.ts";
import { counted, joined } from "../words.ts";
import { operation, write } from "./operation.ts";
import { exportFlags, job } from "./params.ts";

const forJob = { usage: "--job <job>" } as const;

import { idOf, siteIdOf } from "./tracker.ts";

const applications = (): Promise<typeof import("../records/applications.ts")> => import("../records/applications.ts");

export const APPLICATIONS = {
  listApplications: operation({
    effect: "lookup",
    command: {
      name: "applications list",
      summary: "list the applications, the latest first",
      example: "--state submitted",
    },
    params: { state: { type: "choice", usage: "--state <state>", values: APPLICATION_STATES } },
    run: async (services, { state }) => ({
      applications: await (await applications()).listApplications(services, state),
    }),
    text: (found, layout) =>
      layout.list(
        [{ whole: "Job" }, { whole: "State" }, { whole: "Since" }, "Title", "Company"],
        found.applications.map((row) => [row.jobId, row.state, dayOf(row.updatedAt), row.title, row.company]),
        "There are no applications. Start one with `linkedin jobs apply`.",
      ),
    tool: {
      name: "list_applications",
      description: "Lists the applications and their states, the latest first.",
      longList: "applications",
      output: ({ application }) => ({ applications: application.array() }),
    },
  }),

  getApplication: operation({
    effect: "lookup",
    command: { name: "applications show", summary: "show one, with exactly what was sent", example: "4000000001" },
    params: { url: job },
    run: async (services, { url }) => ({
      application: await (await applications()).findApplication(
        services,
        await siteIdOf(services.tracker, url, "apply"),
      ),
    }),
    async text({ application }, layout) {
      const { applicationRows } = await import("../linkedin/application.ts");
      const { drawRows } = await import("../display/preview.ts");
      const { drawQuestions } = await import("../display/questions.ts");
      const { jobId, title, company, url, state, submittedAt, actionId, reason, fields, questions } = application;
      const next: Partial<Record<ApplicationState, string>> = {
        NEEDS_USER_INPUT: `linkedin jobs apply ${jobId}`,
        READY_TO_SUBMIT: `linkedin confirm ${actionId}`,
        CONFIRMED: `linkedin actions execute ${actionId}`,
        SUBMISSION_UNCERTAIN: `linkedin actions check ${actionId}`,
        EXTERNAL: application.applyUrl,
      };
      const facts = layout.fields(
        [
          ["Job", joined(title, company) || jobId],
          ["Link", url],
          ["State", submittedAt ? `${state} on ${localTime(submittedAt)}` : state],
          ["Reason", reason?.message],
          ["Next", next[state]],
        ],
        9,
      );
      const form = fields && drawRows(applicationRows({ ...application, fields }), layout);
      return [facts, form, questions && drawQuestions(questions, layout)].filter(Boolean).join("\n");
    },
    tool: {
      name: "get_application",
      description: "Shows the application for a job: its state, any open questions, and what was sent.",
      output: ({ application }) => ({ application }),
    },
  }),

  previewApplication: operation({
    effect: "lookup",
    params: { url: job },
    async run(services, { url }) {
      const application = await (await applications()).findApplication(
        services,
        await siteIdOf(services.tracker, url, "apply"),
      );
      const { readyToSubmit, actionId } = application;
      return { readyToSubmit, application, action: actionId ? await services.book.find(actionId) : undefined };
    },
    json: async ({ action, ...rest }) => ({
      ...rest,
      preview: action && (await import("../actions/preview.ts")).previewText(action),
    }),
    tool: {
      name: "preview_application",
      description: "Shows what the user would confirm next for a job, and whether that is the submit.",
      output: ({ flag, application, write }) => ({ readyToSubmit: flag, application, ...write }),
      result: ({ action, ...rest }, mcp) => ({ ...rest, ...(action && mcp.view(action)) }),
    },
  }),

  abandonApplication: operation({
    effect: "local",
    command: {
      name: "applications abandon",
      summary: "give one up, and cancel what waits for it",
      example: "4000000001",
    },
    params: { url: job },
    run: async (services, { url }) => ({
      application: await (await applications()).abandonApplication(
        services,
        await siteIdOf(services.tracker, url, "apply"),
      ),
    }),
    text: ({ application: { title, jobId } }, layout) =>
      layout.sentence(`The application for ${title ?? jobId} is abandoned. The site may keep a draft of it.`),
    tool: {
      name: "abandon_application",
      description: "Gives up an application that has not been submitted, and cancels what waits for it.",
      annotations: { destructiveHint: true, idempotentHint: true },
      output: ({ application }) => ({ application }),
    },
  }),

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
        toolHelp: "A job's id or link, if the answer is for that job alone",
      },
      allJobs: {
        type: "flag",
        usage: "--all-jobs",
        help: "for every job, even if it seems to be about the one that has just asked",
      },
    },
    async run(services, input) {
      const { answers, caller, tracker } = services;
      const { jobMeantBy, jobsWithOwnAnswer, setForAll } = await import("../records/job-answers.ts");
      if (input.job !== undefined && input.allJobs)
        throw new AppError(
          "INVALID_INPUT",
          "An answer is for one job or for all.",
          "Give --job or --all-jobs, not both.",
        );
      const given = (await import("../records/answers.ts")).parseAnswer(input.question, input.answer);
      // An assistant's answer is marked, so that every preview shows the user where it came from.
      const isAssistants = caller === "tool";
      const answer = isAssistants ? { ...given, viaMcp: true as const } : given;
      const named = input.job === undefined ? undefined : await siteIdOf(tracker, input.job, "apply");
      const job = named ?? (input.allJobs ? undefined : await jobMeantBy(services, answer));
      const changes = await (job
        ? answers.set([answer], isAssistants, job)
        : setForAll(services, [answer], isAssistants));
      const others = job ? [] : await jobsWithOwnAnswer(services, answer.question);
      return { answer: { ...answer, job }, exceptJobs: others.length > 0 ? others : undefined, ...changes };
    },
    json: ({ answer, exceptJobs }) => ({ answer, exceptJobs }),
    text({ answer: { question, job }, changed, exceptJobs }, layout, input) {
      const why = input.job === undefined ? " It seems to be about that job; for every job, add --all-jobs." : "";
      const but = exceptJobs
        ? ` It is not used for job ${exceptJobs.join(", ")}, which has its own; change that with --job.`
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
      const { answersRow } = await import("../linkedin/application.ts");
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
      const { questionKey } = await import("../linkedin/application.ts");
      const id = job === undefined ? undefined : await idOf(tracker, job);
      const isToIt = (answer: { question: string }): boolean => questionKey(answer.question) === questionKey(question);
      const [removed] = await answers.remove((answer) => answer.job === id && isToIt(answer));
      if (removed) return { removed };
      const other = (await answers.forJobs()).find(isToIt);
      if (other)
        throw new AppError(
          "NOT_FOUND",
          `That question has an answer for job ${other.job} alone.`,
          `Add --job ${other.job}.`,
        );
      const similar = (await import("../records/answers.ts")).similarAnswer(await answers.list(), question);
      const hint = similar ? `Did you mean "${similar.question}"?` : "See `linkedin answers list`.";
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
      const answers = await services.answers.list();
      return { answers, file: (await import("../records/answers-file.ts")).answersToText(answers) };
    },
    text: ({ answers }) => counted(answers.length, "answer"),
  }),

  importAnswers: operation({
    effect: "local",
    command: { name: "answers import", summary: "add and change answers from such a file", example: "answers.yaml" },
    params: { file: { usage: "<file>", help: "- is standard input" } },
    async run(services, { file }) {
      const { setForAll } = await import("../records/job-answers.ts");
      const { answersFromText, MAX_FILE_MEGABYTES } = await import("../records/answers-file.ts");
      const text = await (await import("../text-file.ts")).readText(file, services.signal, MAX_FILE_MEGABYTES);
      const { added, changed, unchanged } = await setForAll(services, answersFromText(text, file), true);
      return { added, changed, unchanged };
    },
    text: ({ added, changed, unchanged }) => `${added} added, ${changed} changed, ${unchanged} unchanged.`,
  }),

  prepareProfileUpdate: write({
    command: {
      name: "edit-profile",
      summary: "change your headline or your About",
      example: '--headline "Product manager, open to work"',
    },
    params: {
      headline: { usage: "--headline <text>", help: "at most 220 characters" },
      about: {
        usage: "--about <text>",
        help: "at most 2,600 characters",
        fromFile: { flag: "--about-file", noun: "About" },
      },
      undo: { type: "flag", usage: "--undo", help: "put back the text from before the last edit", commandOnly: true },
    },
    async run({ book, intent, caller }, { headline, about, undo }) {
      if ([headline, about, undo].filter((given) => given !== undefined).length !== 1) {
        const choices =
          caller === "command" ? "one of --headline, --about, --about-file and --undo" : "either headline or about";
        throw new AppError("INVALID_INPUT", "An edit changes one field.", `Give ${choices}.`);
      }
      if (!undo) return intent(headline === undefined ? "about" : "headline", "me", headline ?? about);
      const last = (await book.read()).actions.findLast(
        ({ status, intent: { verb } }) => status === "COMPLETED" && (verb === "headline" || verb === "about"),
      );
      if (!last)
        throw new AppError("NOT_FOUND", "No edit has been made with this tool.", "See `linkedin actions list`.");
      const previous = last.plan.premise?.previous;
      if (previous?.trim() && !last.redacted) return intent(last.intent.verb, "me", previous);
      const cause = last.redacted ? "A person was erased from the old text" : "The field was empty before";
      throw new AppError("WRONG_STATE", `${cause}, so it is not put back.`, "Change it on the site.");
    },
    afterwards: "To put the old text back: linkedin edit-profile --undo",
    tool: {
      name: "prepare_profile_update",
      description:
        "Prepares a new headline or a new About for the user's own profile, one at a time, for the user to confirm.",
    },
    executeTools: { headline: "update_profile", about: "update_profile" },
  }),
};
