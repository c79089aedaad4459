import { AppError } from "../errors.ts";
import { type Intent, kindOf, type Verb } from "../linkedin/tasks/index.ts";
import type { Settings } from "../settings/config.ts";
import { localTime } from "../system/local-time.ts";
import { flag, say, step } from "../text/advice.ts";
import { counted } from "../text/phrases.ts";
import { type Action, type Draft, hasSentEarly } from "./action.ts";
import type { Services } from "./services.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const isSaving = (verb: Verb): boolean => kindOf(verb).reachesNobody === true;
const isSending = (verb: Verb): boolean => !isSaving(verb);

const CAPS = [
  {
    name: "hour",
    setting: "EXECUTIONS_PER_HOUR_LIMIT",
    windowMs: HOUR_MS,
    noun: "write",
    per: "an hour",
    counts: isSending,
  },
  {
    name: "day",
    setting: "EXECUTIONS_PER_DAY_LIMIT",
    windowMs: DAY_MS,
    noun: "write",
    per: "a day",
    counts: isSending,
  },
  {
    name: "invitationsPerWeek",
    setting: "INVITATIONS_PER_WEEK_LIMIT",
    windowMs: 7 * DAY_MS,
    noun: "invitation",
    per: "a week",
    counts: (verb: Verb): boolean => verb === "connect",
  },
  {
    name: "savesPerHour",
    setting: "SAVES_PER_HOUR_LIMIT",
    windowMs: HOUR_MS,
    noun: "job save",
    per: "an hour",
    counts: isSaving,
  },
] as const;

export interface Allowance {
  name: (typeof CAPS)[number]["name"];
  /** The limit in words. */
  what: string;
  limit: number;
  used: number;
  left: number;
}

/** Such as "10 writes an hour". */
function inWords({ noun, per }: (typeof CAPS)[number], limit: number): string {
  return `${counted(limit, noun)} ${per}`;
}

export function sentAt(action: Action): number {
  return Date.parse(action.marker?.at ?? action.updatedAt);
}

/** What was, or may have been, sent within the window. What is proven unsent never counts. */
function sentWithin(actions: Action[], windowMs: number, counts: (verb: Verb) => boolean): Action[] {
  const since = Date.now() - windowMs;
  return actions.filter(
    (action) =>
      sentAt(action) > since &&
      ["EXECUTING", "COMPLETED", "OUTCOME_UNKNOWN"].includes(action.status) &&
      (!kindOf(action.intent.verb).submitRequest || action.status === "OUTCOME_UNKNOWN" || hasSentEarly(action)) &&
      counts(action.intent.verb),
  );
}

export function allowances(actions: Action[], settings: Settings): Allowance[] {
  return CAPS.map((cap) => {
    const { name, setting, windowMs, counts } = cap;
    const [limit, used] = [settings[setting], sentWithin(actions, windowMs, counts).length];
    return { name, what: inWords(cap, limit), limit, used, left: Math.max(0, limit - used) };
  });
}

export function checkCaps(actions: Action[], verb: Verb, settings: Settings): void {
  for (const cap of CAPS.filter(({ counts }) => counts(verb))) {
    const limit = settings[cap.setting];
    const times = sentWithin(actions, cap.windowMs, cap.counts)
      .map(sentAt)
      .sort((a, b) => b - a);
    if (times.length < limit) continue;
    const oldest = times[limit - 1];
    const wait = oldest === undefined ? "" : `Try again after ${localTime(oldest + cap.windowMs)}. `;
    throw new AppError(
      "LIMIT_REACHED",
      `Your limit of ${inWords(cap, limit)} is reached.`,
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
    say`Settle it with ${step("actions check", unknown.id)} or ${step("actions resolve", unknown.id, "completed")} (or \`failed\`).`,
  );
}

/** With a plan, `again` covers only the repeat that its preview named. */
type Wanted = Pick<Draft, "intent" | "subject" | "again"> & Partial<Pick<Draft, "plan">>;

/** The latest write of the same thing to the same subject. */
function lastTwin(actions: Action[], { intent, subject }: Wanted, windowMs: number): Action | undefined {
  const keyOf = (of: Intent): string | undefined => kindOf(of.verb).duplicateKey?.(of);
  return sentWithin(actions, windowMs, () => true)
    .filter((action) => concerns(action, subject.aliases) && keyOf(intent) && keyOf(action.intent) === keyOf(intent))
    .sort((a, b) => sentAt(a) - sentAt(b))
    .at(-1);
}

/** Whoever asked for it again, the human who confirms is told that it went before, and when. */
export function withRepeatNamed(actions: Action[], draft: Draft): Draft {
  const twin = draft.again ? lastTwin(actions, draft, Infinity) : undefined;
  if (!twin) return draft;
  const when = localTime(sentAt(twin));
  const went = twin.status === "COMPLETED" ? "already went" : "may have gone";
  const caution = `This ${went} to ${draft.subject.name} on ${when} (action ${twin.id}). Confirming sends it again.`;
  return { ...draft, plan: { ...draft.plan, repeats: twin.id, cautions: [caution, ...draft.plan.cautions] } };
}

function checkDuplicates(actions: Action[], wanted: Wanted): void {
  const { subject, again, plan } = wanted;
  const twin = lastTwin(actions, wanted, DAY_MS);
  if (!twin || (again && (!plan || plan.repeats === twin.id))) return;
  throw new AppError(
    "DUPLICATE",
    `This already went to ${subject.name} within the last 24 hours (action ${twin.id}).`,
    say`If you mean to send it once more, add ${flag("--again")}.`,
  );
}

/** The checks that need no browser. */
export async function checkEarly({ book, site, settings }: Services, intent: Intent, dryRun = false): Promise<void> {
  kindOf(intent.verb).check?.(intent);
  await site.access.checkVisit();
  kindOf(intent.verb).checkHolds?.(await site.access.holds());
  if (dryRun) return;
  const { actions } = await book.read();
  checkUnknowns(actions, [intent.subject]);
  checkCaps(actions, intent.verb, settings);
}

/** Throws unless the earlier actions allow this write. The caller holds the browser. */
export function checkAllowed(actions: Action[], wanted: Wanted, settings: Settings): void {
  // Only one command has the browser, so an action still executing past its marker has failed to store its outcome.
  const settled = actions.map(
    (action): Action =>
      action.status === "EXECUTING" && action.marker ? { ...action, status: "OUTCOME_UNKNOWN" } : action,
  );
  checkUnknowns(settled, wanted.subject.aliases);
  checkDuplicates(actions, wanted);
  checkCaps(actions, wanted.intent.verb, settings);
}
