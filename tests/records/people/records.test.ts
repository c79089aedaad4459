import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ActionBook } from "../../../src/actions/book.ts";
import { ContactBook } from "../../../src/records/people/contacts.ts";
import { erase, planErasure } from "../../../src/records/people/forget.ts";
import { ONE_PAGE } from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import type { Sandbox } from "../../support/sandbox.ts";

/** The text of every file in the home, but for the browser's own. */
function everythingStored({ home }: Sandbox) {
  return readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("browser-profile"))
    .map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), "utf8"))
    .join("\n");
}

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

test("`forget` erases a person from every file, while the audit chain holds and the caps still count", async () => {
  const box = await sandbox({}, { ...IMPATIENT, DEBUG_SNAPSHOTS: "true" });
  const { id, thread } = box.site.person("nora-quist");
  await box.send("message", "nora-quist", "A private word");
  await box.run("reply", `https://www.linkedin.com/messaging/thread/${thread}/`, "A second word");
  await box.run("connect", "ana-ribeiro", "--note", "Nora Quist sent me.");
  await box.run("jobs", "show", "4000000001");
  await box.run("jobs", "mark", "4000000001", "considering", "--note", "Ask linkedin.com/in/nora-quist first");
  await box.run("answers", "set", "Who referred you?", "Nora Quist");
  const csv = "First Name,Last Name,URL\nNora,Quist,https://www.linkedin.com/in/nora-quist\nOtto,Berg,\n";
  await box.run("contacts", "import", box.file("Connections.csv", csv));
  box.site.set({ unknownMarkup: true });
  await box.run("profile", "nora-quist");
  const { allowance } = (await box.run("status")).json;

  expect((await box.run("forget", "nora-quist")).json.error.code).toBe("TERMINAL_REQUIRED");
  const wrongCode = box.terminal(["forget", "nora-quist"]);
  await wrongCode.approve(() => "WRONG");
  await wrongCode.expect(/Try again[\s\S]*Type the code/);
  await wrongCode.answer("");
  expect([(await wrongCode.done).status, everythingStored(box)]).toEqual([4, expect.stringContaining("private word")]);

  const { json, screen } = await box.send("forget", id);
  expect(json.erased).toEqual({ actions: 3, contacts: 1, notes: 1, answers: 1, snapshots: 1 });
  expect(screen).toContain("history");
  expect(screen).toContain("Found in actions: 3, contacts: 1, notes: 1, answers: 1, saved pages: 1");
  expect(everythingStored(box)).not.toMatch(
    new RegExp(`nora|quist|${id}|${thread}|private word|second word|Thursday`, "i"),
  );
  expect(everythingStored(box)).toMatch(/Ana Ribeiro[\s\S]*Otto Berg/);
  expect((await box.run("actions", "audit")).status).toBe(0);
  expect((await box.run("status")).json).toMatchObject({ allowance, waiting: [] });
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

test("forgetting a contact with a name of one word leaves the texts that hold that word, and says so", async () => {
  const box = await sandbox();
  await box.run("answers", "set", "Will you require sponsorship?", "No");
  await box.run("contacts", "import", box.file("a.csv", "First Name,Last Name,URL\nWill,,/in/will\n"));
  expect((await box.send("forget", "will")).json).toMatchObject({
    erased: { contacts: 1, answers: 0 },
    note: expect.stringContaining("one word"),
  });
  expect((await box.run("answers", "list")).json.answers).toHaveLength(1);
});
