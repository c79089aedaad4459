import type { Action } from "../actions/action.ts";
import type { App } from "../app.ts";
import type { Intent, parseIntent } from "../linkedin/tasks/index.ts";
import type { Home, Records } from "../records/records.ts";
import type { Effect } from "./operation.ts";

export type Caller = "command" | "tool" | "library";

interface Shared extends Records, Pick<Home, "settings" | "signal"> {
  caller: Caller;
  /** Set where the site is a practice site. */
  practiceOrigin: string | undefined;
  /** Whether the site has said stop. */
  holds: Home["access"]["holds"];
  loads: Home["access"]["loads"];
}

interface Extras {
  lookup: object;
  read: Pick<App, "read">;
  local: { cancel: (id: string) => Promise<Action> };
  prepare: Pick<App, "read"> & { intent: (...request: Parameters<typeof parseIntent>) => Promise<Intent> };
}

export type ServicesOf<E extends Effect> = Shared & Extras[E];

/** All that an operation can reach. None gets the site itself, so none can carry out a write. */
export function servicesFor<E extends Effect>(
  effect: E,
  from: Home & (E extends "read" | "prepare" ? Pick<App, "read"> : unknown),
  caller: Caller,
): ServicesOf<E> {
  const { book, tracker, answers, contacts, searches, links, settings, signal, config, access } = from;
  const { read } = from as Home & Pick<App, "read">;
  const extras: Extras = {
    lookup: {},
    read: { read },
    local: { cancel: async (id) => (await import("../actions/decide.ts")).cancelAction(book, id) },
    prepare: {
      read,
      intent: async (...request) => (await import("../linkedin/tasks/index.ts")).parseIntent(...request),
    },
  };
  const records = { book, tracker, answers, contacts, searches, links };
  const { practiceOrigin } = config;
  const site = { practiceOrigin, holds: () => access.holds(), loads: () => access.loads() };
  return { ...records, settings, signal, caller, ...site, ...extras[effect] };
}
