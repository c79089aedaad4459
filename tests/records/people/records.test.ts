import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import { everythingStored } from "./records.setup.ts";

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
