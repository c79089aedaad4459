import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";

test("a chooser that appears between preparing and confirming is in that one preview", async () => {
  const box = await sandbox({ inviteDialog: "direct" });
  const { actionId } = (await box.run("connect", "ana-ribeiro", "--note", "Hello")).json;
  box.site.set({ inviteDialog: "chooser", labels: { sendInvitation: "Send" } });
  const { json, confirmations, screen } = await box.send("confirm", actionId);
  expect({ status: json.status, confirmations }).toEqual({ status: "COMPLETED", confirmations: 1 });
  expect(screen).toContain("The page has changed");
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro", text: "Hello" }]);
});

test("a cap holds across processes, is checked before the human is asked, and uses no approval up", async () => {
  const box = await sandbox({}, { EXECUTIONS_PER_HOUR_LIMIT: "1" });
  const id = await box.approved("message", "dev-raman", "Hello");
  expect((await box.send("connect", "ana-ribeiro")).status).toBe(0);
  expect(await box.send("connect", "cleo-marsh")).toMatchObject({
    status: 7,
    confirmations: 0,
    json: { error: { code: "LIMIT_REACHED" } },
  });
  expect(await box.run("actions", "execute", id)).toMatchObject({ status: 7, json: { status: "CONFIRMED" } });

  Object.assign(box.env, { EXECUTIONS_PER_HOUR_LIMIT: "5", EXECUTIONS_PER_DAY_LIMIT: "1" });
  expect((await box.run("actions", "execute", id)).json.error.message).toContain("a day");
  Object.assign(box.env, { EXECUTIONS_PER_DAY_LIMIT: "5", INVITATIONS_PER_WEEK_LIMIT: "1" });
  expect((await box.run("connect", "cleo-marsh")).json.error.message).toContain("1 invitation a week");
  expect((await box.run("actions", "execute", id)).json.status).toBe("COMPLETED");
  expect(box.ledger().map(({ to }) => to)).toEqual(["ana-ribeiro", "dev-raman"]);
});

test("status sends an approved action to the command that runs it, since confirm passes over it", async () => {
  const box = await sandbox();
  await box.approved("jobs", "save", "4000000002");
  const { stdout } = await box.start(["status"]).done;
  expect(stdout).toMatch(/Waiting +1 approved; see `linkedin actions execute <id>`\nUnknown/);
});
