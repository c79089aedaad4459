import type { Action } from "../actions/action.ts";
import { cancelAction } from "../actions/decide.ts";
import type { App } from "../app.ts";
import { type Intent, parseIntent } from "../linkedin/tasks/index.ts";
import type { Records } from "../records/records.ts";
import type { Effect } from "./operation.ts";

export type Caller = "command" | "tool" | "library";

interface Shared extends Records, Pick<App, "settings" | "signal"> {
  caller: Caller;
  /** Set where the site is a practice site. */
  practiceOrigin: string | undefined;
  /** Whether the site has said stop. */
  holds: App["site"]["standing"]["holds"];
}

interface Extras {
  lookup: object;
  read: Pick<App, "read">;
  local: { cancel: (id: string) => Promise<Action> };
  prepare: Pick<App, "read"> & { intent: (...request: Parameters<typeof parseIntent>) => Promise<Intent> };
}

export type ServicesOf<E extends Effect> = Shared & Extras[E];

/** All that an operation can reach. None gets the site itself, so none can carry out a write. */
export function servicesFor<E extends Effect>(effect: E, app: App, caller: Caller): ServicesOf<E> {
  const { book, tracker, answers, contacts, searches, links, settings, signal, config, site } = app;
  const read: App["read"] = (mode, work) => app.read(mode, work);
  const extras: Extras = {
    lookup: {},
    read: { read },
    local: { cancel: (id) => cancelAction(book, id) },
    prepare: { read, intent: async (...request) => parseIntent(...request) },
  };
  const { practiceOrigin } = config;
  const holds: Shared["holds"] = () => site.standing.holds();
  return {
    book,
    tracker,
    answers,
    contacts,
    searches,
    links,
    settings,
    signal,
    caller,
    practiceOrigin,
    holds,
    ...extras[effect],
  };
}
