import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { enrolled } from "../support/passkeys.ts";

test("in a queue, each outcome stands under its own action, and names its person", async () => {
  const box = await sandbox({}, { EXECUTIONS_PER_HOUR_LIMIT: "1" });
  const human = await enrolled(box);
  const { page } = human;
  await box.run("message", "nora-quist", "First");
  await box.run("message", "rosa-imani", "Second");
  const command = box.terminal(["confirm"]);
  await human.answer(command);
  expect((await command.done).status).toBe(7);
  await page.getByText("You can close this tab").waitFor();
  expect(await page.getByRole("listitem").allInnerTexts()).toEqual(["Message sent to Nora Quist."]);
  expect(await page.getByRole("article").innerText()).toMatch(/2 of 2[\s\S]*Rosa Imani/);
  const status = await page.getByRole("status").innerText();
  expect(status).toMatch(/limit .* is reached\. Nothing was sent\./);
  expect(status).not.toMatch(/`|linkedin \w/);
  expect(box.ledger()).toHaveLength(1);
});
