import { isOpen } from "../actions/action.ts";
import { AppError, ERRORS } from "../errors.ts";
import { profileUrl } from "../linkedin/urls.ts";
import { checkedArguments, withoutBlanks } from "../operations/arguments.ts";
import { callOperation, mayBeName, withDefaults } from "../operations/call.ts";
import type { Operation, Write } from "../operations/operation.ts";
import { decidingActions } from "../records/applications/application-state.ts";
import { siteIdIn } from "../records/tracker/job-refs.ts";
import { resolveName } from "../workflows/resolve-name.ts";
import { type Attempt, countProfile, type Goal, LIMITS, maySeeConversations, type WriteOutcome } from "./goal.ts";
import { authorOf } from "./quoted-text.ts";
import { type CallStep, Refusal } from "./reply.ts";
import { resultText, screened } from "./results.ts";
import { GOAL_TOOLS, type GoalTool } from "./tools.ts";
import { checkChange } from "./tracker-changes.ts";

type Input = Record<string, unknown>;

const LINK_ARGUMENTS = ["url", "job", "mutualWith"];
/** These take a name too. */
const COMPANY_ARGUMENTS = ["company", "pastCompany", "school"];
const FILE_ARGUMENTS = ["attach", "cv"];
const TEXT_ARGUMENTS = ["text", "note", "headline", "about"];
const NOT_ALLOWED =
  "The user has not allowed you to see conversations, or the notes of invitations. They can do so with --allow-conversations.";

/** The input with the link from the user's records in place of each name that the goal gives. */
async function withNamesResolved({ host, links }: Goal, { params }: GoalTool, input: Input): Promise<Input> {
  const resolved = { ...input };
  for (const [name, { byName }] of Object.entries(params)) {
    const value = input[name];
    if (!byName || !mayBeName(byName, value) || !links.isInGoal(value) || links.resolve(value)) continue;
    // Looking for a conversation by its name would show the inbox, which the user may not have allowed.
    const found = await resolveName(host.app, byName === "conversation" ? "person" : byName, value);
    if (!found) continue;
    links.noteResult({ name: found.named.name, [found.url.includes("/") ? "url" : "id"]: found.url });
    resolved[name] = found.url;
  }
  return resolved;
}

/** The input with each link as it is known. No address or file of the model's own making gets past this. */
function withKnownLinks(goal: Goal, { name: tool, operation, params }: GoalTool, input: Input): Input {
  const entries = Object.entries(input).map(([name, value]) => {
    if (typeof value !== "string") return [name, value];
    if (
      FILE_ARGUMENTS.includes(name) &&
      !goal.text
        .split(/["“”'‘’]/)
        .concat(goal.text.split(/[\s,;"]+|\.(?:\s|$)/))
        .includes(value)
    )
      throw new Refusal("Only a file that the goal names may be used, by the same path.");
    const isLink = LINK_ARGUMENTS.includes(name) || (COMPANY_ARGUMENTS.includes(name) && value.includes("/"));
    // A note is kept, so a made-up link would be there to click later.
    if (!isLink) return [name, operation.effect === "local" ? goal.links.struck(value).text : value];
    const known = goal.links.resolve(value, tool === "get_company");
    if (!known && tool !== "add_job")
      throw new Refusal(
        `\`${name}\` must be a link or an id that the goal or a result gave. Find it with a tool first.`,
      );
    if (known && operation.effect !== "local")
      countProfile(goal, params[name]?.byName === "person" && !known.includes("/") ? profileUrl(known) : known);
    return [name, known];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

async function read(goal: Goal, { operation, isPrivate }: GoalTool, input: Input): Promise<string> {
  const { app, mode } = goal.host;
  if (isPrivate && !(await maySeeConversations(goal))) throw new Refusal(NOT_ALLOWED);
  // A model that read pages itself would be shown them whole.
  const planner = "planner" in operation.params && mode === "recipe" ? { planner: mode } : {};
  const out = await callOperation(operation as Operation, app, "tool", { ...input, ...planner });
  const result: object = (await (operation as Operation).json?.(out)) ?? out;
  const guarded = screened(result, false);
  const isAllowed = guarded.withheld && (await maySeeConversations(goal));
  const { shown } = isAllowed ? screened(result, true) : guarded;
  goal.links.noteResult(shown);
  return resultText(guarded.withheld && !isAllowed ? { ...shown, withheld: NOT_ALLOWED } : shown);
}

async function change(goal: Goal, tool: GoalTool, input: Input): Promise<string> {
  if (goal.changes.length >= LIMITS.changes)
    throw new Refusal(`One goal may make ${LIMITS.changes} changes in the tracker, and no more.`);
  const describe = await checkChange(goal.host.app.tracker, tool.name, input);
  const out = await callOperation(tool.operation as Operation, goal.host.app, "tool", input);
  const done = describe(out);
  goal.changes.push(done);
  const { id, url, title, company } = (out as { job: Input }).job;
  goal.links.noteResult({ id, url, title, company });
  return resultText({
    done,
    job: { id, url: url || undefined },
    ...(goal.host.dryRun && { dryRun: "nothing is stored" }),
  });
}

const STATUS_WORDS: Record<string, string> = {
  PENDING: "not sent yet: it waits for the user's confirmation",
  CONFIRMED: "approved, and not sent yet",
  DRY_RUN: "a dry run: nothing was stored or sent",
  COMPLETED: "confirmed by the user, and done",
  ALREADY_DONE: "it was so already, and nothing was sent",
  CANCELLED: "the user declined it: do not try it again",
  OUTCOME_UNKNOWN: "it may have been sent: do not try it again",
};

/** An error of a write can quote a draft, a conversation or an answer in a form, so only some are given in full. */
function writeResult({ json, error }: WriteOutcome, mayQuote: boolean): object {
  const { status, subject } = json;
  const cause = error && {
    code: error.code,
    message: mayQuote && error.code !== "INVALID_INPUT" ? ERRORS[error.code][1] : error.message,
  };
  return {
    status: status ?? "REFUSED",
    meaning: STATUS_WORDS[String(status)] ?? "it was not sent",
    subject,
    error: cause,
  };
}

/** Preparing an application cancels one that waits for the same job, and a model may cancel nothing. */
async function checkNoneWaits({ host }: Goal, job = ""): Promise<void> {
  const latest = decidingActions((await host.app.book.read()).actions).get(siteIdIn(job) ?? "");
  if (latest && isOpen(latest))
    throw new Refusal(
      `An application for that job waits already. The user goes on with \`linkedin confirm ${latest.id}\`.`,
    );
}

async function write<Written extends WriteOutcome>(
  goal: Goal<Written>,
  { name, operation }: GoalTool,
  input: Input,
): Promise<string> {
  const prepared = goal.writes.filter(({ outcome }) => outcome.json.status !== undefined);
  if (prepared.length >= LIMITS.writes) throw new Refusal(`One goal may prepare ${LIMITS.writes} writes, and no more.`);
  const subject = input.url as string | undefined;
  if (prepared.some((earlier) => earlier.tool === name && earlier.subject === subject && earlier.outcome.error))
    throw new Refusal("The same write was declined or has failed in this goal, and is not prepared again.");
  if (name === "prepare_application") await checkNoneWaits(goal, subject);
  const text = TEXT_ARGUMENTS.map((argument) => input[argument]).find((value) => typeof value === "string");
  const textBy = text === undefined ? undefined : authorOf(text, goal.text);
  const subjectBy = subject === undefined || goal.links.isByUser(subject) ? "user" : "model";
  const origin = {
    subjectBy: subjectBy === "model" ? subjectBy : undefined,
    textBy: textBy === "model" ? textBy : undefined,
  } as const;
  const own = operation as Write;
  const marked: Write = { ...own, run: async (...given) => ({ ...(await own.run(...given)), origin }) };
  const outcome = await goal.host.write(
    (origin.subjectBy ?? origin.textBy) ? marked : own,
    withDefaults(own.params, input),
  );
  goal.writes.push({ tool: name, subject, text, subjectBy, textBy, outcome });
  if (outcome.json.status === "COMPLETED") goal.host.onStep("  Done.");
  goal.links.noteResult({ subject: outcome.json.subject });
  const mayQuote =
    name === "prepare_application" || (["draft_message", "draft_reply"].includes(name) && !goal.seesConversations);
  return resultText(writeResult(outcome, mayQuote));
}

/** Runs a tool for the model, and gives what the model is told. It throws a `Refusal` for whatever is closed. */
export async function call<Written extends WriteOutcome>(goal: Goal<Written>, step: CallStep): Promise<string> {
  const tool = GOAL_TOOLS.find(({ name }) => name === step.tool.replace(/^linkedin_/, ""));
  if (!tool) throw new Refusal("There is no such tool for you. If the goal needs it, say so in notDone.");
  const { effect } = tool.operation;
  const run = effect === "prepare" ? write : effect === "local" ? change : read;
  const attempt: Attempt = { tool: tool.name };
  if (run !== read) goal.attempts.push(attempt);
  try {
    const given = checkedArguments(tool.params, withoutBlanks(step.input ?? {}, tool.params));
    const input = withKnownLinks(goal, tool, await withNamesResolved(goal, tool, given));
    attempt.subject = input.url as string | undefined;
    const told = await run(goal, tool, input);
    attempt.texts = Object.values(input).filter((value) => typeof value === "string");
    return told;
  } catch (error) {
    if (error instanceof Refusal || error instanceof AppError) attempt.refusal = error.message;
    throw error;
  }
}
