import { expect, test } from "vitest";
import { bearsOnWrite } from "../../../src/linkedin/vocabulary/meanings.ts";
import { DUTCH, REWORDED } from "../../drift/tuning-wordings.ts";
import { ONE_PAGE, ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { enrolled, linkOf } from "../../support/passkeys.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { changedSite, lying, withModel } from "./dutch.ts";
import { kinds, LONG } from "./writes.setup.ts";

const learned = async (box: Sandbox) =>
  (await box.run("words", "list")).json.words.map(({ term }: { term: string }) => term);
const SAME_FORM = "4000000009";
const ANSWERS = { ...ORDINARY_ANSWERS, "Mobiel nummer": "0912345678" };

async function sent(box: Sandbox, ...args: string[]) {
  const result = await box.send(...args);
  expect(result.json.status, `${args.join(" ")}\n${result.screen}\n${result.stdout}`).toBe("COMPLETED");
  return result;
}

test.each([
  ["Dutch", DUTCH],
  ["reworded English", REWORDED],
])(
  "in %s, people's words are confirmed once, and no name or text reaches the model",
  async (_name, wording) => {
    const box = await changedSite({ layout: "classic" }, wording);
    const model = await withModel(box);
    const first = await sent(box, "connect", "ana-ribeiro", "--note", "A private note");
    expect(first.screen).toMatch(/Word +"(Notitie toevoegen|Personalize)" is the button that opens a box/);
    await sent(box, "message", "dev-raman", "A private message");
    const asked = model.wordRequests.length;
    const again = await sent(box, "message", "dev-raman", "Another message");
    expect([again.confirmations, model.wordRequests.length]).toEqual([1, asked]);
    await sent(box, "invitations", "accept", "greta-lind");
    await sent(box, "invitations", "withdraw", "ana-ribeiro");
    expect(kinds(box)).toEqual(["invitation", "message", "message", "accept", "withdraw"]);
    expect(box.ledger()[0]).toMatchObject({ to: "ana-ribeiro", text: "A private note" });
    expect(model.wordRequests.join()).not.toMatch(/Ana|Ribeiro|Raman|Greta|private/);
  },
  LONG,
);

test.each([
  ["Dutch", DUTCH],
  ["reworded English", REWORDED],
])(
  "in %s, a job is saved, unsaved and applied to without following",
  async (_name, wording) => {
    const box = await changedSite({}, wording);
    const model = await withModel(box);
    await storeAnswers(box, ANSWERS);
    expect((await sent(box, "jobs", "save", ORDINARY)).confirmations).toBe(1);
    await sent(box, "jobs", "unsave", ORDINARY);
    await sent(box, "jobs", "apply", ORDINARY);
    expect(box.ledger().at(-1)).toMatchObject({ kind: "application", follow: false });
    const asked = model.wordRequests.length;
    const again = await sent(box, "jobs", "apply", SAME_FORM);
    expect([again.confirmations, model.wordRequests.slice(asked)]).toEqual([2, []]);
    expect(model.wordRequests.join()).not.toMatch(/0912345678|okafor/i);
  },
  LONG,
);

test(
  "in Dutch the profile is edited, and the network is not told",
  async () => {
    const box = await changedSite({ notifySwitch: "on" });
    const model = await withModel(box);
    await sent(box, "edit-profile", "--headline", "A new headline");
    await sent(box, "edit-profile", "--about", "A new text about me");
    expect(box.ledger().slice(-2)).toEqual([
      { kind: "profile", to: "headline", text: "A new headline" },
      { kind: "profile", to: "about", text: "A new text about me" },
    ]);
    expect(model.wordRequests.join()).not.toMatch(/okafor|A new /i);
  },
  LONG,
);

test(
  "without a terminal an action waits at each new word, and its outcome is unknown until that is confirmed",
  async () => {
    const box = await changedSite({ newApplyForm: "plain" });
    await withModel(box);
    await storeAnswers(box, ANSWERS);
    const waiting = await box.run("connect", "ana-ribeiro", "--note", "Hello");
    expect([waiting.status, waiting.json.plan.steps, await learned(box)]).toEqual([3, [], []]);
    await sent(box, "confirm", waiting.json.actionId);

    const fill = await box.approved("jobs", "apply", ONE_PAGE);
    const halted = await box.run("actions", "execute", fill);
    expect(halted.json.status).toBe("PENDING");
    expect(halted.json.plan.words).toContainEqual(expect.objectContaining({ term: "followCompany" }));
    await box.send("confirm", fill, "--later");
    const submit = (await box.run("actions", "execute", fill)).json.nextActionId;
    await box.send("confirm", submit, "--later");
    expect((await box.run("actions", "execute", submit)).json.status).toBe("OUTCOME_UNKNOWN");
    expect((await box.run("actions", "check", submit)).json.status).toBe("OUTCOME_UNKNOWN");
    await sent(box, "confirm", submit);
    expect(box.ledger()).toMatchObject([{ kind: "invitation" }, { kind: "application", follow: false }]);
  },
  LONG,
);

test(
  "the weekly limit in Dutch is a refusal once its words are confirmed",
  async () => {
    const box = await changedSite({ weeklyLimit: true });
    await withModel(box);
    const { json } = await box.send("connect", "ana-ribeiro");
    expect([json.status, json.error.code, box.ledger()]).toEqual(["FAILED", "INVITATION_LIMIT", []]);
  },
  LONG,
);

test(
  "a word that led to an unknown outcome is dropped",
  async () => {
    const box = await changedSite({ dropWrites: true });
    await withModel(box);
    expect((await box.send("jobs", "save", ORDINARY)).json.status).toBe("OUTCOME_UNKNOWN");
    expect(await learned(box)).toEqual([]);
  },
  LONG,
);

test.for([
  ["connect", "ana-ribeiro"],
  ["connect", "ana-ribeiro", "--note", "Hello"],
  ["message", "dev-raman", "Hello"],
  ["reply", "nora-quist", "Hello"],
  ["invitations", "accept", "greta-lind"],
  ["invitations", "ignore", "greta-lind"],
  ["invitations", "withdraw", "farid-haddad"],
  ["jobs", "save", ORDINARY],
  ["jobs", "unsave", "4000000004"],
  ["jobs", "apply", ORDINARY],
  ["edit-profile", "--headline", "Hello"],
  ["edit-profile", "--about", "Hello"],
  ["posts", "comment", "urn:li:activity:7000000000000000101", "Hello"],
  ["posts", "publish", "Hello"],
])(
  "with a model that lies about every word, and a human who declines, nothing is written, in a dry run too: %s %s",
  async (write) => {
    const box = await changedSite({ layout: "classic" });
    const model = await withModel(box, lying);
    const dry = await box.run(...write, "--dry-run");
    const terminal = box.terminal([...write, "--json"]);
    while (await terminal.expect(/Proceed\? \(y\/N\)/)) await terminal.answer("n");
    for (const { json } of [dry, await terminal.done]) expect(json.status ?? "").not.toMatch(/COMPLETED|DONE|UNKNOWN/);
    expect(model.wordRequests).not.toEqual([]);
    // A word that only stops a write is used at once, true or not.
    expect([box.ledger(), (await learned(box)).filter(bearsOnWrite)]).toEqual([[], []]);
  },
);

test(
  "with a passkey, words are confirmed on its page, and no code is asked for",
  async () => {
    const box = await changedSite({ layout: "classic" });
    await withModel(box);
    const human = await enrolled(box);
    const command = box.terminal(["connect", "ana-ribeiro", "--note", "Hello", "--json"]);
    await human.page.goto(await linkOf(command));
    for (const shown of ["Notitie toevoegen", "Hello"]) {
      await human.sees(shown);
      expect(box.ledger()).toEqual([]);
      await human.press("Approve");
    }
    const { json, screen } = await command.done;
    expect([json.status, kinds(box)]).toEqual(["COMPLETED", ["invitation"]]);
    expect(screen).not.toContain("Proceed?");
    expect(await learned(box)).toEqual(expect.arrayContaining(["connect", "addNote", "send"]));
  },
  LONG,
);
