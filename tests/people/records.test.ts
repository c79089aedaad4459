import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ONE_PAGE } from "../support/applying.ts";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";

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
  expect([(await wrongCode.done).status, everythingStored(box)]).toEqual([4, expect.stringContaining("private word")]);

  const { json, screen } = await box.send("forget", id);
  expect(json.erased).toEqual({ actions: 3, contacts: 1, notes: 1, answers: 1, snapshots: 1 });
  expect(screen).toContain("history");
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
