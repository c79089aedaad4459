import type { Sandbox } from "./sandbox.ts";

/** The practice site's jobs: an ordinary form, one with every kind of field, and one of a single page. */
export const [ORDINARY, VARIED, ONE_PAGE] = ["4000000001", "4000000007", "4000000008"];

export const PHONE = "Mobile phone number";
export const SQL = "How many years of work experience do you have with SQL?";
export const COMMUTE = "Are you comfortable commuting to this job's location?";

export const ORDINARY_ANSWERS = { [PHONE]: "0912345678", [SQL]: "7", [COMMUTE]: "Yes" };
export const PREFILLED = { "Email address": "sam.okafor@example.com", "Phone country code": "Portugal (+351)" };

export async function storeAnswers(box: Sandbox, answers: Record<string, string>) {
  const { json } = await box.run("answers", "import", box.file("answers.json", JSON.stringify(answers)));
  if (!json.ok) throw new Error(`Not stored: ${JSON.stringify(json)}`);
}

/** Confirms and runs the filling of a form. Gives the id of the submit, which then waits. */
export async function filled(box: Sandbox, job: string, ...flags: string[]): Promise<string> {
  const { json } = await box.run("actions", "execute", await box.approved("jobs", "apply", job, ...flags));
  if (!json.nextActionId) throw new Error(`Not filled: ${JSON.stringify(json)}`);
  return json.nextActionId;
}
