import { follow } from "../../page/list-clicks.ts";
import { textOf } from "../../page/page-text.ts";
import { say, step } from "../../text/advice.ts";
import { readList } from "../reading/read-list.ts";
import type { ReadContext } from "../reading/read-page.ts";
import { valueOn } from "../reading/reader.ts";
import { RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "../urls.ts";
import { type Invitation, invitationList } from "./list.ts";

export interface Invitations {
  invitations: Invitation[];
  hasMore: boolean;
}

export async function readInvitations(
  context: ReadContext,
  { max, sent }: { max: number; sent?: boolean },
): Promise<Invitations> {
  const { viewer, log } = context;
  const found = new Map<string, Invitation>();
  /** Adds the open tab's rows, and says whether it has more. */
  const readTab = async (): Promise<boolean> => {
    const { rows, hasMore, notRead } = await readList(context, invitationList, {
      isEnough: (shown) => found.size + shown.filter(({ url }) => !found.has(url)).length > max,
    });
    for (const { name, url, headline, age, note } of rows) found.set(url, { name, url, headline, age, note });
    if (notRead.includes("note"))
      log.warn([
        "The word for an invitation's age is not known, so notes may be left out.",
        say`You can add it with ${step("words import")}.`,
      ]);
    return hasMore;
  };
  log.progress("Reading the invitations");
  await viewer.open(sent ? SENT_INVITATIONS_URL : RECEIVED_INVITATIONS_URL);
  let hasMore = await readTab();
  const { otherTab, hasUnknownTab = false } = valueOn(invitationList, await viewer.look())?.extra ?? {};
  if (hasUnknownTab)
    log.warn("The page has a second tab whose words are not known. Any invitations there are left out.");
  if (otherTab && !sent && found.size <= max) {
    await follow(viewer, otherTab);
    hasMore = (await readTab()) || hasMore;
  }
  return { invitations: [...found.values()].slice(0, max), hasMore: hasMore || hasUnknownTab || found.size > max };
}

/** Counts the received invitations with one page load, so a second tab is not opened. */
export async function countInvitations(
  context: ReadContext,
  max: number,
): Promise<{ count: number; hasMore: boolean }> {
  context.log.progress("Reading the invitations");
  await context.viewer.open(RECEIVED_INVITATIONS_URL);
  const { rows, hasMore, last } = await readList(context, invitationList, { isEnough: ({ length }) => length > max });
  const { otherTab, hasUnknownTab = false } = last?.extra ?? {};
  const hasOthers = otherTab !== undefined && !/\b0\b/.test(textOf(otherTab));
  return { count: rows.length, hasMore: hasMore || hasUnknownTab || hasOthers };
}
