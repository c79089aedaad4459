import { expect, test } from "vitest";
import { ORDINARY } from "../../support/applying.ts";
import { changedSite } from "./dutch.ts";
import { kinds, LONG } from "./writes.setup.ts";

test(
  "without a model the user picks the label, and confirms it with the write",
  async () => {
    const box = await changedSite();
    const terminal = box.terminal(["jobs", "save", ORDINARY]);
    await terminal.answer(
      (await terminal.expect(/saves a job[\s\S]*?Enter for none[\s\S]*?(\d+)\) Opslaan\n/))?.[1] ?? "",
    );
    const { status, confirmations } = await terminal.approveAll();
    expect([status, confirmations, kinds(box)]).toEqual([0, 1, ["save"]]);
    expect((await box.run("words", "list")).json.words).toMatchObject([
      { term: "saveJob", source: "user", language: "nl" },
    ]);
  },
  LONG,
);
