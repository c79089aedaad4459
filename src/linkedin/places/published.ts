import type { Party, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { linesOf } from "../../page/page-text.ts";
import { isEditor } from "../../page/snapshot.ts";
import type { Author } from "../readers/authored-text.ts";
import { newNotices } from "../readers/dialogs.ts";
import { isSameName, memberIdOf } from "../readers/names.ts";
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

export function postingRefusal({ page, first }: Seen): AppError | undefined {
  const lines = newNotices(page, first).flatMap((notice) => linesOf(notice, isEditor));
  const notice = lines.find(({ text }) => says("postFailed", text));
  if (!notice) return undefined;
  return new AppError("SITE_REFUSED", `The site says: "${notice.text}" Nothing was published.`, "Try again later.");
}
