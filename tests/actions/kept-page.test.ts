import type { Page } from "playwright";
import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { MESSAGE, REPLY, SENT, whileAsked } from "./kept-page.setup.ts";

test("another command gets the browser from a waiting preview, and what it sent is not sent twice", async () => {
  const box = await sandbox();
  const thread = `https://www.linkedin.com/messaging/thread/${box.site.person("dev-raman").thread}/`;
  const result = await whileAsked(box, MESSAGE, () => box.send("reply", thread, "Hello"));
  expect(result).toEqual({ status: "FAILED", code: "DUPLICATE", replayed: true });
  expect(box.ledger()).toEqual(SENT);
});

test("a headline that is changed elsewhere during the preview is not overwritten", async () => {
  const box = await sandbox();
  const command = box.terminal(["edit-profile", "--headline", "Builder", "--json"]);
  await command.expect(/Proceed\? \(y\/N\)/);
  box.site.set({ ownHeadline: "Changed on the phone" });
  await command.answer("y");
  await command.answer((await command.expect(/Type the code (\w{6}) to confirm/))![1]!);
  expect((await command.done).json.error.code).toBe("PLAN_CHANGED");
  expect(box.ledger()).toEqual([]);
});

test("a message that is pushed into the open conversation stops a reply", async () => {
  const box = await sandbox();
  const push = (page: Page) =>
    page
      .locator("main [data-event-urn]")
      .last()
      .evaluate((last) => {
        const item = last.parentElement!.cloneNode(true) as HTMLElement;
        item
          .querySelector("[data-event-urn]")!
          .setAttribute("data-event-urn", last.getAttribute("data-event-urn")!.replace(",2-", ",2-bmV3"));
        last.parentElement!.after(item);
      });
  expect(await whileAsked(box, REPLY, push)).toEqual({ status: "FAILED", code: "THREAD_CHANGED", replayed: false });
  expect(box.ledger()).toEqual([]);
});
