import { type AnyOperation, OPERATIONS } from "../operations/index.ts";
import { argumentsOf, isRequired, type Param, type Params } from "../operations/params.ts";

/** An operation that a goal's model may call. Any that is not in the table is closed to it. */
interface OpenOperation {
  /** What the model is told, beside the arguments. */
  about: string;
  /** The arguments that it may give. A read takes all of its own, unless this is set; anything else takes only these. */
  takes?: string[];
  /** It is of conversations through and through, so it does not run until the user allows that. */
  isPrivate?: true;
}

// Pages are untrusted and can hijack the model, so each row is judged by what a hijacked model would do with it. Closed:
// stored answers, applications' contents, the default CV, files, signing in, and whatever removes, hides or overwrites.
const OPEN: { [Name in keyof typeof OPERATIONS]?: OpenOperation } = {
  searchPeople: { about: "needs keywords or a filter; degree 1 is the user's connections" },
  getProfile: { about: "the user's own without url; brief is the top card only" },
  getCompany: { about: "its About page; url may be its name with hyphens" },
  listPosts: { about: "of a person, a company or the user; with keywords, searches everybody's" },
  getPost: { about: "with its comments" },
  getInbox: { about: "conversations, each with a ref", isPrivate: true },
  getThread: { about: "one conversation, by a person's link or a ref; it is then marked read", isPrivate: true },
  listInvitations: { about: "received, or sent" },
  searchJobs: { about: "on the site" },
  getJob: { about: "description, pay, hiring team, and the tracker's notes and timeline" },
  getSavedJobs: { about: "saved on the site, or with applied those that it lists as applied to" },
  getToday: { about: "the day's overview", takes: [] },
  listTrackedJobs: { about: "the user's own tracker, with stages and notes", takes: ["status", "company", "text"] },
  getJobStats: { about: "the tracker's funnel and response rate" },
  listReminders: { about: "in the tracker" },
  listApplications: { about: "made with this program", takes: [] },
  listContacts: { about: "the user's stored connections; with recent, the newest from the site" },
  listFollowUps: { about: "what was sent and has no answer" },
  listActions: { about: "prepared and past writes" },
  listSearches: { about: "saved job searches" },
  getStatus: { about: "limits, and writes that wait" },
  noteJob: { about: "adds a note in the tracker", takes: ["url", "text", "on"] },
  remindJob: { about: "adds a reminder; when is in plain words or a date", takes: ["url", "when", "text"] },
  addJob: { about: "adds a job to the tracker", takes: ["url", "title", "company", "location"] },
  markJob: { about: "moves a job forward in the tracker", takes: ["url", "status", "note", "on"] },
  prepareConnectionRequest: {
    about: "invites a person; a note has 200 characters at most",
    takes: ["url", "note", "job"],
  },
  prepareMessage: { about: "to a connection", takes: ["url", "text", "attach", "job"] },
  prepareReply: { about: "in a conversation, by a person's link or a ref", takes: ["url", "text", "attach", "job"] },
  prepareAcceptInvitation: { about: "url is the person's", takes: ["url"] },
  prepareIgnoreInvitation: { about: "url is the person's", takes: ["url"] },
  prepareWithdrawInvitation: { about: "url is the person's", takes: ["url"] },
  prepareComment: { about: "on a post", takes: ["url", "text"] },
  preparePost: { about: "the user's own", takes: ["text", "audience"] },
  prepareSaveJob: { about: "on the site", takes: ["url", "unsave"] },
  prepareApplication: { about: "Easy Apply; the user answers its questions", takes: ["url", "cv", "follow"] },
  prepareProfileUpdate: { about: "one of the two at a time", takes: ["headline", "about"] },
};

export interface GoalTool extends OpenOperation {
  /** Its name over MCP, without `linkedin_`. */
  name: string;
  operation: AnyOperation;
  params: Params;
}

export const GOAL_TOOLS: GoalTool[] = Object.entries(OPEN).map(([key, open]) => {
  const operation = OPERATIONS[key as keyof typeof OPEN] as AnyOperation;
  const isOpen = (name: string): boolean => open.takes?.includes(name) ?? ["read", "lookup"].includes(operation.effect);
  const params = Object.fromEntries(argumentsOf(operation.params).filter(([name]) => isOpen(name)));
  return { ...open, name: operation.tool?.name ?? key, operation, params };
});

function describeParam([name, param]: [string, Param]): string {
  const { type, values, range } = param;
  const choices = values && (type === "choices" ? `[${values.join("|")}]` : values.join("|"));
  const forms: Partial<Record<string, string>> = { flag: "true", degrees: "[1|2|3]", count: range?.join("-") };
  const form = choices ?? forms[type ?? ""];
  return `${name}${isRequired(param) ? "" : "?"}${form ? `:${form}` : ""}`;
}

/** A line for each tool that has one of these effects. */
export function describeTools(...effects: AnyOperation["effect"][]): string {
  return GOAL_TOOLS.filter(({ operation }) => effects.includes(operation.effect))
    .map(({ name, params, about }) => `${name}(${Object.entries(params).map(describeParam).join(", ")}) ${about}`)
    .join("\n");
}
