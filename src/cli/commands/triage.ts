import { drawJobCard } from "../../display/job-card.ts";
import { Layout } from "../../display/layout.ts";
import { AppError } from "../../errors.ts";
import { type Contact, contactsAt } from "../../records/people/contacts.ts";
import type { Home } from "../../records/records.ts";
import { isHidden } from "../../records/tracker/hiding.ts";
import { isOnSite, nameOf, type TrackedJob } from "../../records/tracker/job-row.ts";
import { repostOf } from "../../records/tracker/reposts.ts";
import { decide, hideCompany, type Undo, undecidedJobs } from "../../records/tracker/triage.ts";
import { counted } from "../../text/phrases.ts";
import type { Invocation } from "../invocation.ts";
import { Keyboard } from "../keys.ts";
import { type Report, saying } from "../report.ts";

const KEYS = ["c consider", "p pass", "h hide company", "s skip", "d description", "u undo", "q quit"];
const QUIT_KEYS = ["q", "escape", "ctrl-d"];
const OUTCOMES = { c: "considering", p: "passed", h: "hidden", s: "skipped" } as const;

interface Decision {
  outcome: (typeof OUTCOMES)[keyof typeof OUTCOMES];
  /** The jobs that it took off the queue. */
  jobs: TrackedJob[];
  said: string;
  undo?: Undo;
}

/** One sitting. Each decision is stored at once, so that nothing is lost however it ends. */
class Triage {
  private readonly invocation: Invocation;
  private readonly home: Home;
  private readonly known: { jobs: TrackedJob[]; contacts: Contact[] };
  private readonly undecided: TrackedJob[];
  private readonly decisions: Decision[] = [];
  private readonly keyboard: Keyboard;

  constructor(invocation: Invocation, home: Home, undecided: TrackedJob[], known: Triage["known"]) {
    this.invocation = invocation;
    this.home = home;
    this.undecided = undecided;
    this.known = known;
    this.keyboard = new Keyboard(invocation.signal);
  }

  private get queue(): TrackedJob[] {
    const done = new Set(this.decisions.flatMap(({ jobs }) => jobs));
    return this.undecided.filter((job) => !done.has(job));
  }

  private write(draw: (layout: Layout) => string): void {
    this.invocation.terminal.write(draw(new Layout(process.stderr)));
  }

  private say(text: string): void {
    this.write((layout) => layout.sentence(text));
  }

  private showKeys(): void {
    this.write(({ colours }) => `\n${KEYS.map((key) => colours.cyan(key.charAt(0)) + key.slice(1)).join("  ")}`);
  }

  private showCard(job: TrackedJob): void {
    const { queue, undecided, known } = this;
    const place = `${undecided.length - queue.length + 1} of ${undecided.length}`;
    const about = { place, contacts: contactsAt(known.contacts, job.company), repostOf: repostOf(job, known.jobs) };
    this.write((layout) => `\n${drawJobCard(job, about, layout)}`);
  }

  private showNext(): void {
    const [job] = this.queue;
    if (!job) return this.say("That was the last one. Press u to undo, or Enter to finish.");
    this.showCard(job);
    this.showKeys();
  }

  private async decide(job: TrackedJob, outcome: Decision["outcome"]): Promise<Decision> {
    const { tracker } = this.home;
    if (outcome === "skipped") return { outcome, jobs: [job], said: `Skipped ${nameOf(job)}` };
    if (outcome !== "hidden") {
      const undo = await decide(tracker, job.id, outcome === "passed" ? "rejected" : outcome);
      return { outcome, jobs: [job], undo, said: `${outcome === "passed" ? "Passed" : "Considering"} ${nameOf(job)}` };
    }
    const { company } = job;
    if (!company) throw new AppError("INVALID_INPUT", "This job's company is not known.", "Press p to pass the job.");
    const jobs = this.queue.filter((other) => isHidden(other, { companies: [company], titleWords: [] }));
    const undo = await hideCompany(tracker, company);
    return { outcome, jobs, undo, said: `Hid ${company}, with ${counted(jobs.length, "job")} here` };
  }

  private async undo(): Promise<void> {
    const last = this.decisions.at(-1);
    if (!last) return this.say("There is nothing to undo.");
    await last.undo?.();
    this.decisions.pop();
    this.say(`Undone: ${last.said}.`);
    this.showNext();
  }

  /** The page is loaded only where no description is kept. Meanwhile Ctrl-C and questions work as in any command. */
  private async describe(job: TrackedJob): Promise<void> {
    if (!job.description && isOnSite(job.id)) {
      this.keyboard.close();
      try {
        const { showJob } = await import("../../workflows/find-jobs.ts");
        const { closed, applied } = await showJob(await this.invocation.openApp(), job.id, "auto");
        Object.assign(job, (await this.home.tracker.read()).jobs.get(job.id));
        this.showCard(job);
        if (closed || applied) this.say(applied ? "You have applied to this job." : "This job is closed.");
      } finally {
        this.keyboard.open();
      }
    }
    this.write((layout) => `\n${layout.paragraphs(job.description?.text ?? "No description was found.").join("\n")}`);
    this.showKeys();
  }

  private async answer(key: string, job: TrackedJob | undefined): Promise<void> {
    const outcome = Object.entries(OUTCOMES).find(([letter]) => letter === key)?.[1];
    if (key === "u") return this.undo();
    if (!job) return;
    if (key === "d") return this.describe(job);
    if (!outcome) return;
    const decision = await this.decide(job, outcome);
    this.decisions.push(decision);
    this.write((layout) => layout.colours.green(layout.sentence(`${decision.said}.`)));
    this.showNext();
  }

  /** Gives the error that ended it, if the user did not. */
  private async ask(): Promise<AppError | undefined> {
    for (;;) {
      const [key, [job]] = [await this.keyboard.next(), this.queue];
      if (key === "ctrl-c")
        return new AppError("INTERRUPTED", "Interrupted. Your decisions are kept.", "Run it again to go on.");
      if (QUIT_KEYS.includes(key) || (!job && ["return", "enter"].includes(key))) return undefined;
      try {
        await this.answer(key, job);
      } catch (error) {
        if (this.invocation.signal.aborted) continue;
        if (!(error instanceof AppError)) throw error;
        this.write((layout) => layout.colours.yellow(layout.sentence(`${error.message} ${error.hint}`)));
        this.showKeys();
      }
    }
  }

  async run(): Promise<Report> {
    this.keyboard.open();
    try {
      this.showNext();
      const error = await this.ask();
      const counts = Object.values(OUTCOMES).map((outcome) => {
        const jobs = this.decisions.flatMap((decision) => (decision.outcome === outcome ? decision.jobs : []));
        return `${jobs.length} ${outcome}`;
      });
      const isConsidering = this.decisions.some(({ outcome }) => outcome === "considering");
      const next = isConsidering ? " See `linkedin jobs list --status considering`." : "";
      return { ...saying({}, `${counts.join(", ")}, ${this.queue.length} left.${next}`), error };
    } finally {
      this.keyboard.close();
    }
  }
}

export async function triage(invocation: Invocation): Promise<Report> {
  if (invocation.json || !invocation.canAsk())
    throw new AppError(
      "TERMINAL_REQUIRED",
      "`linkedin jobs triage` asks about each job, so it needs a terminal, and no --json.",
      "In a script, use `linkedin jobs list --status discovered`, and `linkedin jobs mark` with several jobs.",
    );
  const home = await invocation.openHome();
  const rows = await home.tracker.read();
  const undecided = undecidedJobs(rows);
  if (undecided.length === 0)
    return saying({}, "No job waits for a decision. Find some with `linkedin today` or `linkedin jobs search`.");
  return new Triage(invocation, home, undecided, {
    jobs: [...rows.jobs.values()],
    contacts: await home.contacts.list(),
  }).run();
}
