import type { Settings } from "../config.ts";
import { AppError } from "../errors.ts";
import { type Intent, TASK_KINDS, type Verb } from "../linkedin/tasks/index.ts";
import type { Action, Draft } from "./action.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const CAPS = [
  { name: "hour", setting: "EXECUTIONS_PER_HOUR_LIMIT", windowMs: HOUR_MS, what: "writes an hour", verb: undefined },
  { name: "day", setting: "EXECUTIONS_PER_DAY_LIMIT", windowMs: DAY_MS, what: "writes a day", verb: undefined },
  {
    name: "invitationsPerWeek",
    setting: "INVITATIONS_PER_WEEK_LIMIT",
    windowMs: 7 * DAY_MS,
    what: "invitations a week",
    verb: "connect",
  },
] as const;

export interface Allowance {
  name: (typeof CAPS)[number]["name"];
  what: string;
  limit: number;
  used: number;
  left: number;
}

export function sentAt(action: Action): number {
  return Date.parse(action.marker?.at ?? action.updatedAt);
}

/** What was, or may have been, sent within the window. What is proven unsent never counts. */
function sentWithin(actions: Action[], windowMs: number, verb: Verb | undefined): Action[] {
  return actions.filter(
    (action) =>
      ["EXECUTING", "COMPLETED", "OUTCOME_UNKNOWN"].includes(action.status) &&
      !TASK_KINDS[action.intent.verb].sequel &&
      (verb === undefined || action.intent.verb === verb) &&
      sentAt(action) > Date.now() - windowMs,
  );
}

export function allowances(actions: Action[], settings: Settings): Allowance[] {
  return CAPS.map(({ name, what, setting, windowMs, verb }) => {
    const [limit, used] = [settings[setting], sentWithin(actions, windowMs, verb).length];
    return { name, what, limit, used, left: Math.max(0, limit - used) };
  });
}

export function checkCaps(actions: Action[], verb: Verb, settings: Settings): void {
  for (const cap of CAPS.filter((candidate) => (candidate.verb ?? verb) === verb)) {
    const limit = settings[cap.setting];
    const times = sentWithin(actions, cap.windowMs, cap.verb)
      .map(sentAt)
      .sort((a, b) => b - a);
    if (times.length < limit) continue;
    const oldest = times[limit - 1];
    const wait = oldest === undefined ? "" : `Try again after ${new Date(oldest + cap.windowMs).toISOString()}. `;
    throw new AppError(
      "LIMIT_REACHED",
      `Your limit of ${limit} ${cap.what} is reached. Nothing was sent.`,
      `${wait}The limit is the setting ${cap.setting}.`,
    );
  }
}

function concerns(action: Action, aliases: string[]): boolean {
  return action.subject.aliases.some((alias) => aliases.includes(alias));
}

export function checkUnknowns(actions: Action[], aliases: string[]): void {
  const unknown = actions.find((action) => action.status === "OUTCOME_UNKNOWN" && concerns(action, aliases));
  if (!unknown) return;
  throw new AppError(
    "BLOCKED_BY_UNKNOWN",
    `It is not known whether action ${unknown.id} reached ${unknown.subject.name}, so nothing more is sent to them.`,
    `Settle it with \`linkedin actions check ${unknown.id}\` or \`linkedin actions resolve ${unknown.id} completed\` (or \`failed\`).`,
  );
}

function checkDuplicates(
  actions: Action[],
  { intent, subject, again }: Pick<Draft, "intent" | "subject" | "again">,
): void {
  const keyOf = (of: Intent): string | undefined => TASK_KINDS[of.verb].duplicateKey?.(of);
  const twin = sentWithin(actions, DAY_MS, undefined).find(
    (action) => concerns(action, subject.aliases) && keyOf(intent) && keyOf(action.intent) === keyOf(intent),
  );
  if (!twin || again) return;
  throw new AppError(
    "DUPLICATE",
    `This already went to ${subject.name} within the last 24 hours (action ${twin.id}). Nothing was sent.`,
    "If you mean to send it once more, add --again.",
  );
}

/** All that stands between a write and the site, besides its approval. */
export function checkAllowed(
  actions: Action[],
  draft: Pick<Draft, "intent" | "subject" | "again">,
  settings: Settings,
): void {
  checkUnknowns(actions, draft.subject.aliases);
  checkDuplicates(actions, draft);
  checkCaps(actions, draft.intent.verb, settings);
}
