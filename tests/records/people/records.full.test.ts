import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ActionBook } from "../../../src/actions/book.ts";
import { ContactBook } from "../../../src/records/people/contacts.ts";
import { erase, planErasure } from "../../../src/records/people/forget.ts";
import { ONE_PAGE } from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { everythingStored } from "./records.setup.ts";

test("follow-ups come from local state, and go once their command has seen an answer", async () => {
  const box = await sandbox();
  await box.send("connect", "ana-ribeiro");
  await box.send("message", "nora-quist", "I am.");
  await box.send("jobs", "apply", ONE_PAGE);
  const loads = box.site.requests.length;
  expect((await box.run("followups")).json.followups).toEqual([]);
  const { followups } = (await box.run("followups", "--days", "0")).json;
  expect(followups.map(({ kind }) => kind)).toEqual(["invitation", "message", "application"]);
  expect(box.site.requests).toHaveLength(loads);

  box.site.receive(box.site.person("nora-quist").thread, "Good!");
  for (const { command } of followups) expect((await box.run(...command.split(" ").slice(1))).status).toBe(0);
  await box.run("followups", "--dismiss", followups[2].actionId);
  expect((await box.run("followups", "--days", "0")).json.followups).toEqual([followups[0]]);
  expect(box.ledger()).toHaveLength(3);
});

test("a person with an unsettled action is not forgotten, and a stranger is not said to be", async () => {
  const box = await sandbox({ dropWrites: true }, IMPATIENT);
  await box.send("connect", "ana-ribeiro");
  expect((await box.terminal(["forget", "cleo-marsh"]).done).screen).toContain("nothing was erased");
  expect(await box.send("forget", "ana-ribeiro")).toMatchObject({
    confirmations: 0,
    json: { error: { code: "BLOCKED_BY_UNKNOWN" } },
  });
});

test.for(["jobs.json", "actions.json"])("`forget` that stopped at %s is finished by a second try", async (file) => {
  const box = await sandbox();
  await box.run("connect", "ana-ribeiro", "--note", "Otto Berg sent me.");
  await box.run("jobs", "mark", "4000000001", "considering", "--note", "Ask Otto Berg");
  await box.run("contacts", "import", box.file("a.csv", "First Name,Last Name,URL\nOtto,Berg,/in/ob-7\n"));
  // A file is replaced through a draft of this name.
  const obstacle = join(box.stateDir, `${file}.tmp`);
  mkdirSync(obstacle);
  expect((await box.send("forget", "ob-7")).json.error.code).toBe("STORE_UNWRITABLE");
  rmSync(obstacle, { recursive: true });
  expect((await box.send("forget", "ob-7")).status).toBe(0);
  expect(everythingStored(box)).not.toMatch(/Otto|ob-7/);
});

test("`forget` that stopped at its last write still knows the slug that went with a member id", async () => {
  const box = await sandbox();
  const { id } = box.site.person("nora-quist");
  await box.run("message", "nora-quist", "A private word");
  await box.run("contacts", "import", box.file("a.csv", "First Name,Last Name,URL\nNora,Quist,/in/nora-quist\n"));
  const folder = { path: box.stateDir, purpose: "test" };
  const services = {
    book: new ActionBook(folder, { progress() {}, debug() {}, warn() {} }),
    contacts: new ContactBook(folder),
  };
  const stop = vi.spyOn(services.contacts, "finishErasure").mockRejectedValue(new Error("killed"));
  await expect(erase(services, {}, await planErasure(services, {}, id))).rejects.toThrow("killed");
  stop.mockRestore();
  expect((await box.send("forget", id)).json.erased).toMatchObject({ contacts: 1 });
  expect(everythingStored(box)).not.toMatch(new RegExp(`nora|quist|${id}`, "i"));
});
