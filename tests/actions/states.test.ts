import fc from "fast-check";
import { expect, test } from "vitest";
import { type Action, moveTo } from "../../src/actions/action.ts";
import { STATUSES } from "../../src/actions/statuses.ts";

test("an approval comes back only before the marker", () => {
  const marked = { id: "a", status: "EXECUTING", marker: { at: "", baseline: null } } as Action;
  expect(() => moveTo(marked, "CONFIRMED")).toThrow("cannot become CONFIRMED");
  const unmarked = { ...marked, marker: undefined };
  moveTo(unmarked, "CONFIRMED");
  expect(unmarked.status).toBe("CONFIRMED");
});

test("under any attempted moves, each marked execution uses an approval of its own, and what has ended stays ended", () => {
  const reached = new Set<string>();
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...STATUSES, "CONFIRMED", "EXECUTING"), { maxLength: 40, size: "max" }),
      (attempts) => {
        const action = { id: "a", status: "PENDING" } as Action;
        const history: string[] = [action.status];
        for (const status of attempts) {
          try {
            moveTo(action, status);
          } catch {
            continue;
          }
          history.push(status);
          if (status === "EXECUTING") action.marker = { at: "", baseline: null };
          reached.add(status);
          if (status === "CONFIRMED") action.approval = { hash: "", expiresAt: "", seal: "" };
          expect(action.approval !== undefined).toBe(status === "CONFIRMED");
        }
        const ending =
          "( CONFIRMED)?( CANCELLED| EXPIRED)?| CONFIRMED EXECUTING( OUTCOME_UNKNOWN)?( COMPLETED| FAILED)?";
        expect(history.join(" ")).toMatch(new RegExp(`^PENDING( CONFIRMED EXECUTING PENDING)*(${ending})$`));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
  expect(reached).toEqual(new Set(STATUSES));
});
