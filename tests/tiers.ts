// What `npm test` runs, besides every test that needs no sandbox. Any other test is skipped as it asks for its
// sandbox, and is left to `npm run test:full`. Each entry is a part of the name of exactly one test in its file.

export type Choice = Record<string, string[]>;

/** Files whose commands only work on stored records. A test there that starts a browser must be named below. */
export const WITHOUT_BROWSER = [
  "cli/input",
  "cli/usage",
  "records/applications/answers",
  "records/tracker/tracker",
  "records/people/contacts",
  "store/state",
];

/** The files that test the rules of docs/safety.md. They run whole, but for `VARIANTS`. */
export const SAFETY = [
  "actions/approval",
  "actions/faults",
  "actions/kept-page",
  "actions/outcomes",
  "actions/proofs",
  "actions/unsure-clicks",
  "actions/unwritable",
  "workflows/goal",
  "agent/hostile-model",
  "agent/last-moment",
  "agent/planning",
  "approval/page",
  "approval/passkeys",
  "approval/true-state",
  "browser/host-guard",
  "browser/session",
  "cli/confirmation",
  "linkedin/applying/applying",
  "linkedin/invitations/connect",
  "linkedin/messaging/message",
  "linkedin/tasks/notice",
  "linkedin/tasks/refusals",
  "linkedin/session/walls",
  "mcp/passkeys",
  "linkedin/requests/by-ledger",
];

/** The tests in those files that are of no safety rule, or only repeat one for another layout or cause. */
export const VARIANTS: Choice = {
  "actions/kept-page": [
    "'a message' takes",
    "'an invitation' takes",
    "in the 'classic' layout",
    "in the 'new' layout",
    "takes 5 page loads",
    "its text box is gone",
    "its browser has closed",
  ],
  "agent/planning": [
    "has the same hash",
    "with the model down",
    "--planner model never",
    "runs out of plans",
    "the model is not asked",
  ],
  "approval/page": ["Skip leaves an action", "an application is approved twice"],
  "browser/session": ["page loads are spaced", "a newer browser"],
  "cli/confirmation": ["walks the queue", "that is skipped keeps waiting", "in plain words"],
  "linkedin/applying/applying": [
    "in the 'new' layout, two confirmations",
    "every kind of field",
    "inline error",
    "an external, a closed",
  ],
  "linkedin/invitations/connect": ["a slow page with a deeper card", "a German account"],
  "linkedin/tasks/notice": ["'--about'", "in new words is learned"],
  "mcp/passkeys": ["URL elicitation ('legacy')", "URL elicitation ({"],
};

/** Every write and every read once, and the tests of a safety rule in other files, in the warm browser. */
export const FLOWS: Choice = {
  "agent/snapshot": ["a snapshot holds what is on show"],
  "cli/input": ["a note from standard input"],
  "cli/sending": [
    "in the new layout, after one confirmation and one model call > 'an invitation with a note'",
    "in the classic layout, after one confirmation and one model call > 'a message of several paragraphs'",
  ],
  "workflows/find-jobs": ["who could refer, in the new layout"],
  "linkedin/applying/new-form": ["in the plain new form"],
  "linkedin/jobs/reading": [
    "in the new layout > a search says which filters held",
    "in the classic layout > a job's page gives its own facts",
    "in the new layout > saving and unsaving",
    "a company's About page",
  ],
  "records/tracker/tracker": ["an exported CSV"],
  "linkedin/profile/edit-profile": ["in the 'new' layout an edit", "an edit is refused"],
  "linkedin/words/languages": ["in each language"],
  "linkedin/posts/posts": [
    "in the new layout, posts are read",
    "in the new layout, a comment goes once",
    "in the 'classic' layout, a post goes once",
    "a comment is not typed over a draft",
    "an older comment behind Load more",
    "an approved post keeps its audience",
    "a restored draft stops a post",
  ],
  "linkedin/session/read-caps": ["profiles are capped", "an approved write and its evidence"],
  "linkedin/reading/reading": ["in the new layout, `profile`", "in the classic layout, search pages"],
  "linkedin/report/report": ["LINKEDIN_CHANGED keeps a scrubbed page"],
  "linkedin/messaging/answering": [
    "a message to dev-raman carries the file",
    "a reply to a person never goes to a group",
    "the file's content is in the hash",
    "no message goes without its file",
  ],
  "records/people/contacts": ["a job names those at its company"],
  "linkedin/messaging/conversations": [
    "the inbox is listed",
    "a thread is read whole",
    "one that arrives after approval",
  ],
  "linkedin/invitations/invitations": [
    "received invitations are listed",
    "in the new layout, accepting and withdrawing",
    "in the classic layout, ignoring",
    "an invitation's direction",
    "an acceptance that the site drops",
  ],
  "records/people/records": ["`forget` erases a person from every file"],
  "records/people/forget": ["somebody whose post was only commented on"],
  "linkedin/words/privacy": ["a short note with no headline", "the name of a file that waits", "a post's last line"],
  "records/tracker/job-search": [
    "a job's timeline",
    "a calendar gets",
    "the first release's tracker",
    "the sample of format 2",
  ],
  "store/state": ["state is private"],
  "surface/results": ["each verb"],
  "linkedin/words/evidence": ["our own Polish pages", "Saved is picked"],
  "linkedin/words/writes": [
    "without a model the user picks the label",
    "an action waits at each new word",
    "in a dry run too: invitations accept",
    "in a dry run too: jobs apply",
    "in a dry run too: message",
    "words are confirmed on its page",
  ],
};

/** Terminals, signals, locks and MCP, which take whole processes. */
export const PROCESSES: Choice = {
  "browser/launch-failure": ["a missing library"],
  "browser/profile": ["no service worker answers"],
  "cli/completion": ["a plain bash"],
  "cli/files": ["`jobs export --output`", "a path may start with a ~"],
  "cli/login": ["finishes when the user signs in"],
  "cli/setup": ["without consent"],
  "mcp/hosts": ["the printed entry starts the server"],
  "mcp/server": ["each tool states its kind", "a write is prepared by a tool", "errors are typed"],
  "mcp/results": ["no result passes", "an export goes to a new file"],
  "mcp/sign-in": ["in no argument"],
  "surface/declared": ["every command", "every MCP tool"],
};
