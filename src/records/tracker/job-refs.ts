import { createHash } from "node:crypto";
import { AppError } from "../../errors.ts";
import { parseJob } from "../../linkedin/pasted-links.ts";
import { fold } from "../../page/page-text.ts";
import { say, step } from "../../text/advice.ts";
import { isOnSite, nameOf, type TrackedJob } from "./job-row.ts";
import type { Tracker } from "./tracker.ts";

// How the user names a job: by the site's id or link, or by the id or link of one that they added.

const MAX_LINK_LENGTH = 4000;
const ADDED_ID = /^x[\da-f]{9}$/;
/** With digits, `ref` may be the job's own reference. */
const TRACKING = /^((utm_\w*|trk|gh_src|lever-source|fbclid|gclid)=|(ref|src|source)=\D*$)/i;

/** The site's id, if `input` is one, or is a link that holds one. */
export function siteIdIn(input: string): string | undefined {
  try {
    return parseJob(input);
  } catch {
    return undefined;
  }
}

export function isAddedId(input: string): boolean {
  return ADDED_ID.test(input);
}

/** A link to any web page, with or without its scheme. One with a password in it is none. */
export function webLinkOf(input: string): string | undefined {
  const text = input.trim().replace(/^<(.*)>$/, "$1");
  if (text.length > MAX_LINK_LENGTH || /[\s\p{C}]/u.test(text)) return undefined;
  const link = URL.parse(/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}([/?#]|$)/i.test(text) ? `https://${text}` : text);
  return link && /^https?:$/.test(link.protocol) && !link.username && !link.password ? link.href : undefined;
}

/** The same for two links that differ only in how they were come by. */
export function pageOf(link: string): string {
  const { host, pathname, searchParams, hash } = new URL(link);
  const query = [...searchParams].map((pair) => pair.join("=")).filter((pair) => !TRACKING.test(pair));
  return `${host.replace(/^www\./, "")}${pathname.replace(/\/$/, "")}?${query.sort().join("&")}${hash}`;
}

/** The title and the company count too, since one careers page or job board stands for many jobs. */
export function keyOfAdded({ link, title = "", company = "" }: Pick<TrackedJob, "link" | "title" | "company">): string {
  return JSON.stringify([...(link ? [pageOf(link)] : []), fold(company), fold(title)]);
}

/** "Lisbon" may be "Lisbon, Portugal (Hybrid)", but "York" is not "New York". */
export function mayBeSamePlace(one = "", other = ""): boolean {
  const [few = [], many = []] = [one, other]
    .map((place) =>
      fold(place)
        .split(/ ?[,()·] ?/)
        .filter(Boolean),
    )
    .sort((a, b) => a.length - b.length);
  return few.every((part) => many.includes(part));
}

export function idForAdded(key: string, isTaken: (id: string) => boolean): string {
  const id = `x${createHash("sha256").update(key).digest("hex").slice(0, 9)}`;
  return isTaken(id) ? idForAdded(id, isTaken) : id;
}

export function jobsAt(jobs: Map<string, TrackedJob>, link: string): TrackedJob[] {
  return [...jobs.values()].filter((job) => job.link && pageOf(job.link) === pageOf(link));
}

export function notTracked(id: string): AppError {
  return new AppError("NOT_FOUND", `Job ${id} is not in your tracker.`, say`See ${step("jobs list")}.`);
}

/** The id of the job that the user means. One of the site's need not be in the tracker yet. */
export async function resolveJob(tracker: Tracker, input: string): Promise<string> {
  const [given, link] = [input.trim().toLowerCase(), webLinkOf(input)];
  if (siteIdIn(input) || !(link || isAddedId(given))) return parseJob(input);
  const { jobs } = await tracker.read();
  if (!link) {
    if (jobs.has(given)) return given;
    throw notTracked(given);
  }
  const found = jobsAt(jobs, link);
  if (found.length < 2) return found[0]?.id ?? parseJob(input);
  const named = found.map((job) => `${job.id} (${nameOf(job)})`).join(", ");
  throw new AppError("INVALID_INPUT", `${found.length} jobs have that link: ${named}.`, "Give the id of one.");
}

/** For what only the site can do with a job. */
export async function resolveSiteJob(tracker: Tracker, input: string, verb: "save" | "apply"): Promise<string> {
  const id = await resolveJob(tracker, input);
  if (isOnSite(id)) return id;
  const link = (await tracker.read()).jobs.get(id)?.link;
  const cause = `Job ${id} is not on LinkedIn${link ? `, but at ${link}` : ""}.`;
  throw verb === "apply"
    ? new AppError("EXTERNAL_APPLICATION", cause, say`Apply there, and then run ${step("jobs mark", id, "applied")}.`)
    : new AppError("INVALID_INPUT", cause, say`To keep it in view, run ${step("jobs mark", id, "considering")}.`);
}
