import type { PlannerMode } from "../agent/planner.ts";
import type { App } from "../app.ts";
import type { AppError } from "../errors.ts";
import { OWN_PROFILE_URL, profileLink } from "../linkedin/urls.ts";
import type { ModelRequest } from "../model/types.ts";
import type { Write } from "../operations/operation.ts";
import { KnownLinks } from "./known-links.ts";
import { Refusal } from "./reply.ts";

/** For each goal. No step begins once the page loads are used up. */
export const LIMITS = { replies: 12, pageLoads: 40, writes: 5, profiles: 10, changes: 10 } as const;

/** What came of a write: the fields that its command prints, and why it did not go ahead, if it did not. */
export interface WriteOutcome {
  json: Record<string, unknown>;
  error?: AppError;
}

/** What the terminal and the library do differently. */
export interface GoalHost<Written extends WriteOutcome> {
  app: App;
  mode: PlannerMode;
  dryRun: boolean;
  /** Prepares a write, and has the human confirm it if there is one. */
  write(write: Write, input: object): Promise<Written>;
  /** Asked once a goal, when the model is first about to see a conversation's words. */
  allowsConversations(): Promise<boolean>;
  /** Is told each step as it is taken, and each refusal. */
  onStep: (line: string) => void;
}

/** What a chat keeps from one goal to the next. */
export interface Memory {
  messages: ModelRequest["messages"];
  links: KnownLinks;
}

export function newMemory(): Memory {
  return { messages: [], links: new KnownLinks() };
}

/** Takes the results from `start` on out of a chat's memory. What the user allowed one goal to see is not for the next. */
export function dropResults({ messages }: Memory, start: number): void {
  for (const message of messages.slice(start))
    if (message.content.startsWith("<result")) message.content = "(These results are no longer shown.)";
}

export interface GoalWrite<Written> {
  tool: string;
  /** The link that it is for, as it was asked. */
  subject: string | undefined;
  text: string | undefined;
  subjectBy: "user" | "model";
  textBy: "user" | "model" | undefined;
  outcome: Written;
}

/** A write or a change in the tracker that the model asked for. */
export interface Attempt {
  tool: string;
  /** Its link or id, if that was a known one. */
  subject?: string;
  /** Its arguments, if it was run. */
  texts?: string[];
  refusal?: string;
}

/** One goal while it is pursued. */
export interface Goal<Written extends WriteOutcome = WriteOutcome> {
  text: string;
  host: GoalHost<Written>;
  links: KnownLinks;
  writes: GoalWrite<Written>[];
  /** What it has changed in the tracker, in the program's own words. */
  changes: string[];
  attempts: Attempt[];
  profiles: Set<string>;
  /** Undefined until the user has been asked. */
  seesConversations?: boolean;
}

export async function maySeeConversations(goal: Goal): Promise<boolean> {
  goal.seesConversations ??= await goal.host.allowsConversations();
  return goal.seesConversations;
}

/** Counts a link if it is a profile's, since its owner may see the visit. */
export function countProfile({ profiles }: Goal, url: string): void {
  const key = url === OWN_PROFILE_URL ? undefined : profileLink(url)?.key;
  if (!key || profiles.has(key)) return;
  if (profiles.size >= LIMITS.profiles)
    throw new Refusal(`One goal may open ${LIMITS.profiles} people's profiles, and no more.`);
  profiles.add(key);
}
