import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright";
import { afterEach, expect, test, vi } from "vitest";
import { threadId } from "../../fixtures/practice-site/people.ts";
import { loadChromium } from "../../src/browser/chromium.ts";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { inWarmBrowser } from "../support/commands/warm-browser.ts";
import { sandbox } from "../support/fixtures.ts";
import { countedWrite } from "../support/pages/page-loads.ts";
import type { Sandbox } from "../support/sandbox.ts";
import { MESSAGE, REPLY, SENT, whileAsked } from "./kept-page.setup.ts";

afterEach(() => vi.restoreAllMocks());

function letPass(ms: number) {
  const now = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => now() + ms);
}

// In the new layout Easy Apply is itself a link to a page.
test.for([
  { layout: "classic", loads: 3 },
  { layout: "new", loads: 4 },
] as const)(
  "an application is filled and submitted in $loads page loads in the $layout layout",
  async ({ layout, loads }) => {
    const box = await sandbox({ layout });
    await storeAnswers(box, ORDINARY_ANSWERS);
    expect(await countedWrite(box, "jobs", "apply", ORDINARY)).toEqual({ status: "COMPLETED", loads, afterCode: 0 });
    expect(box.ledger()).toMatchObject([{ kind: "application", answers: ORDINARY_ANSWERS }]);
  },
);

test("a message that is prepared, and confirmed later, takes 5 page loads in all", async () => {
  const box = await sandbox();
  const { actionId } = (await box.run(...MESSAGE)).json;
  expect(await countedWrite(box, "confirm", actionId)).toEqual({ status: "COMPLETED", loads: 5, afterCode: 0 });
  expect(box.ledger()).toEqual(SENT);
});

const GIVING_UP: Record<string, (page: Page, box: Sandbox) => unknown> = {
  "another command has had the browser": async (_, box) => expect((await box.run("inbox")).status).toBe(0),
  "it has stood for over two minutes": () => letPass(121_000),
  "its text box is gone": (page) =>
    page
      .getByRole("textbox")
      .last()
      .evaluate((box) => box.remove()),
  "it has been loaded again": (page) => page.reload(),
  "somebody has pressed a key in it": (page) => page.keyboard.press("Shift"),
  "a second tab has been opened": async (page) => (await page.context().newPage()).close().catch(() => undefined),
  "its browser has closed": (page) => page.close(),
};

test.for(Object.keys(GIVING_UP))("the reads run again, and the message goes once, if %s", async (way) => {
  const box = await sandbox();
  const result = await whileAsked(box, MESSAGE, (page) => GIVING_UP[way]!(page, box));
  expect(result).toEqual({ status: "COMPLETED", replayed: true });
  expect(box.ledger()).toEqual(SENT);
});

test("Ctrl-Z frees the browser before it stops the command, which then goes on", async () => {
  const box = await sandbox();
  const result = await whileAsked(box, MESSAGE, async () => {
    const isLocked = () => readdirSync(join(box.stateDir, "browser-profile.lock")).length > 0;
    expect(isLocked()).toBe(true);
    const kill = process.kill.bind(process);
    const wasLockedAtStop = new Promise((resolve) =>
      vi.spyOn(process, "kill").mockImplementation((pid, signal) => {
        if (signal !== "SIGTSTP") return kill(pid, signal);
        resolve(isLocked());
        return true;
      }),
    );
    process.emit("SIGTSTP");
    expect(await wasLockedAtStop).toBe(false);
  });
  expect(result).toEqual({ status: "COMPLETED", replayed: true });
  expect(box.ledger()).toEqual(SENT);
});

test("a session that the site has ended unseen is never reported as a message sent", async () => {
  const box = await sandbox();
  const result = await whileAsked(box, MESSAGE, () => box.site.set({ wall: "authwall" }));
  expect(result).toEqual({ status: "OUTCOME_UNKNOWN", code: "OUTCOME_UNKNOWN", replayed: false });
  expect(box.ledger()).toEqual([]);
});

test("half a minute is too long for a reply, and not for a message", async () => {
  const box = await sandbox();
  expect(await whileAsked(box, MESSAGE, () => letPass(31_000))).toEqual({ status: "COMPLETED", replayed: false });
  vi.restoreAllMocks();
  const result = await whileAsked(box, REPLY, () => {
    box.site.receive(threadId("inmail"), "Never mind.");
    letPass(31_000);
  });
  expect(result).toEqual({ status: "FAILED", code: "THREAD_CHANGED", replayed: true });
  expect(box.ledger()).toEqual(SENT);
});

test("a filled form that has closed is filled again, and submitted once", async () => {
  const box = await sandbox();
  await storeAnswers(box, ORDINARY_ANSWERS);
  const close = (page: Page) => page.getByRole("dialog").evaluate((dialog) => dialog.remove());
  expect(await whileAsked(box, ["jobs", "apply", ORDINARY], close, 1)).toEqual({ status: "COMPLETED", replayed: true });
  expect(box.ledger()).toMatchObject([{ kind: "application", answers: ORDINARY_ANSWERS }]);
});

test.for([
  { what: "a message", args: MESSAGE, loads: 3 },
  { what: "a reply", args: REPLY, loads: 3 },
  { what: "an invitation", args: ["connect", "ana-ribeiro", "--note", "Hello"], loads: 4 },
])("$what takes $loads page loads, and none between the code and the write", async ({ args, loads }) => {
  const box = await sandbox();
  expect(await countedWrite(box, ...args)).toEqual({ status: "COMPLETED", loads, afterCode: 0 });
  expect(box.ledger()).toMatchObject([{ text: args.at(-1) }]);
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

test("a pause that begins while the page is kept stops the write", async () => {
  const box = await sandbox();
  const pause = { since: new Date().toISOString(), reason: "A test." };
  const result = await whileAsked(box, MESSAGE, () =>
    box.file("home/practice/site.json", JSON.stringify({ version: 1, pause })),
  );
  expect(result).toEqual({ status: "CONFIRMED", code: "PAUSED", replayed: false });
  expect(box.ledger()).toEqual([]);
});
