import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

test("where Enter sends and another chat steals the focus, paragraphs from a Windows file go as one message", async () => {
  const box = await sandbox({ enterToSend: true, chatStealsFocus: true });
  const file = box.file("message.txt", "\ufeffOne\r\n\r\nTwo\r\n\r\nThree\r\n");
  const { json } = await box.send("message", "dev-raman", "--file", file);
  expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "One\n\nTwo\n\nThree" }]);
  expect(json.status).toBe("COMPLETED");
  expect(json.plan.steps.at(-1)).toMatchObject({ type: "press", key: "Enter", effect: "write" });
});

test("a chip, which a namesake shares, is trusted only on the compose link made from the id", async () => {
  const box = await sandbox({ leftoverChat: true, slowMs: 500 });
  const { json } = await box.send("message", "ana-ribeiro-7b21", "Hello");
  expect(box.ledger()).toEqual([{ kind: "message", to: "ana-ribeiro-7b21", text: "Hello" }]);
  expect(json.status).toBe("COMPLETED");
  expect(json.plan.steps[1]).toMatchObject({
    type: "navigate",
    url: expect.stringContaining(box.site.person("ana-ribeiro-7b21").id),
  });
});

test("a twin is refused by any link without --again; and neither it nor the unsent draft is evidence", async () => {
  const box = await sandbox();
  expect((await box.send("message", "dev-raman", "Hello")).json.status).toBe("COMPLETED");
  const byId = await box.send("message", box.site.person("dev-raman").id, "Hello");
  expect(byId).toMatchObject({ status: 1, confirmations: 0, json: { error: { code: "DUPLICATE" } } });

  box.site.set({ deadSend: true });
  Object.assign(box.env, IMPATIENT, { EVIDENCE_TIMEOUT_MS: "7000" });
  expect((await box.send("message", "dev-raman", "Hello", "--again")).json.status).toBe("FAILED");
  box.site.set({ deadSend: false, dropWrites: true });
  expect(await box.send("message", "dev-raman", "Hello", "--again")).toMatchObject({
    status: 5,
    json: { status: "OUTCOME_UNKNOWN" },
  });
  expect(box.ledger()).toHaveLength(1);
});

test("a connection that drops after the site has stored the message is settled by evidence", async () => {
  const box = await sandbox({ afterWrite: "reset" });
  expect((await box.send("message", "dev-raman", "Hello")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toHaveLength(1);
});
