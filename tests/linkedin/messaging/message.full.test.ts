import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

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
