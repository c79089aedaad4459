import { kindOf } from "../../linkedin/tasks/index.ts";
import { localTime } from "../../system/local-time.ts";
import { type Action, isOpen } from "../action.ts";
import { sentAt } from "../limits.ts";

const JUST_GONE_MS = 3_600_000;
const MAX_NAMED = 3;

function cautionAbout(other: Action, { intent, account, subject }: Action): string | undefined {
  const isSameKind = other.intent.verb === intent.verb;
  const isOwn = subject.aliases.includes(account.url) || subject.url === account.url;
  // A headline has nothing to do with a post.
  if (isOwn && !isSameKind) return undefined;
  const { noun } = kindOf(other.intent.verb);
  const what = `${noun === kindOf(intent.verb).noun ? "Another" : "Your"} ${noun}${isOwn ? "" : ` for ${subject.name}`}`;
  if (isOpen(other))
    return `${what} is waiting too (action ${other.id}). If this one corrects it, cancel that one, or both can be sent.`;
  if (other.status === "EXECUTING") return `${what} is being sent now (action ${other.id}).`;
  return other.status === "COMPLETED" && sentAt(other) > Date.now() - JUST_GONE_MS
    ? `${what} has just been sent, on ${localTime(sentAt(other))} (action ${other.id}).`
    : undefined;
}

/**
 * The action as it is previewed: with a caution for each other write to the same subject that waits or has just gone.
 * Those come and go while it waits, so the cautions are never stored.
 */
export function withOtherWrites(actions: Action[], action: Action): Action {
  const { id, intent, subject, plan } = action;
  if (!isOpen(action) || kindOf(intent.verb).subjectLabel === "Job") return action;
  const cautions = actions
    .filter((other) => other.subject.aliases.some((alias) => subject.aliases.includes(alias)))
    .filter((other) => other.id !== id && other.id !== plan.repeats)
    .flatMap((other) => cautionAbout(other, action) ?? []);
  return { ...action, plan: { ...plan, cautions: [...plan.cautions, ...cautions.slice(-MAX_NAMED)] } };
}
