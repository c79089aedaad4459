// What `npm test` runs, besides every test that needs no sandbox. Any other test is skipped as it asks for its
// sandbox, and is left to `npm run test:full`. Each entry is a part of the name of exactly one test in its file.

export type Choice = Record<string, string[]>;

/** Files whose commands only work on stored records. A test there that starts a browser must be named below. */
export const WITHOUT_BROWSER = [
  "cli/input",
  "cli/usage",
  "jobs/answers",
  "jobs/tracker",
  "people/contacts",
  "store/state",
];

/** Files whose tests are all of a safety rule. They run whole. */
export const SAFETY = ["actions/outcomes", "approval/true-state", "requests/by-ledger"];

/** Every write and every read once, and each of the gate's rules, in the warm browser. */
export const FLOWS: Choice = {
  "actions/approval": ["altered after approval", "an approval expires", "a write step that differs"],
  "actions/kept-page": ["'a reply' takes 3 page loads", "a message that is pushed"],
  "actions/proofs": ["a refusal that cannot be checked"],
  "agent/goal": ["a goal that spells out a message"],
  "agent/hostile-model": ["types its own text", "sends twice", "picks another person by name"],
  "agent/last-moment": ["the editor changes the text", "another person as the pointer reaches Send"],
  "agent/planning": ['a renamed "Add a note"'],
  "agent/snapshot": ["a snapshot holds what is on show"],
  "approval/passkeys": [
    "a passkey's approval sends once",
    "a signature serves no other prompt",
    "adding or removing a key",
    "only after a plain statement",
  ],
  "cli/input": ["a note from standard input"],
  "cli/sending": [
    "in the new layout, after one confirmation and one model call > 'an invitation with a note'",
    "in the classic layout, after one confirmation and one model call > 'a message of several paragraphs'",
  ],
  "jobs/applying": ["in the 'classic' layout, two confirmations"],
  "jobs/finding": ["who could refer, in the new layout"],
  "jobs/new-form": ["in the plain new form"],
  "jobs/reading": [
    "in the new layout > a search says which filters held",
    "in the classic layout > a job's page gives its own facts",
    "in the new layout > saving and unsaving",
    "a company's About page",
  ],
  "jobs/tracker": ["an exported CSV"],
  "linkedin/connect": ["where Connect has no dialog", "a dialog that closes while the server stores nothing"],
  "linkedin/edit-profile": ["in the 'new' layout an edit"],
  "linkedin/languages": ["in each language"],
  "linkedin/posts": [
    "in the new layout, posts are read",
    "in the new layout, a comment goes once",
    "in the 'classic' layout, a post goes once",
  ],
  "linkedin/read-caps": ["profiles are capped", "an approved write and its evidence"],
  "linkedin/reading": ["in the new layout, `profile`", "in the classic layout, search pages"],
  "linkedin/refusals": ["a composer addressed to Ben", "a draft of the user's own"],
  "linkedin/report": ["LINKEDIN_CHANGED keeps a scrubbed page"],
  "people/answering": ["a message to dev-raman carries the file"],
  "people/contacts": ["a job names those at its company"],
  "people/conversations": ["the inbox is listed", "a thread is read whole"],
  "people/invitations": [
    "received invitations are listed",
    "in the new layout, accepting and withdrawing",
    "in the classic layout, ignoring",
  ],
  "people/records": ["`forget` erases a person from every file"],
  "privacy/forget": ["somebody whose post was only commented on"],
  "privacy/model": ["a short note with no headline", "the name of a file that waits", "a post's last line"],
  "records/job-search": [
    "a job's timeline",
    "a calendar gets",
    "the first release's tracker",
    "the sample of format 2",
  ],
  "store/state": ["state is private"],
  "surface/results": ["each read", "each verb", "stored actions"],
  "words/evidence": ["our own Polish pages", "Saved is picked"],
  "words/reads": ["a Dutch profile and job are read"],
  "words/writes": ["without a model the user picks the label"],
};

/** Terminals, signals, locks and MCP, which take whole processes. */
export const PROCESSES: Choice = {
  "actions/approval": ["several processes race for it"],
  "actions/faults": [
    "a kill after the write",
    "SIGTERM after the marker",
    "Ctrl-C before the marker",
    "if the marker cannot be written",
  ],
  "browser/launch-failure": ["a missing library"],
  "browser/profile": ["no service worker answers"],
  "browser/session": ["a redirect to another host", "the second command waits", "a checkpoint wall"],
  "cli/completion": ["a plain bash"],
  "cli/confirmation": ["a bare Enter", "a wrong code", "a piped y", "the preview shows escapes"],
  "cli/files": ["`jobs export --output`", "a path may start with a ~"],
  "cli/login": ["finishes when the user signs in"],
  "cli/setup": ["without consent"],
  "mcp/hosts": ["the printed entry starts the server"],
  "mcp/server": ["each tool states its kind", "a write is prepared by a tool", "errors are typed"],
  "mcp/results": ["no result passes", "an export goes to a new file"],
  "mcp/sign-in": ["in no argument"],
  "surface/declared": ["every command", "every MCP tool"],
};
