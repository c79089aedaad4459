import { expect, test } from "vitest";
import { DUTCH, REWORDED } from "../../drift/tuning-wordings.ts";
import { ONE_PAGE, ORDINARY } from "../../support/applying.ts";
import { changedSite, honest, withModel } from "./dutch.ts";

const LONG = 240_000;

test.each([
  ["Dutch", DUTCH, "new"],
  ["reworded English", REWORDED, "classic"],
] as const)(
  "in %s a post goes to the audience that was asked for",
  async (_name, wording, layout) => {
    const box = await changedSite({ layout }, wording);
    await withModel(box);
    const { json } = await box.send("posts", "publish", "Hello all", "--audience", "connections");
    expect(json.error ?? json.status).toBe("COMPLETED");
    expect(box.ledger()).toEqual([{ kind: "post", to: "Connections only", text: "Hello all" }]);
  },
  LONG,
);

test(
  "in Dutch, with no sign but the words, a comment is published once",
  async () => {
    const box = await changedSite();
    await withModel(box);
    const post = "https://www.linkedin.com/feed/update/urn:li:activity:7000000000000000101/";
    const { json } = await box.send("posts", "comment", post, "Well put");
    expect(json.error ?? json.status).toBe("COMPLETED");
    expect(box.ledger()).toEqual([{ kind: "comment", to: "7000000000000000101", text: "Well put" }]);
  },
  LONG,
);

test(
  "a CV goes into a Dutch form of one page, whose only heading is the step's",
  async () => {
    const box = await changedSite({ newApplyForm: "plain" });
    await withModel(box);
    const { json } = await box.send("jobs", "apply", ONE_PAGE, "--cv", box.file("mine.pdf", "%PDF-1.4"));
    expect(json.error ?? json.status).toBe("COMPLETED");
    expect(box.ledger().at(-1)).toMatchObject({ kind: "application", cv: "mine.pdf", follow: false });
  },
  LONG,
);

test(
  "a switch that is on and stays unknown is named in the preview",
  async () => {
    const box = await changedSite({ notifySwitch: "on" });
    await withModel(box, (request) => honest(request).filter(({ term }) => term !== "notify"));
    const { json } = await box.run("edit-profile", "--headline", "A new headline");
    expect(json.plan.cautions).toEqual([expect.stringContaining('"Netwerk informeren" is on in the form')]);
  },
  LONG,
);

test(
  "a wrong word that refuses a write is named in the refusal, and removing it helps",
  async () => {
    const box = await changedSite({ layout: "classic" });
    await withModel(box, (request) => [{ term: "jobClosed", label: /^- text "(.*)"$/m.exec(request)?.[1] ?? "" }]);
    await box.run("jobs", "apply", ORDINARY);
    const [{ label }] = (await box.run("words", "list")).json.words;
    expect((await box.run("jobs", "apply", ORDINARY)).json.error).toMatchObject({
      code: "JOB_CLOSED",
      message: expect.stringContaining(JSON.stringify(label)),
      hint: expect.stringContaining("words remove"),
    });
    await box.run("words", "remove", label);
    await withModel(box);
    expect((await box.run("jobs", "apply", ORDINARY)).json.status).toBe("PENDING");
  },
  LONG,
);

test(
  "labels that an earlier write did without are asked about again where no plan leads on",
  async () => {
    const box = await changedSite({ layout: "classic" });
    await withModel(box, (request) => honest(request).filter(({ term }) => term !== "addNote"));
    expect((await box.send("connect", "ana-ribeiro")).json.status).toBe("COMPLETED");
    await withModel(box);
    const { json } = await box.send("connect", "cleo-marsh", "--note", "Hello");
    expect(json.error ?? json.status).toBe("COMPLETED");
    expect(box.ledger().at(-1)).toMatchObject({ to: "cleo-marsh", text: "Hello" });
  },
  LONG,
);
