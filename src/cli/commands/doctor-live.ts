import { prepareAction } from "../../actions/prepare.ts";
import type { App } from "../../app.ts";
import { AppError, type ErrorCode, endsSeries, toAppError } from "../../errors.ts";
import { searchPeople } from "../../linkedin/people/search-people.ts";
import { readAccount, readProfile } from "../../linkedin/profile/read-profile.ts";
import { SECTION_NAMES } from "../../linkedin/profile/sections.ts";
import { type Intent, parseIntent } from "../../linkedin/tasks/index.ts";
import { OWN_PROFILE_URL } from "../../linkedin/urls.ts";
import { packageVersion } from "../../system/package-file.ts";
import { counted } from "../../text/phrases.ts";
import type { Invocation } from "../invocation.ts";
import type { Report } from "../report.ts";
import { type Check, checksReport } from "./doctor.ts";

/** A dry run types nothing, so this text never reaches a page. */
const SAMPLE_TEXT = "Hello";
/** Refusals that show that the page was understood. */
const UNDERSTOOD: ErrorCode[] = [
  "NOT_CONNECTED",
  "INCOMING_INVITATION",
  "NOTE_QUOTA",
  "EMAIL_REQUIRED",
  "DRAFT_PRESENT",
  "INVITATION_LIMIT",
];

type Finding = Pick<Check, "status" | "detail" | "code">;

/**
 * Checks, read-only and without a model, which parts still match the site. The report is meant for a bug report, so it
 * is made of fixed words, counts and error codes only: an error's message can hold a name.
 */
export async function doctorLive(
  { openApp, signal }: Invocation,
  options: { live?: boolean; person?: string; connection?: string },
): Promise<Report> {
  const { live, person, connection = person } = options;
  if (!live)
    throw new AppError("INVALID_INPUT", "A person is only needed with --live.", "Add --live, or leave the person out.");
  const invitation = person === undefined ? undefined : parseIntent("connect", person, SAMPLE_TEXT);
  const message = connection === undefined ? undefined : parseIntent("message", connection, SAMPLE_TEXT);
  const app = await openApp();
  const checks: Check[] = [
    {
      name: "version",
      status: "ok",
      detail: `${packageVersion()}, Node ${process.versions.node}, ${process.platform}`,
    },
  ];
  const steps: [string, () => Promise<Finding>][] = [
    ["sign-in", () => checkSignIn(app)],
    ["profile", () => checkProfile(app)],
    ["search", () => checkSearch(app)],
    ["connect", () => checkDryRun(app, invitation)],
    ["message", () => checkDryRun(app, message)],
  ];
  let isStopped = false;
  for (const [name, run] of steps) {
    try {
      checks.push({ name, ...(isStopped ? { status: "skipped", detail: "not tried" } : await run()) });
    } catch (thrown) {
      signal.throwIfAborted();
      const error = toAppError(thrown);
      const { code } = error;
      const isUnderstood = UNDERSTOOD.includes(code);
      isStopped = !isUnderstood && (endsSeries(error) || name === "sign-in");
      checks.push(
        isUnderstood
          ? { name, status: "skipped", detail: `rightly refused: ${code}` }
          : { name, status: "failed", detail: code, code },
      );
    }
  }
  return checksReport(
    checks,
    "Run the failing command itself for the cause. The lines above hold no personal data, and can go into a bug report.",
  );
}

function checkSignIn(app: App): Promise<Finding> {
  return app.read("recipe", async ({ viewer }) => {
    const { aliases } = await readAccount(viewer);
    const language = /^[a-z]{2}/.exec((await viewer.look()).language)?.[0] ?? "not stated";
    return {
      status: "ok",
      detail: `signed in; language ${language}; member id ${aliases.length > 1 ? "found" : "not found"}`,
    };
  });
}

async function checkProfile(app: App): Promise<Finding> {
  const profile = await app.read("recipe", (context) => readProfile(context, OWN_PROFILE_URL, false));
  const read = (["name", "headline", "location", ...SECTION_NAMES] as const).filter((field) => profile[field]);
  return {
    status: "ok",
    detail: `read: ${read.join(", ")}; incomplete: ${profile.incompleteSections.join(", ") || "nothing"}`,
  };
}

async function checkSearch(app: App): Promise<Finding> {
  const { results } = await app.read("recipe", (context) => searchPeople(context, { keywords: "engineer", max: 5 }));
  const having = (field: "headline" | "location" | "degree"): string =>
    `${results.filter((person) => person[field]).length} with a ${field}`;
  return {
    status: results.length > 0 ? "ok" : "skipped",
    detail: `${counted(results.length, "result")}; ${having("headline")}, ${having("location")}, ${having("degree")}`,
  };
}

async function checkDryRun(app: App, intent: Intent | undefined): Promise<Finding> {
  if (!intent) return { status: "skipped", detail: "name a person to try this" };
  const { plan } = await prepareAction(app, { intent, again: false, dryRun: true, mode: "recipe" });
  if (!plan) return { status: "skipped", detail: "already pending or connected; name someone else to try the dialog" };
  return { status: "ok", detail: `dry run: ${plan.steps.map(({ type, effect }) => `${type} (${effect})`).join(", ")}` };
}
