import type { PlannerMode } from "../agent/planner.ts";
import type { Party } from "../agent/task.ts";
import { AppError } from "../errors.ts";
import { threadByModel } from "../linkedin/messaging/by-model.ts";
import { cannotTell, openMarked } from "../linkedin/messaging/marked-thread.ts";
import { type InboxQuery, readInbox } from "../linkedin/messaging/read-inbox.ts";
import { findThreads, readThread, type Thread, type ThreadSearch } from "../linkedin/messaging/read-thread.ts";
import { hasTwin } from "../linkedin/messaging/row-marks.ts";
import { isRef } from "../linkedin/pasted-links.ts";
import { readAccount } from "../linkedin/profile/read-profile.ts";
import type { ReadContext } from "../linkedin/reading/read-page.ts";
import { threadIdOf } from "../linkedin/urls.ts";
import { noteReplies } from "../records/people/followups.ts";
import { isOld, type ListedInbox, noteRows, rowOfRef } from "../records/people/inbox-refs.ts";
import type { KnownPerson, LinkBook } from "../records/people/links.ts";
import type { RecordsWithSite } from "../records/records.ts";
import { say, step } from "../text/advice.ts";

// Finding a conversation by its link, its ref or its person, and remembering where it was.

/** Several threads with a person come back unread, with an error that asks which one is meant. */
export interface FoundThread extends Partial<ThreadSearch> {
  thread?: Thread;
  /** Set where the link was known from an earlier search, so that the inbox was not looked through. */
  remembered?: true;
  error?: AppError;
}

export async function listInbox(
  { read, links }: RecordsWithSite,
  query: InboxQuery,
  mode: PlannerMode,
): Promise<ListedInbox> {
  const text = query.text?.trim() || undefined;
  if (text && text.length > 500)
    throw new AppError(
      "INVALID_INPUT",
      "The text to search for must have at most 500 characters.",
      "Give a name or a few words.",
    );
  return noteRows(links, await read(mode, (context) => readInbox(context, { ...query, text })));
}

/** Refuses a ref before any browser starts, or gives its link if that is known. */
async function knownLinkOf(links: LinkBook, ref: string): Promise<string | undefined> {
  const { url, mark } = await rowOfRef(links, ref);
  if (!url && hasTwin(mark)) throw cannotTell(ref, "namesakes");
  return url;
}

async function openRef(context: ReadContext, links: LinkBook, ref: string): Promise<[url: string, account: Party]> {
  const [row, account] = [await rowOfRef(links, ref), await readAccount(context.viewer)];
  context.log.progress(`Opening ${ref}`);
  const url = await openMarked(context, account, { ref, mark: row.mark, isOld: isOld(row) });
  await links.update(({ rows }) => Object.assign(rows.find(({ number }) => number === row.number) ?? {}, { url }));
  return [url, account];
}

async function knownPerson(links: LinkBook, url: string): Promise<KnownPerson | undefined> {
  return (await links.read()).people.find(({ person }) => person.aliases.includes(url));
}

async function searchFor(context: ReadContext, links: LinkBook, url: string): Promise<[ThreadSearch, KnownPerson]> {
  context.log.progress("Looking through your conversations");
  const { account, person, namedRows, ...search } = await findThreads(context, url);
  const kept = ({ name, url: link, aliases }: Party): Party => ({ name, url: link, aliases });
  const threads = search.threads.map(({ url: link, participants, participantsComplete }) => ({
    url: link,
    isGroup: participants.length > 1 || !participantsComplete,
  }));
  const known = { person: kept(person), account: kept(account), threads, namedRows, complete: search.complete };
  await links.update((data) => {
    const others = data.people.filter((other) => !other.person.aliases.some((alias) => person.aliases.includes(alias)));
    data.people = threads.length > 0 ? [...others, known] : others;
  });
  return [search, known];
}

function noneFound(complete: boolean, what = "conversation with them"): AppError {
  return new AppError(
    "NOT_FOUND",
    `There is no ${what}${complete ? "" : " among those that were looked at"}.`,
    say`Give its link or its ref from ${step("inbox")}, or start one with ${step("message")}.`,
  );
}

/** A remembered link counts only while its header has the person. Another account's site would not show that. */
async function readRemembered(
  { viewer }: ReadContext,
  known: KnownPerson | undefined,
): Promise<FoundThread | undefined> {
  const [only, other] = known?.threads ?? [];
  if (!known || !only || other) return undefined;
  try {
    const thread = await readThread(viewer, only.url, known.account);
    const { url, participants, participantsComplete } = thread;
    if (!participants.some((one) => one.url && known.person.aliases.includes(one.url))) return undefined;
    return {
      threads: [{ url, participants, participantsComplete }],
      complete: known.complete,
      remembered: true,
      thread,
    };
  } catch (error) {
    if (error instanceof AppError && error.code === "NOT_FOUND") return undefined;
    throw error;
  }
}

/** Reads the thread that `target` is the link or the ref of, or the only one with the person whose link it is. */
export async function showThread(
  { read, links, book }: RecordsWithSite,
  target: string,
  { mode, refresh }: { mode: PlannerMode; refresh?: boolean },
): Promise<FoundThread> {
  const link = isRef(target) ? await knownLinkOf(links, target) : threadIdOf(target) && target;
  const found = await read(mode, async (context): Promise<FoundThread> => {
    const readAt = (url: string, account?: Party): Promise<Thread> =>
      mode === "model" ? threadByModel(context, url, account) : readThread(context.viewer, url, account);
    if (link) return { thread: await readAt(link) };
    if (isRef(target)) return { thread: await readAt(...(await openRef(context, links, target))) };
    const remembered =
      !refresh && mode !== "model" && (await readRemembered(context, await knownPerson(links, target)));
    if (remembered) return remembered;
    const [search, { account }] = await searchFor(context, links, target);
    const [only, other] = search.threads;
    if (only && !other) return { ...search, thread: await readAt(only.url, account) };
    const several = `There are ${search.threads.length} conversations with them.`;
    return {
      ...search,
      error: only
        ? new AppError("NEEDS_INPUT", several, "Give the link of the one that you mean.")
        : noneFound(search.complete),
    };
  });
  // Who has answered is never the model's to say.
  if (found.thread && mode !== "model") await noteReplies(book, found.thread);
  return found;
}

/** The link of the conversation that a reply to `target` goes to. A reply to a person never goes to a group. */
export async function threadToReplyIn({ read, links }: RecordsWithSite, target: string): Promise<string> {
  if (threadIdOf(target)) return target;
  if (isRef(target))
    return (
      (await knownLinkOf(links, target)) ?? (await read("recipe", (context) => openRef(context, links, target)))[0]
    );
  const ownOf = (known: KnownPerson | undefined): string[] =>
    known?.threads.flatMap(({ url, isGroup }) => (isGroup ? [] : url)) ?? [];
  const remembered = await knownPerson(links, target);
  const known =
    remembered && ownOf(remembered).length === 1
      ? remembered
      : (await read("recipe", (context) => searchFor(context, links, target)))[1];
  const [only, ...others] = ownOf(known);
  if (!only) throw noneFound(known.complete, "conversation with them alone");
  if (others.length === 0) return only;
  throw new AppError(
    "NEEDS_INPUT",
    `There are ${others.length + 1} conversations with ${known.person.name}.`,
    say`Give a ref from ${step("inbox")}, or one of their links: ${[only, ...others].join(" ")}`,
  );
}
