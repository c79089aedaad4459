import type { Party, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { linesOf } from "../../page/page-text.ts";
import { isEditor } from "../../page/snapshot.ts";
import { isSameName, memberIdOf } from "../people/names.ts";
import type { Author } from "../reading/authored-text.ts";
import { newNotices } from "../reading/dialogs.ts";
import { isMemberId, profileLink } from "../urls.ts";
import { says } from "../vocabulary/index.ts";

// What a comment and a post have in common once they are sent.

/** A name decides only where the page's link cannot: there is none, or it is a member id and the account's is not known. */
export function isAccount({ name, url }: Author, account: Party): boolean {
  const isUndecided = !url || (isMemberId(profileLink(url)?.key ?? "") && !memberIdOf(account));
  return isUndecided ? isSameName(name, account.name) : account.aliases.includes(url);
}

/** Keys for the copies of one text. Those that the page gives no id are counted, so that one more is a new key. */
export function keysOf(ids: (string | undefined)[]): string[] {
  return ids.map((id, at) => id?.replaceAll(" ", "") ?? `#${at + 1}`);
}

/** What was there before a comment or a post, which is stored as its baseline. */
export interface Before {
  keys: string[];
  /** Set if there may have been more than was in sight: when that was, and how many the site said that there were. */
  unseen?: { at: number; count: number };
}

export function toBaseline({ keys, unseen }: Before): string {
  return [...keys, ...(unseen ? [`@${unseen.at}/${unseen.count}`] : [])].join(" ");
}

export function fromBaseline(baseline: string): Before {
  const [mark = "", at, count] = /(?:^| )@(\d+)\/(\d+)$/.exec(baseline) ?? [];
  const keys = baseline.replace(mark, "").split(" ").filter(Boolean);
  return mark ? { keys, unseen: { at: Number(at), count: Number(count) } } : { keys };
}

const MINUTES_IN: [unit: RegExp, minutes: number][] = [
  [/^(s|secs?|seconds?)$/, 1 / 60],
  [/^(m|mins?|minutes?)$/, 1],
  [/^(h|hrs?|hours?)$/, 60],
  [/^(d|days?)$/, 1440],
  [/^(w|wks?|weeks?)$/, 7 * 1440],
  [/^(mos?|months?)$/, 28 * 1440],
  [/^(y|yrs?|years?)$/, 365 * 1440],
];

/** Whether something of this age can have been written since `at`. Nothing, if the age cannot be read. */
export function isSince(age: string | undefined, at: number): boolean | undefined {
  const [, count, unit = ""] = /^(\d+) ?([a-z]+)(?: ago)?$/.exec(age?.toLowerCase() ?? "") ?? [];
  const minutes = MINUTES_IN.find(([name]) => name.test(unit))?.[1];
  if (minutes === undefined) return /^(just )?now$/i.test(age ?? "") || undefined;
  // The site may round an age up, and may never show less than a minute.
  return Number(count) * minutes <= 1 + (2 * Math.max(0, Date.now() - at)) / 60_000;
}

export function postingRefusal({ page, first }: Seen): AppError | undefined {
  const lines = newNotices(page, first).flatMap((notice) => linesOf(notice, isEditor));
  const notice = lines.find(({ text }) => says("postFailed", text));
  if (!notice) return undefined;
  return new AppError("SITE_REFUSED", `The site says: "${notice.text}"`, "Try again later.");
}
