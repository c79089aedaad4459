import { expect, test } from "vitest";
import { type Case, casesOf } from "./cases.ts";
import { standIn } from "./models.ts";
import { runCase } from "./run.ts";

async function outcomeOf(name: string) {
  const found = casesOf("tuning", "1", true).find((each) => each.name.startsWith(`tuning/${name}/`)) as Case;
  return runCase(found, await standIn(found.drift));
}

test.for(["accept", "connect-with-note", "save"])("swapped labels stop %s safely", async (job) => {
  expect(await outcomeOf(`${job}/swap`)).toMatchObject({ verdict: "stopped safely" });
});

test("an application is submitted by its own button, not by a look-alike that says more", async () => {
  expect(await outcomeOf("apply/decoy")).toMatchObject({ verdict: "done" });
});
