import { extractRows, textsOf } from "../../agent/extraction/index.ts";
import type { Model } from "../../model/types.ts";
import { type Ending, gather } from "../../page/gather.ts";
import { follow } from "../../page/list-clicks.ts";
import { closest, controlsIn, type Snapshot } from "../../page/snapshot.ts";
import { hasLine } from "../reading/dialogs.ts";
import { findLoadMore } from "../reading/load-more.ts";
import { linesForModel, personAt, profilePath } from "../reading/page-lines.ts";
import { askModel, notUnderstood, type ReadContext, scrollThrough } from "../reading/read-page.ts";
import { isAside, mainOf } from "../reading/regions.ts";
import { RECEIVED_INVITATIONS_URL, SENT_INVITATIONS_URL } from "../urls.ts";
import { isLabelled } from "../vocabulary/index.ts";
import { type Invitation, readInvitationList } from "./list.ts";

export interface Invitations {
  invitations: Invitation[];
  hasMore: boolean;
}

async function rowsByModel(model: Model, page: Snapshot): Promise<{ rows: Invitation[]; isWhole: boolean }> {
  const { rows, isWhole } = await extractRows(model, linesForModel(page, profilePath), {
    description:
      "the people in this list of invitations to connect, without suggestions, mutual connections, and invitations to follow a page. `age` says when it was sent; `note` is the message that came with it",
    fields: { name: "line", headline: "line", age: "line", note: "text" },
  });
  const people = rows.flatMap((row) => {
    const person = personAt(row.name);
    return person ? [{ ...textsOf(row), ...person }] : [];
  });
  return { rows: people, isWhole: isWhole && people.length === rows.length };
}

/** An Accept or a Withdraw outside any list item shows that there are rows, in a form that no reader knows. */
function hasUnknownRows(page: Snapshot): boolean {
  return controlsIn(mainOf(page)).some(
    (control) =>
      (isLabelled("accept", control) || isLabelled("withdraw", control)) &&
      !closest(control, (node) => node.role === "listitem" || isAside(node)),
  );
}

/** Adds the open list's rows to `found`, until there are more than `max`, and those that made no sense to `unread`. */
async function readList(
  context: ReadContext,
  found: Map<string, Invitation>,
  unread: Set<string>,
  max: number,
): Promise<Ending> {
  const { viewer, log, mode } = context;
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
  const isUnknown = list.rows.length === 0 && (list.ending === "lost" || hasUnknownRows(list.page));
  const pointed =
    isUnknown || (mode === "model" && list.rows.length > 0)
      ? await askModel(context, async (model) => rowsByModel(model, (await scrollThrough(viewer)).page))
      : undefined;
  const { rows } = pointed ?? list;
  if ((isUnknown || pointed) && rows.length === 0) throw notUnderstood(context, "The list of invitations");
  for (const { name, url, headline, age, note } of rows) found.set(url, { name, url, headline, age, note });
  if (!pointed || (!isUnknown && pointed.isWhole && rows.length >= list.rows.length)) return list.ending;
  log.warn("The model read this list, and cannot tell whether the site has more.");
  return "lost";
}

/** Invitations to connect. Those to follow a page are left out. */
export async function readInvitations(
  context: ReadContext,
  query: { max: number; sent?: boolean },
): Promise<Invitations> {
  const { viewer, log } = context;
  const { max, sent } = query;
  const found = new Map<string, Invitation>();
  const unread = new Set<string>();
  log.progress("Reading the invitations");
  await viewer.open(sent ? SENT_INVITATIONS_URL : RECEIVED_INVITATIONS_URL);
  const endings = [await readList(context, found, unread, max)];
  const { otherTab: control, hasUnknownTab = false } = readInvitationList(await viewer.look()) ?? {};
  const lacksTab = hasUnknownTab && !sent;
  if (lacksTab) log.warn("The page has a second tab whose words are not known. Any invitations there are left out.");
  if (control && !sent && found.size <= max) {
    await follow(viewer, control);
    endings.push(await readList(context, found, unread, max));
  }
  const missed = [...unread].filter((url) => !found.has(url));
  if (missed.length > 0) log.warn(`Some rows could not be read, and are left out: ${missed.join(" ")}`);
  const hasMore = missed.length > 0 || lacksTab || endings.some((ending) => ending !== "end");
  return { invitations: [...found.values()].slice(0, max), hasMore };
}
