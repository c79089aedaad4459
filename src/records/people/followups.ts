import type { Action } from "../../actions/action.ts";
import type { ActionBook } from "../../actions/book.ts";
import { sentAt } from "../../actions/limits.ts";
import { AppError } from "../../errors.ts";
import { foldSpaces } from "../../linkedin/messaging/conversation.ts";
import type { Thread } from "../../linkedin/messaging/read-thread.ts";
import { linkForShell } from "../../linkedin/pasted-links.ts";
import type { Verb } from "../../linkedin/tasks/index.ts";
import { DAY_MS } from "../../system/local-time.ts";
import { commandLine, say, step } from "../../text/advice.ts";
import { isApplying } from "../applications/application-state.ts";
import type { Records } from "../records.ts";
import { siteIdIn } from "../tracker/job-refs.ts";
import { nameOf, stageOf, type TrackedJob, urlOf } from "../tracker/job-row.ts";
import { silentApplications } from "../tracker/silent-applications.ts";
import { LOOKS_FOR_ANSWER } from "../tracker/statuses.ts";
import type { Contact } from "./contacts.ts";

/** The writes to a person that an answer is hoped for. Applications are known from the tracker. */
const AWAITING: Partial<Record<Verb, FollowUp["kind"]>> = {
  connect: "invitation",
  message: "message",
  reply: "message",
};
const TEXT_START = /^.{80}(?=.)/u;
const EMPLOYER_IN_HEADLINE = /\s(?:at |bei |chez |@ ?)(\P{Ll}[^|·•,]*)/u;

export interface FollowUp {
  kind: keyof typeof LOOKS_FOR_ANSWER;
  /** None for an application that was sent some other way. */
  actionId?: string;
  subject: { name: string; url: string };
  company?: string;
  /** The start of what was written. */
  text?: string;
  /** The job that was applied for, or that it was written about. */
  job?: Pick<TrackedJob, "id" | "title" | "company"> & { url: string };
  /** A time, or a day. Where a sheet gave neither, `days` counts from when the tracker got the job. */
  sentAt?: string;
  days: number;
  /** The command that looks for an answer. */
  command: string;
}

/** `since` is the time from which its days count. */
type Dated = Omit<FollowUp, "days" | "command"> & { since: number };

function awaitsAnswer({ intent, status, answeredAt, subject }: Action): boolean {
  return status === "COMPLETED" && !answeredAt && intent.verb in AWAITING && subject.url !== "";
}

function jobOf(job: TrackedJob): NonNullable<FollowUp["job"]> {
  return { id: job.id, url: urlOf(job) ?? "", title: job.title, company: job.company };
}

function startOf(text: string | undefined): string | undefined {
  const line = text?.replace(/\s+/g, " ").trim();
  const start = line?.match(TEXT_START)?.[0];
  return start ? `${start}…` : line || undefined;
}

/** A later write to the same person takes the place of an earlier one. */
function toPeople(actions: Action[], jobs: TrackedJob[], contacts: Contact[]): Dated[] {
  const connected = new Map(contacts.map((contact) => [contact.url, contact]));
  const jobsByAction = new Map(jobs.flatMap((job) => job.actionIds?.map((id) => [id, job] as const) ?? []));
  const done = actions
    .filter(({ status, intent }) => status === "COMPLETED" && (intent.verb in AWAITING || intent.verb === "withdraw"))
    .sort((a, b) => sentAt(a) - sentAt(b));
  // A reply to a group is no word to each of its members.
  const keysOf = ({ subject }: Action): string[] => (subject.aliases.length > 2 ? [subject.url] : subject.aliases);
  const latest = new Map(done.flatMap((action) => keysOf(action).map((key) => [key, action] as const)));
  return done.flatMap((action) => {
    const { id, intent, subject } = action;
    const [kind, job] = [AWAITING[intent.verb], jobsByAction.get(id)];
    const isAccepted = intent.verb === "connect" && subject.aliases.some((alias) => connected.has(alias));
    const isLatest = keysOf(action).every((key) => latest.get(key) === action);
    if (!kind || !awaitsAnswer(action) || isAccepted || !isLatest) return [];
    // A conversation's description is no headline.
    const headline = intent.verb === "reply" ? undefined : subject.description;
    const employer =
      keysOf(action)
        .map((key) => connected.get(key)?.company)
        .find(Boolean) ?? headline?.match(EMPLOYER_IN_HEADLINE)?.[1]?.trim();
    return {
      kind,
      actionId: id,
      subject: { name: subject.name, url: subject.url },
      company: employer ?? job?.company,
      text: startOf(intent.text),
      job: job && jobOf(job),
      sentAt: new Date(sentAt(action)).toISOString(),
      since: sentAt(action),
    };
  });
}

function toEmployers(actions: Action[], jobs: TrackedJob[]): Dated[] {
  return silentApplications(jobs, actions).map(({ job, action, appliedAt }) => {
    const since = appliedAt ?? job.firstSeen;
    return {
      kind: "application",
      actionId: action?.id,
      subject: { name: nameOf({ id: job.id, title: job.title }), url: urlOf(job) ?? "" },
      company: job.company,
      job: jobOf(job),
      sentAt: appliedAt,
      // A day alone would be read as UTC's.
      since: Date.parse(since.includes("T") ? since : `${since}T00:00`),
    };
  });
}

/** From local state alone, the oldest first. `jobs` are the tracker's, for a caller that has read them. */
export async function listFollowUps(
  { book, contacts, tracker }: Records,
  minDays: number,
  jobs?: TrackedJob[],
): Promise<FollowUp[]> {
  const tracked = jobs ?? [...(await tracker.read()).jobs.values()];
  const { actions } = await book.read();
  return [...toPeople(actions, tracked, await contacts.list()), ...toEmployers(actions, tracked)]
    .sort((a, b) => a.since - b.since)
    .flatMap(({ since, ...row }) => {
      const days = Math.floor((Date.now() - since) / DAY_MS);
      if (days < minDays) return [];
      const [operation, ...flags] = LOOKS_FOR_ANSWER[row.kind];
      const target = row.kind === "application" && row.job ? row.job.id : linkForShell(row.subject.url);
      return { ...row, days, command: commandLine(step(operation, ...flags, target)) };
    });
}

async function noteAnswered(book: ActionBook, isAnswered: (action: Action) => boolean): Promise<boolean> {
  const isNews = (action: Action): boolean => awaitsAnswer(action) && isAnswered(action);
  if (book.isDryRun || !(await book.read()).actions.some(isNews)) return false;
  await book.change(({ actions, editable }) => {
    for (const action of actions.filter(isNews)) editable(action).answeredAt = new Date().toISOString();
  });
  return true;
}

/** The site has shown that the person at `url` is a connection. Says whether that answers an invitation. */
export function noteConnected(book: ActionBook, url: string): Promise<boolean> {
  return noteAnswered(book, ({ intent, subject }) => intent.verb === "connect" && subject.aliases.includes(url));
}

/** A message is answered once its thread shows somebody else's after it. */
export async function noteReplies(book: ActionBook, { url, participants, messages }: Thread): Promise<void> {
  const links = [url, ...participants.map((participant) => participant.url)];
  const lastReceived = messages.findLastIndex(({ mine }) => mine === false);
  await noteAnswered(book, ({ intent, subject }) => {
    const ours = messages.findLastIndex(({ mine, text }) => mine && foldSpaces(text) === foldSpaces(intent.text ?? ""));
    return ours >= 0 && ours < lastReceived && subject.aliases.some((alias) => links.includes(alias));
  });
}

/** For an answer that came some other way, or will never come. `given` is an action's id, or a job's. */
export async function dismissFollowUp(
  { book, tracker }: Records,
  given: string,
): Promise<{ id: string; name: string }> {
  const waitsForNone = (what: string): AppError =>
    new AppError("WRONG_STATE", `${what} waits for no answer.`, say`See ${step("followups")}.`);
  const { jobs } = await tracker.read();
  const named = jobs.get(siteIdIn(given) ?? given.trim().toLowerCase());
  const action = named ? undefined : await book.find(given);
  if (action && action.status !== "COMPLETED") throw waitsForNone(`Action ${action.id}`);
  if (action && action.intent.verb in AWAITING) {
    await noteAnswered(book, (other) => other.id === action.id);
    return { id: action.id, name: action.subject.name };
  }
  const job = action && isApplying(action) ? jobs.get(siteIdIn(action.subject.url) ?? "") : named;
  if (!job || !stageOf(job)) throw waitsForNone(action ? `Action ${action.id}` : `Job ${named?.id}`);
  await tracker.change(({ rowOf, now }) => Object.assign(rowOf({ id: job.id }), { followUpDismissedAt: now }));
  return { id: action?.id ?? job.id, name: nameOf(job) };
}
