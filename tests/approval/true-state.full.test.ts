import { expect, test } from "vitest";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { enrolled, linkOf } from "../support/passkeys.ts";

test("a link and a tool tell an action's true state, whoever has run it", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const human = await enrolled(box);
  const { call } = await connectMcp(box);

  const { action, approvalUrl } = await call("draft_message", { url: "nora-quist", text: "Hello" });
  box.site.set({ resetConnections: true });
  await human.answer(approvalUrl);
  await human.sees("Ask your assistant to go on before the approval expires");
  box.site.set({ resetConnections: false });
  expect(await box.run("actions", "execute", action.actionId)).toMatchObject({
    status: 0,
    json: { status: "COMPLETED" },
  });
  await human.sees("Message sent to Nora Quist");
  expect(await (await fetch(approvalUrl)).text()).not.toMatch(/Nothing was sent|problem/);

  const fill = await call("prepare_application", { url: ORDINARY });
  await human.answer(fill.approvalUrl);
  await human.sees("A submitted application cannot be withdrawn");
  await human.press("Approve");
  await human.page.getByRole("status").getByText("Application submitted").waitFor();
  expect(await human.page.getByRole("main").innerText()).not.toMatch(/not submitted|Waiting for/);
  const { actionId } = fill.action;
  for (const tool of ["get_action", "execute_action"])
    expect((await call(tool, { actionId })).nextStep).toMatch(/^Application submitted/);
  expect((await box.start(["actions", "show", actionId]).done).stdout).toMatch(/Outcome +Application submitted/);
});

test("each line has its own direction, and a click answers one question, once", async () => {
  const box = await sandbox();
  const { page, press, cdp, authenticatorId } = await enrolled(box);
  await box.run("message", "nora-quist", "שלום רב\n+351 912 345 678");
  await box.run("message", "rosa-imani", "Second");
  const command = box.terminal(["confirm"]);
  await page.goto(await linkOf(command));
  const lefts = await page.getByText("+351").evaluate((line) =>
    ["+", "912", "678"].map((part) => {
      const [range, text] = [new Range(), line.lastChild as Text];
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));

  const approve = page.getByRole("button", { name: "Approve" });
  const prompts: string[] = [];
  page.on("request", (request) => request.url().endsWith("/begin") && prompts.push(request.url()));
  await page.evaluate(() => {
    const hasNext = () => document.body.textContent!.includes("2 of 2");
    const observer = new MutationObserver(() => {
      if (!hasNext()) return;
      observer.disconnect();
      document.querySelector<HTMLElement>("[data-choice=approve]")!.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await cdp.send("WebAuthn.setAutomaticPresenceSimulation", { authenticatorId, enabled: false });
  await press("Skip");
  await page.getByText("2 of 2").waitFor();
  await approve.click({ trial: true });
  expect(prompts).toEqual([]);
  await approve.click();
  await approve.click({ force: true });
  await press("Decline");
  await command.done;
  expect([prompts.length, await page.getByRole("alert").innerText(), box.ledger()]).toEqual([1, "", []]);
});
