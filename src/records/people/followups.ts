import type { Action } from "../../actions/action.ts";
import type { ActionBook } from "../../actions/book.ts";
import { sentAt } from "../../actions/limits.ts";
import { AppError } from "../../errors.ts";
import { foldSpaces } from "../../linkedin/messaging/conversation.ts";
import type { Thread } from "../../linkedin/messaging/read-thread.ts";
import { linkForShell } from "../../linkedin/pasted-links.ts";
import type { Verb } from "../../linkedin/tasks/index.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import { DAY_MS } from "../../system/local-time.ts";
import { commandLine, say, step } from "../../text/advice.ts";
import type { Records } from "../records.ts";
import { stageOf } from "../tracker/job-row.ts";
import { LOOKS_FOR_ANSWER } from "../tracker/statuses.ts";

/** The writes that an answer is hoped for. */
const AWAITING: Partial<Record<Verb, FollowUp["kind"]>> = {
  connect: "invitation",
  message: "message",
  reply: "message",
  submit: "application",
};

export interface FollowUp {
  kind: keyof typeof LOOKS_FOR_ANSWER;
  actionId: string;
  subject: { name: string; url: string };
  sentAt: string;
  days: number;
  /** The command that looks for an answer. */
  command: string;
}

function awaitsAnswer({ intent, status, answeredAt, subject }: Action): boolean {
  return status === "COMPLETED" && !answeredAt && intent.verb in AWAITING && subject.url !== "";
}

/** From local state alone, the oldest first. A later write to the same person takes the place of an earlier one. */
export async function listFollowUps({ book, contacts, tracker }: Records, days: number): Promise<FollowUp[]> {
  const connected = new Set((await contacts.list()).map(({ url }) => url));
  // An interview or a rejection is an application's answer.
  const jobs = [...(await tracker.read()).jobs.values()];
  const movedOn = new Set(jobs.filter((job) => (stageOf(job) ?? "applied") !== "applied").map(({ id }) => id));
  const done = (await book.read()).actions
    .filter(({ status, intent }) => status === "COMPLETED" && (intent.verb in AWAITING || intent.verb === "withdraw"))
    .sort((a, b) => sentAt(a) - sentAt(b));
  // A reply to a group is no word to each of its members.
  const keysOf = ({ subject }: Action): string[] => (subject.aliases.length > 2 ? [subject.url] : subject.aliases);
  const latest = new Map(done.flatMap((action) => keysOf(action).map((key) => [key, action] as const)));
  return done.flatMap((action) => {
    const { id, intent, subject } = action;
    const [awaited, age] = [AWAITING[intent.verb], (Date.now() - sentAt(action)) / DAY_MS];
    const isAccepted = intent.verb === "connect" && subject.aliases.some((alias) => connected.has(alias));
    const isLatest = keysOf(action).every((key) => latest.get(key) === action);
    if (movedOn.has(jobIdOf(subject.url) ?? "")) return [];
    if (!awaited || !awaitsAnswer(action) || isAccepted || !isLatest || age < days) return [];
    const [operation, ...flags] = LOOKS_FOR_ANSWER[awaited];
    return {
      kind: awaited,
      actionId: id,
      subject: { name: subject.name, url: subject.url },
      sentAt: new Date(sentAt(action)).toISOString(),
      days: Math.floor(age),
      command: commandLine(step(operation, ...flags, linkForShell(subject.url))),
    };
  });
}

async function noteAnswered(book: ActionBook, isAnswered: (action: Action) => boolean): Promise<void> {
  const isNews = (action: Action): boolean => awaitsAnswer(action) && isAnswered(action);
  if (!(await book.read()).actions.some(isNews)) return;
  await book.change(({ actions, editable }) => {
    for (const action of actions.filter(isNews)) editable(action).answeredAt = new Date().toISOString();
  });
}

/** A profile has shown that the person at `url` is a connection. */
export function noteConnected(book: ActionBook, url: string): Promise<void> {
  return noteAnswered(book, ({ intent, subject }) => intent.verb === "connect" && subject.aliases.includes(url));
}

/** A message is answered once its thread shows somebody else's after it. */
export function noteReplies(book: ActionBook, { url, participants, messages }: Thread): Promise<void> {
  const links = [url, ...participants.map((participant) => participant.url)];
  const lastReceived = messages.findLastIndex(({ mine }) => mine === false);
  return noteAnswered(book, ({ intent, subject }) => {
    const ours = messages.findLastIndex(({ mine, text }) => mine && foldSpaces(text) === foldSpaces(intent.text ?? ""));
    return ours >= 0 && ours < lastReceived && subject.aliases.some((alias) => links.includes(alias));
  });
}

/** For an answer that came some other way, or will never come. */
export async function dismissFollowUp(book: ActionBook, id: string): Promise<Action> {
  const action = await book.find(id);
  if (action.status !== "COMPLETED" || !(action.intent.verb in AWAITING))
    throw new AppError("WRONG_STATE", `Action ${action.id} waits for no answer.`, say`See ${step("followups")}.`);
  await noteAnswered(book, (other) => other.id === action.id);
  return action;
}
