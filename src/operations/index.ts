import type { Verb } from "../linkedin/tasks/index.ts";
import { ACCOUNT, ACTIONS } from "./actions.ts";
import { ANSWERS } from "./answers.ts";
import { APPLICATIONS } from "./applications.ts";
import { CONNECTIONS, CONTACTS } from "./contacts.ts";
import { CONVERSATIONS } from "./conversations.ts";
import { JOB_FILES } from "./job-files.ts";
import { JOB_STATS } from "./job-stats.ts";
import { JOBS } from "./jobs.ts";
import type { Operation, Write } from "./operation.ts";
import { OWN_PROFILE } from "./own-profile.ts";
import { POSTS } from "./posts.ts";
import { READING } from "./reading.ts";
import { REMINDERS } from "./reminders.ts";
import { TODAY } from "./today.ts";
import { TRACKER } from "./tracker.ts";

/** Everything that can be asked for, by its name in the library. Commands, tools and the reference derive from it. */
export const OPERATIONS = {
  ...ACCOUNT,
  ...READING,
  ...CONVERSATIONS,
  ...POSTS,
  ...CONNECTIONS,
  ...CONTACTS,
  ...TODAY,
  ...JOBS,
  ...TRACKER,
  ...REMINDERS,
  ...JOB_STATS,
  ...JOB_FILES,
  ...APPLICATIONS,
  ...ANSWERS,
  ...OWN_PROFILE,
  ...ACTIONS,
};

export type AnyOperation = Operation | Write;

/** The entries of an area, for code that treats them all alike. */
export function entriesOf(area: Record<string, { effect: string }> = OPERATIONS): [string, AnyOperation][] {
  return Object.entries(area as Record<string, AnyOperation>);
}

const WRITES = entriesOf().flatMap(([, entry]) => (entry.effect === "prepare" ? [entry] : []));

/** The tool that runs each kind of write. */
export const EXECUTE_TOOLS: Record<Verb, string> = Object.assign({}, ...WRITES.map((entry) => entry.executeTools));

/** The commands that only hold others. */
export const GROUPS: Record<string, [summary: string, example: string]> = {
  agent: ["pursue a goal in plain words, or inspect a page", 'agent run "which of my saved jobs are remote?"'],
  invitations: ["list, accept, ignore and withdraw invitations", "invitations list --sent"],
  posts: ["find and read posts, comment on one, and publish your own", "posts list cleo-marsh"],
  contacts: ["import, update and search your connections", "contacts import Connections.csv"],
  jobs: ["read, save, track and apply to jobs", "search engineer --type jobs\njobs list"],
  searches: ["keep the job searches that `today` runs", 'searches add remote "data engineer" --work-type remote'],
  applications: ["see your applications, and what was sent", "applications list"],
  answers: ["keep your answers to application forms", 'answers set "Mobile phone number" "912345678"'],
  words: ["see and share the labels learned from the site", "words list"],
  passkey: ["approve with your fingerprint, face or phone", "passkey add"],
  actions: ["list, inspect, run and settle stored actions", "actions list --status pending"],
};
