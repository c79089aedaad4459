import type { ApplicationState } from "../jobs/application-state.ts";
import { abandonApplication, findApplication, listApplications } from "../jobs/applications.ts";
import { applicationRows } from "../linkedin/application.ts";
import { parseJob } from "../linkedin/pasted-links.ts";
import type { Invocation } from "./invocation.ts";
import { drawRows } from "./preview.ts";
import { drawQuestions } from "./questions.ts";
import { type Report, saying } from "./report.ts";

export async function list({ openApp }: Invocation, state: ApplicationState | undefined): Promise<Report> {
  const applications = await listApplications(await openApp(), state);
  const columns = [
    ...["Job", "State", "Since"].map((title) => ({ title, whole: true })),
    { title: "Title" },
    { title: "Company" },
  ];
  const rows = applications.map((row) => [row.jobId, row.state, row.updatedAt.slice(0, 10), row.title, row.company]);
  return {
    json: { applications },
    text: (layout) => layout.list(columns, rows, "There are no applications. Start one with `linkedin jobs apply`."),
  };
}

export async function show({ openApp }: Invocation, job: string): Promise<Report> {
  const id = parseJob(job);
  const application = await findApplication(await openApp(), id);
  const { title, company, url, state, submittedAt, actionId, applyUrl, reason, fields, questions } = application;
  const next: Partial<Record<ApplicationState, string>> = {
    NEEDS_USER_INPUT: `linkedin jobs apply ${id}`,
    READY_TO_SUBMIT: `linkedin confirm ${actionId}`,
    CONFIRMED: `linkedin actions execute ${actionId}`,
    SUBMISSION_UNCERTAIN: `linkedin actions check ${actionId}`,
    EXTERNAL: applyUrl,
  };
  return {
    json: { application },
    text: (layout) =>
      [
        layout.fields(
          [
            ["Job", [title, company].filter(Boolean).join(" · ") || id],
            ["Link", url],
            ["State", submittedAt ? `${state} at ${submittedAt}` : state],
            ["Reason", reason?.message],
            ["Next", next[state]],
          ],
          9,
        ),
        fields && drawRows(applicationRows({ ...application, fields }), layout),
        questions && drawQuestions(questions, layout),
      ]
        .filter(Boolean)
        .join("\n"),
  };
}

export async function abandon({ openApp }: Invocation, job: string): Promise<Report> {
  const id = parseJob(job);
  const application = await abandonApplication(await openApp(), id);
  return saying(
    { application },
    `The application for ${application.title ?? id} is abandoned. The site may keep a draft of it.`,
  );
}
