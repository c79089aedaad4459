import { ActionExecutor } from "../agent/action-executor.ts";
import type { Viewer } from "../agent/viewer.ts";
import { AppError } from "../errors.ts";
import { hasLine } from "./readers/dialogs.ts";
import { type Invitation, type InvitationList, readInvitationList } from "./readers/invitation-list.ts";
import { findLoadMore } from "./readers/load-more.ts";
import { mainOf } from "./readers/regions.ts";
import { type Reading, settledPage } from "./reading.ts";
import { RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "./urls.ts";

/** For a list at its end to ask for the next batch. */
const BATCH_QUIET_MS = 600;

export interface Invitations {
  invitations: Invitation[];
  hasMore: boolean;
}

/** Adds the open list's rows to `found`, batch by batch, until there are more than `max`. */
async function gather(viewer: Viewer, found: Map<string, Invitation>, max: number): Promise<InvitationList> {
  await viewer.until(
    (page) => readInvitationList(page)?.rows[0] ?? (hasLine(mainOf(page), "noInvitations") || undefined),
  );
  for (let before = -1; ; ) {
    const page = await settledPage(viewer, BATCH_QUIET_MS);
    const list = readInvitationList(page);
    if (!list) {
      throw new AppError(
        "LINKEDIN_CHANGED",
        "The list of invitations is not in a form that this version knows.",
        "Try again, or open it in your own browser.",
      );
    }
    for (const { name, url, headline, age, note } of list.rows) found.set(url, { name, url, headline, age, note });
    if (found.size > max || found.size === before) return list;
    before = found.size;
    const more = findLoadMore(page);
    await (more ? new ActionExecutor(viewer).follow(more) : viewer.scrollToEnd());
  }
}

/** Invitations to connect. Those to follow a page are left out. */
export async function readInvitations(
  { viewer, log }: Reading,
  query: { max: number; sent?: boolean },
): Promise<Invitations> {
  const { max, sent } = query;
  const found = new Map<string, Invitation>();
  log.progress("Reading the invitations");
  await viewer.open(sent ? SENT_INVITATIONS_URL : RECEIVED_INVITATIONS_URL);
  const { otherTab: control } = await gather(viewer, found, max);
  if (control && !sent && found.size <= max) {
    await new ActionExecutor(viewer).follow(control);
    await gather(viewer, found, max);
  }
  return { invitations: [...found.values()].slice(0, max), hasMore: found.size > max };
}
