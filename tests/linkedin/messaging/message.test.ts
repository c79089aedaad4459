import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";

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
