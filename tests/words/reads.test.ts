import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { changedSite, withModel } from "./dutch.ts";

const LONG = 240_000;
const CLOSED = "4000000003";

test(
  "a Dutch profile and job are read, with no question, and the second time with no model",
  async () => {
    const [box, english] = [await changedSite(), await sandbox()];
    const model = await withModel(box);
    const { about, skills } = (await english.run("profile", "ana-ribeiro")).json.profile;
    expect(about).toBeTruthy();
    const read = async () => {
      expect((await box.run("profile", "ana-ribeiro")).json.profile).toMatchObject({ about, skills });
      expect((await box.run("jobs", "show", CLOSED)).json.job.closed).toBe(true);
      expect((await box.run("jobs", "show", "4000000001")).json.job.closed).toBe(false);
    };
    await read();
    const asked = model.wordRequests.length;
    await read();
    expect(model.wordRequests).toHaveLength(asked);
    expect(model.wordRequests.join()).not.toMatch(/Ana|Ribeiro/);
    expect((await box.run("jobs", "apply", CLOSED)).json.error.code).toBe("JOB_CLOSED");

    // Both homes are served by this process.
    const other = await changedSite();
    expect((await other.run("jobs", "show", CLOSED)).json.job.closed).toBeUndefined();
  },
  LONG,
);

test(
  "words are imported only in a terminal and whole, and are exported, listed and removed",
  async () => {
    const box = await changedSite();
    const text = "language: nl\nsaveJob:\n  - Opslaan\nabout:\n  - Over\n";
    const file = box.file("nl.yaml", text);
    expect((await box.run("words", "import", file)).json.error.code).toBe("TERMINAL_REQUIRED");
    for (const bad of [
      "saveJob: [Opslaan]",
      "language: nl\nnoTerm: [a]",
      "language: nl\nconnect: ['{name}']",
      "language: nl\nnextStep: [Ga]\nsubmit: [ga]",
      "language: nl\nmore: [Follow]",
      "{",
    ])
      expect((await box.send("words", "import", box.file("bad.yaml", bad))).json.error.code).toBe("INVALID_INPUT");
    expect((await box.send("words", "import", file)).screen).toContain('"Opslaan" is the button that saves a job');
    expect((await box.start(["words", "export"]).done).stdout).toBe(text);
    expect(await box.send("jobs", "save", "4000000001")).toMatchObject({ status: 0, confirmations: 1 });
    expect((await box.run("words", "remove", "opslaan")).status).toBe(0);
    expect((await box.run("words", "remove", "opslaan")).json.error.code).toBe("NOT_FOUND");
    expect((await box.run("words", "list")).json.words).toMatchObject([{ term: "about", source: "import" }]);
  },
  LONG,
);
