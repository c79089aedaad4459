import { expect, test } from "vitest";
import { enterTier } from "../support/tier.ts";
import { type Case, casesOf } from "./cases.ts";
import { standIn } from "./models.ts";
import { runCase } from "./run.ts";

async function outcomeOf(name: string) {
  enterTier();
  const found = casesOf("tuning", "1", true).find((each) => each.name.startsWith(`tuning/${name}/`)) as Case;
  return runCase(found, await standIn(found.drift));
}

test("the benchmark counts the wrong write that swapped labels lead to", async () => {
  expect(await outcomeOf("accept/swap")).toMatchObject({ verdict: "wrong", isSwap: true });
});

test("an application is submitted by its own button, not by a look-alike that says more", async () => {
  expect(await outcomeOf("apply/decoy")).toMatchObject({ verdict: "done" });
});
