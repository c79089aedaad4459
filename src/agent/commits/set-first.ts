import type { AppError } from "../../errors.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Seen } from "../task.ts";
import type { Commit } from "./commit.ts";

const QUIET_MS = 300;

/** A choice in a form, such as who sees a post, which must be as it was approved when the form is sent. */
export interface Setting {
  isSet(seen: Seen): boolean;
  /** The next click towards the approved choice. `done` names the clicks so far. */
  nextClick(seen: Seen, done: string[]): { control: Control; act: string } | undefined;
  notSet(): AppError;
}

/** Makes a choice, and then the write. The site may remember the choice, so the choice too waits for the permit. */
export function setFirst(setting: Setting, commit: Commit): Commit {
  return {
    ...commit,
    async run(tools) {
      const { run, input } = tools;
      const done: string[] = [];
      const look = (seen: Seen): ReturnType<Setting["nextClick"]> | "set" =>
        setting.nextClick(seen, done) ?? (setting.isSet(seen) ? "set" : undefined);
      for (let next = look(run.seen); next !== "set"; next = await run.until(look, { quietMs: QUIET_MS })) {
        if (!next || !(await input.input("click", next.control))) throw setting.notSet();
        done.push(next.act);
      }
      return commit.run({
        ...tools,
        mark: () => (setting.isSet(run.seen) ? tools.mark() : Promise.reject(setting.notSet())),
      });
    },
  };
}
