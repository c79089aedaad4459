import type { Page } from "playwright";
import { afterEach, expect, test, vi } from "vitest";
import { loadChromium } from "../../src/browser/chromium.ts";
import { inWarmBrowser } from "../support/commands/warm-browser.ts";
import { sandbox } from "../support/fixtures.ts";
import { countedWrite } from "../support/pages/page-loads.ts";
import { MESSAGE, REPLY, SENT, whileAsked } from "./kept-page.setup.ts";

afterEach(() => vi.restoreAllMocks());

test.for([
  { what: "a message", args: MESSAGE, loads: 3 },
  { what: "a reply", args: REPLY, loads: 3 },
  { what: "an invitation", args: ["connect", "ana-ribeiro", "--note", "Hello"], loads: 4 },
])("$what takes $loads page loads, and none between the code and the write", async ({ args, loads }) => {
  const box = await sandbox();
  expect(await countedWrite(box, ...args)).toEqual({ status: "COMPLETED", loads, afterCode: 0 });
  expect(box.ledger()).toMatchObject([{ text: args.at(-1) }]);
});

test("another command gets the browser from a waiting preview, and what it sent is not sent twice", async () => {
  const box = await sandbox();
  const thread = `https://www.linkedin.com/messaging/thread/${box.site.person("dev-raman").thread}/`;
  const result = await whileAsked(box, MESSAGE, () => box.send("reply", thread, "Hello"));
  expect(result).toEqual({ status: "FAILED", code: "DUPLICATE", replayed: true });
  expect(box.ledger()).toEqual(SENT);
});

test("a session whose cookie has gone stops the write, and the approval stands", async () => {
  const box = await sandbox({ requireLogin: true });
  const chromium = inWarmBrowser(loadChromium);
  const launch = chromium.launchPersistentContext.bind(chromium);
  vi.spyOn(chromium, "launchPersistentContext").mockImplementationOnce(async (...options) => {
    const context = await launch(...options);
    await context.addCookies([{ name: "li_at", value: "made-up", url: box.site.url }]);
    return context;
  });
  const result = await whileAsked(box, MESSAGE, (page) => page.context().clearCookies());
  expect(result).toEqual({ status: "CONFIRMED", code: "LOGIN_REQUIRED", replayed: true });
  expect(box.ledger()).toEqual([]);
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

test("a pause that begins while the page is kept stops the write", async () => {
  const box = await sandbox();
  const pause = { since: new Date().toISOString(), reason: "A test." };
  const result = await whileAsked(box, MESSAGE, () =>
    box.file("home/practice/site.json", JSON.stringify({ version: 1, pause })),
  );
  expect(result).toEqual({ status: "CONFIRMED", code: "PAUSED", replayed: false });
  expect(box.ledger()).toEqual([]);
});
