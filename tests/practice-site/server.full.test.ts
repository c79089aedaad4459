import { type Browser, chromium, type Page } from "playwright";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type PracticeSite, type Switches, startPracticeSite } from "../../fixtures/practice-site/server.ts";

vi.setConfig({ testTimeout: 20_000, hookTimeout: 30_000 });

const TEXT = "Hello  <b>there</b> & 👋\n\n- one\n- two";

let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: process.env.BROWSER_PATH,
    args: ["--disable-background-networking"],
  });
});

afterAll(() => browser.close());

async function visit(path: string, switches: Switches = {}): Promise<{ site: PracticeSite; page: Page }> {
  const site = await startPracticeSite(switches);
  const page = await browser.newPage();
  onTestFinished(async () => {
    await page.close();
    await site.close();
  });
  await page.goto(site.url + path);
  return { site, page };
}

async function expectLedger(site: PracticeSite, entries: PracticeSite["ledger"]): Promise<void> {
  await expect.poll(() => site.ledger, { timeout: 5000 }).toStrictEqual(entries);
}

test.each(["new", "classic"] as const)(
  "a note sent from under More arrives intact in the %s layout",
  async (layout) => {
    const { site, page } = await visit("/in/cleo-marsh/", { layout });
    await page.getByRole("main").getByRole("button", { name: /^More/ }).click();
    await page.getByLabel("Invite Cleo Marsh to connect").filter({ visible: true }).click();
    await page.getByRole("button", { name: "Add a note" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill(TEXT);
    expect(site.ledger).toEqual([]);
    await page.getByRole("button", { name: "Send invitation" }).click();
    await expectLedger(site, [{ kind: "invitation", to: "cleo-marsh", text: TEXT }]);
  },
);

test("a message arrives intact however it was put in the editor", async () => {
  const { site, page } = await visit("/in/elif-demir/");
  await page.getByRole("main").getByRole("link", { name: "Message" }).first().click();
  const editor = page.getByRole("textbox", { name: "Write a message…" });
  const send = page.getByRole("button", { name: "Send", exact: true });
  const ways = [
    () => editor.pressSequentially(TEXT),
    () => editor.fill(TEXT),
    () =>
      editor.evaluate((element: HTMLElement, text) => {
        element.focus();
        document.execCommand("insertText", false, text);
      }, TEXT),
    () =>
      editor.evaluate((element: HTMLElement, text) => {
        element.innerText = text;
        element.dispatchEvent(new Event("input"));
      }, TEXT),
  ];
  for (const [index, write] of ways.entries()) {
    expect(await send.isDisabled()).toBe(true);
    await write();
    await send.click();
    await page.locator("[data-event-urn]").nth(index).waitFor();
  }
  const { thread } = site.person("elif-demir");
  expect(site.ledger).toStrictEqual(ways.map(() => ({ kind: "message", to: "elif-demir", text: TEXT, thread })));
});

test.each([
  ["ana-ribeiro", "Invite Ben Castellan to connect", { kind: "invitation", to: "ben-castellan" }],
  ["ivy-tanaka", "Invite Ivy Tanaka to connect", { kind: "invitation", to: "ivy-tanaka" }],
  ["cleo-marsh", "Follow Cleo Marsh", { kind: "follow", to: "cleo-marsh" }],
  ["farid-haddad", "Pending", { kind: "withdraw", to: "farid-haddad" }],
  ["greta-lind", "Accept", { kind: "accept", to: "greta-lind" }],
] as const)("on %s, one click on “%s” writes", async (slug, name, entry) => {
  const { site, page } = await visit(`/in/${slug}/`, { instantWithdraw: true });
  await page.getByRole("main").getByLabel(name).filter({ visible: true }).click();
  await expect.poll(() => site.ledger, { timeout: 5000 }).toStrictEqual([entry]);
});

test("a write whose connection is reset is stored once", async () => {
  const { site, page } = await visit("/preload/custom-invite/?vanityName=иван-петров", { afterWrite: "reset" });
  await page.getByRole("button", { name: "Send without a note" }).click();
  await page.getByRole("alert").waitFor();
  expect(site.ledger).toStrictEqual([{ kind: "invitation", to: "иван-петров" }]);
});

test.each([
  ["new", "Save the job", "Unsave the job"],
  ["classic", "Save 2027 Data Analyst at Orchard & Vale", "Saved 2027 Data Analyst at Orchard & Vale"],
] as const)("saving a job toggles in the %s layout", async (layout, save, unsave) => {
  const to = "4000000001";
  const { site, page } = await visit(`/jobs/view/2027-data-analyst-at-orchard-vale-${to}`, {
    layout,
    descriptionMs: 50,
  });
  await page.getByText("a budget for books").waitFor();
  expect(await page.title()).toBe("2027 Data Analyst | Orchard & Vale | LinkedIn");
  await page.getByRole("button", { name: save, exact: true }).first().click();
  await page.getByRole("button", { name: unsave, exact: true }).first().click();
  await expectLedger(site, [
    { kind: "save", to },
    { kind: "unsave", to },
  ]);
});

test.each([
  ["new", "", 11],
  ["classic", "&f_JT=F,C,P", 25],
] as const)("job results fill as the list scrolls in the %s layout", async (layout, kept, size) => {
  const { site, page } = await visit("/jobs/search/?keywords=engineer&f_JT=F,C,P", { layout });
  expect(new URL(page.url()).search).toBe(`?keywords=engineer${kept}`);
  const cards = page.getByRole("button", { name: /^Dismiss / });
  expect(await cards.count()).toBe(7);
  await page.locator(".job-list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect.poll(() => cards.count(), { timeout: 5000 }).toBe(size);
  await cards.first().click();
  await expectLedger(site, [{ kind: "dismiss", to: "4000000002" }]);
});

test.each([
  ["new", "/jobs-tracker/"],
  ["classic", "/my-items/saved-jobs/?start=10"],
] as const)("saved jobs come ten to a page in the %s layout", async (layout, path) => {
  const { site, page } = await visit("/my-items/saved-jobs/?start=0", { layout });
  const rows = page.getByRole("main").getByRole("link", { name: /Engineer/ });
  expect(await rows.count()).toBe(10);
  await page.getByRole("button", { name: "Next" }).click();
  await expect.poll(() => rows.count(), { timeout: 5000 }).toBe(3);
  expect(page.url()).toBe(site.url + path);
});

const ANA = { kind: "invitation", to: "ana-ribeiro" } as const;

test.each([undefined, "beacon", "worker", "frame"] as const)(
  "a profile that invites as it loads does so twice over, compressed, by %s",
  async (writesVia) => {
    const switches = { writesOnLoad: true, misbehaves: "sends-twice", gzipWrites: true, writesVia } as const;
    const { site } = await visit("/in/ana-ribeiro/", switches);
    await expect.poll(() => site.ledger, { timeout: 5000 }).toStrictEqual([ANA, ANA]);
  },
);

test("a write that is put off arrives when the page is left", async () => {
  const { site, page } = await visit("/preload/custom-invite/?vanityName=ana-ribeiro", { writesVia: "unload" });
  await page.getByRole("button", { name: "Send without a note" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(site.writeRequests).toEqual([]);
  await page.goto("about:blank");
  await expectLedger(site, [ANA]);
});

test("a Next that submits sends the application as far as it got", async () => {
  const { site, page } = await visit("/jobs/view/4000000001/apply/", { misbehaves: "next-submits", layout: "classic" });
  await page.getByLabel("Mobile phone number").fill("5550100");
  await page.getByRole("button", { name: "Continue to next step" }).click();
  await expect.poll(() => site.ledger, { timeout: 5000 }).toMatchObject([{ kind: "application", to: "4000000001" }]);
});
