import type { PlannerMode } from "../agent/planner.ts";
import type { Party } from "../agent/task.ts";
import { AppError } from "../errors.ts";
import { threadByModel } from "../linkedin/by-model/conversations.ts";
import { type Profile, readProfile } from "../linkedin/reads/profile.ts";
import { findThreads, readThread, type Thread, type ThreadSearch } from "../linkedin/reads/threads.ts";
import { threadIdOf } from "../linkedin/urls.ts";
import { noteConnected, noteReplies } from "./followups.ts";
import type { Reader } from "./records.ts";

// Reading people and conversations from the site, and noting the answers that show there.

export async function showProfile(services: Reader, url: string, brief: boolean, mode: PlannerMode): Promise<Profile> {
  const profile = await services.read(mode, (reading) => readProfile(reading, url, brief));
  if (profile.connectionState === "connected") await noteConnected(services.book, profile.url);
  return profile;
}

/** Several threads with a person come back unread, with an error that asks which one is meant. */
export interface FoundThread extends Partial<ThreadSearch> {
  thread?: Thread;
  error?: AppError;
}

/** Reads the thread at `url`, or the only one with the person at `url`. */
export async function showThread(services: Reader, url: string, mode: PlannerMode = "recipe"): Promise<FoundThread> {
  const found = await services.read(mode, async (reading): Promise<FoundThread> => {
    const { viewer, log } = reading;
    const read = (link: string, account?: Party): Promise<Thread> =>
      mode === "model" ? threadByModel(reading, link, account) : readThread(viewer, link, account);
    if (threadIdOf(url)) return { thread: await read(url) };
    log.progress("Looking through your conversations");
    const { account, ...search } = await findThreads(viewer, url);
    const [only, other] = search.threads;
    if (only && !other) return { ...search, thread: await read(only.url, account) };
    const scope = search.complete ? "" : " among those that were looked at";
    const error = only
      ? new AppError(
          "NEEDS_INPUT",
          `There are ${search.threads.length} conversations with them.`,
          "Give the link of the one that you mean.",
        )
      : new AppError(
          "NOT_FOUND",
          `There is no conversation with them${scope}.`,
          "Give its link, or start one with `linkedin message`.",
        );
    return { ...search, error };
  });
  // Who has answered is never the model's to say.
  if (found.thread && mode !== "model") await noteReplies(services.book, found.thread);
  return found;
}
