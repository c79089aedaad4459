import type { ApplicationRecord } from "../records/applications/applications.ts";
import type { Records } from "../records/records.ts";
import { APPLICATION_STATES, type ApplicationState } from "../records/tracker/statuses.ts";
import { dayOf, localTime } from "../system/local-time.ts";
import { joined } from "../text/phrases.ts";
import { siteIdOf } from "./job-ids.ts";
import { operation } from "./operation.ts";
import { job } from "./params.ts";

const applications = (): Promise<typeof import("../records/applications/applications.ts")> =>
  import("../records/applications/applications.ts");

async function applicationFor(records: Records, url: string): Promise<ApplicationRecord> {
  return (await applications()).findApplication(records, await siteIdOf(records.tracker, url, "apply"));
}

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
    run: async (services, { url }) => ({ application: await applicationFor(services, url) }),
    async text({ application }, layout) {
      const { applicationRows } = await import("../linkedin/applying/application.ts");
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
      const application = await applicationFor(services, url);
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
      result({ action, readyToSubmit, application }, mcp) {
        if (!action) return { readyToSubmit, application };
        // The action holds the rest: the form in its preview, and any questions.
        const { jobId, url, state, submittedAt } = application;
        return { readyToSubmit, application: { jobId, url, state, submittedAt }, ...mcp.view(action) };
      },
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
};
