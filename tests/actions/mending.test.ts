import fc from "fast-check";
import { expect, test } from "vitest";
import { type Action, isOpen, moveTo } from "../../src/actions/action.ts";
import type { Entries } from "../../src/actions/book.ts";
import { replace } from "../../src/actions/mending/replace.ts";
import { STATUSES } from "../../src/actions/statuses.ts";
import { AppError } from "../../src/errors.ts";

const draft = (id: number) => ({ id: String(id), status: "PENDING", intent: { verb: "message" } }) as Action;
const canGoOut = (action: Action) =>
  isOpen(action) || ["EXECUTING", "COMPLETED", "OUTCOME_UNKNOWN"].includes(action.status);

test("under any moves and replacements, at most one version of a draft can go out", () => {
  const attempt = fc.tuple(fc.nat(3), fc.constantFrom(...STATUSES, "CONFIRMED", "EXECUTING", "replace", "replace"));
  let mostVersions = 0;
  fc.assert(
    fc.property(fc.array(attempt, { maxLength: 40, size: "max" }), (attempts) => {
      const actions = [draft(0)];
      const get = (id: string) => actions[Number(id)]!;
      const entries: Entries = { key: "", actions, get, editable: (action) => action, move: moveTo, note: () => {} };
      for (const [back, what] of attempts) {
        const [target, next] = [actions.at(-1 - back) ?? get("0"), draft(actions.length)];
        try {
          if (what === "replace") {
            replace(entries, target.id, next);
            actions.push(next);
          } else moveTo(target, what);
        } catch (error) {
          if (!(error instanceof AppError)) throw error;
        }
        expect(actions.slice(0, -1).filter(canGoOut)).toEqual([]);
      }
      expect(actions.slice(0, -1).map(({ nextId }) => nextId)).toEqual(actions.slice(1).map(({ id }) => id));
      mostVersions = Math.max(mostVersions, actions.length);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(mostVersions).toBeGreaterThan(3);
});
