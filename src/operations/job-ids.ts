import type { Tracker } from "../records/tracker/tracker.ts";

// From what the user calls a job to its id. The code that does it is loaded only when an operation runs.

export async function idOf(tracker: Tracker, input: string): Promise<string> {
  return (await import("../records/tracker/job-refs.ts")).resolveJob(tracker, input);
}

export async function siteIdOf(tracker: Tracker, input: string, verb: "save" | "apply"): Promise<string> {
  return (await import("../records/tracker/job-refs.ts")).resolveSiteJob(tracker, input, verb);
}
