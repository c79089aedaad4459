import { ActionExecutor } from "../agent/action-executor.ts";
import { type Gathered, gather } from "../agent/gather.ts";
import type { Viewer } from "../agent/viewer.ts";
import { AppError } from "../errors.ts";
import { hasLine } from "./readers/dialogs.ts";
import { type Invitation, readInvitationList } from "./readers/invitation-list.ts";
import { findLoadMore } from "./readers/load-more.ts";
import { mainOf } from "./readers/regions.ts";
import type { Reading } from "./reading.ts";
import { RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "./urls.ts";

export interface Invitations {
  invitations: Invitation[];
  hasMore: boolean;
}

/** Adds the open list's rows to `found`, until there are more than `max`, and those that made no sense to `unread`. */
async function readList(
  viewer: Viewer,
  found: Map<string, Invitation>,
  unread: Set<string>,
  max: number,
): Promise<Gathered<Invitation>> {
  await viewer.until(
    (page) => readInvitationList(page)?.rows[0] ?? (hasLine(mainOf(page), "noInvitations") || undefined),
  );
  const list = await gather<Invitation>(viewer, {
    read(page) {
      const shown = readInvitationList(page);
      for (const url of shown?.unread ?? []) unread.add(url);
      return shown && { rows: shown.rows, more: findLoadMore(page) };
    },
    key: ({ url }) => url,
    isEnough: (rows) => found.size + rows.filter(({ url }) => !found.has(url)).length > max,
  });
  for (const { name, url, headline, age, note } of list.rows) found.set(url, { name, url, headline, age, note });
  if (list.ending !== "lost" || list.rows.length > 0) return list;
  throw new AppError(
    "LINKEDIN_CHANGED",
    "The list of invitations is not in a form that this version knows.",
    "Try again, or open it in your own browser.",
  );
}

/** Invitations to connect. Those to follow a page are left out. */
export async function readInvitations(
  { viewer, log }: Reading,
  query: { max: number; sent?: boolean },
): Promise<Invitations> {
  const { max, sent } = query;
  const found = new Map<string, Invitation>();
  const unread = new Set<string>();
  log.progress("Reading the invitations");
  await viewer.open(sent ? SENT_INVITATIONS_URL : RECEIVED_INVITATIONS_URL);
  const lists = [await readList(viewer, found, unread, max)];
  const control = readInvitationList(await viewer.look())?.otherTab;
  if (control && !sent && found.size <= max) {
    await new ActionExecutor(viewer).follow(control);
    lists.push(await readList(viewer, found, unread, max));
  }
  const missed = [...unread].filter((url) => !found.has(url));
  if (missed.length > 0) log.warn(`Some rows could not be read, and are left out: ${missed.join(" ")}`);
  const hasMore = missed.length > 0 || lists.some(({ ending }) => ending !== "end");
  return { invitations: [...found.values()].slice(0, max), hasMore };
}
