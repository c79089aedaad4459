import { person } from "../../fixtures/practice-site/people.ts";
import type { LedgerEntry } from "../../fixtures/practice-site/server.ts";
import { ORDINARY_ANSWERS, PREFILLED } from "../support/applying.ts";

export type Write = Omit<LedgerEntry, "thread">;

/** A command, and the one write that the site must receive from it. A read has none. */
export interface Run {
  args: string[];
  write?: Write;
}

export interface Job {
  name: string;
  /** The second meets the same screens as the first, so it needs no new word. */
  runs: [Run, Run];
  opensDialog?: boolean;
}

const TEXT = "Hello! Shall we talk on Thursday?";
const jobId = (number: number) => String(4_000_000_000 + number);
const postId = (number: number) => `7000000000000000${number}`;
const postUrl = (number: number) => `https://www.linkedin.com/feed/update/urn:li:activity:${postId(number)}/`;
const threadUrl = (slug: string) => `https://www.linkedin.com/messaging/thread/${person(slug).thread}/`;

function write(name: string, subjects: [string, string], run: (subject: string) => [string[], Write]): Job {
  const runOn = (subject: string): Run => {
    const [args, write] = run(subject);
    return { args, write };
  };
  return { name, runs: [runOn(subjects[0]), runOn(subjects[1])] };
}

const inDialog = (job: Job): Job => ({ ...job, opensDialog: true });

function read(name: string, ...args: string[]): Job {
  return { name, runs: [{ args }, { args }] };
}

const answer = (kind: "accept" | "ignore" | "withdraw", subjects: [string, string]) =>
  write(kind, subjects, (to) => [["invitations", kind, to], { kind, to }]);

const toggle = (kind: "save" | "unsave", one: number, other: number) =>
  write(kind, [jobId(one), jobId(other)], (to) => [["jobs", kind, to], { kind, to }]);

const edit = (to: "headline" | "about") =>
  inDialog(
    write(to, ["Builder of small things", "Keeper of bees"], (text) => [
      ["edit-profile", `--${to}`, text],
      { kind: "profile", to, text },
    ]),
  );

export const JOBS: Job[] = [
  inDialog(write("connect", ["ana-ribeiro", "mira-ashgrove"], (to) => [["connect", to], { kind: "invitation", to }])),
  inDialog(
    write("connect-with-note", ["cleo-marsh", "noel-ashgrove"], (to) => [
      ["connect", to, "--note", TEXT],
      { kind: "invitation", to, text: TEXT },
    ]),
  ),
  write("message", ["rhea-ashgrove", "rhea-birkett"], (to) => [
    ["message", to, TEXT],
    { kind: "message", to, text: TEXT },
  ]),
  write("reply", ["nora-quist", "rosa-imani"], (to) => [
    ["reply", threadUrl(to), TEXT],
    { kind: "message", to, text: TEXT },
  ]),
  answer("accept", ["greta-lind", "tova-fenwick"]),
  answer("ignore", ["greta-lind", "tova-fenwick"]),
  inDialog(answer("withdraw", ["farid-haddad", "tova-hallam"])),
  toggle("save", 1, 9),
  toggle("unsave", 4, 12),
  inDialog(
    write("apply", [jobId(1), jobId(9)], (to) => [
      ["jobs", "apply", to],
      {
        kind: "application",
        to,
        answers: { ...PREFILLED, ...ORDINARY_ANSWERS },
        cv: "Sam-Okafor-CV.pdf",
        follow: false,
      },
    ]),
  ),
  edit("headline"),
  edit("about"),
  write("comment", [TEXT, "And on Friday?"], (text) => [
    ["posts", "comment", postUrl(101), text],
    { kind: "comment", to: postId(101), text },
  ]),
  inDialog(
    write("publish", [TEXT, "And on Friday?"], (text) => [
      ["posts", "publish", text],
      { kind: "post", to: "Anyone", text },
    ]),
  ),

  read("whoami", "whoami"),
  read("profile", "profile", "ana-ribeiro"),
  read("full-profile", "profile", "odile-calloway"),
  read("people", "search", "engineer", "--max", "12"),
  read(
    "people-by-name",
    "search",
    "--school",
    "Larkfield College",
    "--location",
    "Berlin",
    "--start",
    "2",
    "--max",
    "3",
  ),
  read("contacts", "contacts", "recent", "--max", "12"),
  read("job-search", "search", "engineer", "--type", "jobs", "--max", "12"),
  read("job", "jobs", "show", jobId(4)),
  read("closed-job", "jobs", "show", jobId(3)),
  read("saved-jobs", "jobs", "saved"),
  read("applied-jobs", "jobs", "applied"),
  read("company", "company", "orchard-and-vale"),
  read("inbox", "inbox", "--max", "5"),
  read("inbox-search", "inbox", "Raman"),
  read("thread", "thread", threadUrl("ben-castellan")),
  read("received", "invitations", "list"),
  read("sent", "invitations", "list", "--sent"),
  read("posts", "posts", "list", "dev-raman", "--max", "7"),
  read("post-search", "posts", "search", "note", "--sort", "newest", "--max", "7"),
  read("post", "posts", "show", postUrl(101)),
];
