import { chmodSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright";
import { expect, onTestFinished, test, vi } from "vitest";
import { desktopIn } from "../support/commands/desktop.ts";
import { argumentsUnder } from "../support/commands/processes.ts";
import { FULL_BROWSER, processSandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";
import { accessibilityFaults, ownBrowser } from "../support/passkeys.ts";
import { IS_LINUX } from "./sign-in.setup.ts";

const SOON = { timeout: 120_000, interval: 200 };

/** A computer with a desktop and no terminal. The test can reach its sign-in window, and sees which links are opened. */
async function desktop() {
  const box = await processSandbox({ requireLogin: true }, FULL_BROWSER);
  const script = (name: string, text: string) => {
    chmodSync(box.file(name, `#!/bin/sh\n${text}\n`), 0o755);
    return join(box.cwd, name);
  };
  const { env, opened } = desktopIn(box.cwd);
  const hands = 'case "$*" in *--disable-background-mode*) set -- --headless --remote-debugging-port=0 "$@";; esac';
  Object.assign(box.env, {
    BROWSER_PATH: script("browser", `${hands}\nexec "${box.env.BROWSER_PATH}" "$@"`),
    ...env,
  });
  const { call: callTool, faults, pid } = await connectMcp(box, "--compact");
  const told: unknown[] = [];
  const call: typeof callTool = async (...args) => told[told.push(await callTool(...args)) - 1];
  return {
    box,
    call,
    faults,
    told,
    pid,
    links: () => opened().map((file) => pathToFileURL(file).href),
    hasConsented: () =>
      existsSync(join(box.stateDir, "site.json")) &&
      readFileSync(join(box.stateDir, "site.json"), "utf8").includes("consentedAt"),
    window: async () => {
      const portFile = join(box.stateDir, "browser-profile", "DevToolsActivePort");
      const port = await vi.waitUntil(
        () => existsSync(portFile) && readFileSync(portFile, "utf8").split("\n")[0],
        SOON,
      );
      rmSync(portFile);
      // Playwright loses a page that changes its process just as it attaches.
      const tabs = async () => (await fetch(`http://127.0.0.1:${port}/json`)).text();
      await vi.waitUntil(async () => (await tabs()).includes("Before you sign in"), SOON);
      const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      onTestFinished(() => browser.close());
      const page = await vi.waitUntil(() => browser.contexts()[0]?.pages()[0], SOON);
      const session = await browser.newBrowserCDPSession();
      return {
        page,
        type: async (words: string) => {
          await page.getByLabel("Type I UNDERSTAND to go on").fill(words);
          await page.keyboard.press("Enter");
        },
        // It may have been closed for the user already.
        close: () => session.send("Browser.close").catch(() => undefined),
      };
    },
    /** Asks as an assistant would, until the user is no longer waited for. */
    signInEnds: async () => {
      for (;;) {
        const result = await call("sign_in");
        if (result.signedIn !== false) return result;
      }
    },
  };
}

test.runIf(IS_LINUX)(
  "an assistant goes from sign-in to a sent message with no terminal",
  { timeout: 400_000 },
  async () => {
    const { box, call, faults, told, pid, links, window, signInEnds, hasConsented } = await desktop();
    expect((await call("auth_status")).nextStep).toContain("linkedin_sign_in");
    expect(await call("sign_in")).toMatchObject({ ok: true, signedIn: false });
    const { page, type, close } = await window();
    await page.getByText("forbids automated access").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(argumentsUnder(pid)).toContain("--type=renderer");
    expect(argumentsUnder(pid)).not.toContain(new URL(page.url()).pathname.slice(1, -1));
    await type("I UNDERSTAND");
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.waitForURL(/\/feed\//, { waitUntil: "commit" });
    await close();
    expect(await signInEnds()).toMatchObject({ signedIn: true, nextStep: expect.stringContaining("offers to create") });
    expect(hasConsented()).toBe(true);

    const human = await ownBrowser();
    await human.answer(await vi.waitUntil(() => links()[0], SOON), "Create passkey");
    await human.sees("Your passkey is ready");
    expect(JSON.stringify(told)).not.toContain("localhost");

    const { action, approvalUrl } = await call("draft_message", { url: "dev-raman", text: "Hello, Dev" });
    expect((await call("execute_action", { actionId: action.actionId })).error.code).toBe("NOT_CONFIRMED");
    expect(box.ledger()).toEqual([]);
    await human.answer(approvalUrl);
    await human.sees("Message sent to Dev Raman");
    expect((await call("get_action", { actionId: action.actionId })).action.status).toBe("COMPLETED");
    expect(box.ledger()).toEqual([{ kind: "message", to: "dev-raman", text: "Hello, Dev" }]);
    expect(faults).toEqual([]);
  },
);

test.runIf(IS_LINUX)(
  "other words are no consent, and an old session earns no passkey",
  { timeout: 400_000 },
  async () => {
    const { box, call, links, window, signInEnds, hasConsented } = await desktop();
    await call("sign_in");
    const first = await window();
    await first.type("yes");
    await first.page.getByText("in capitals").waitFor();
    await first.close();
    expect((await signInEnds()).error.code).toBe("DECLINED");
    expect(hasConsented()).toBe(false);

    const profile = await chromium.launchPersistentContext(join(box.stateDir, "browser-profile"), {
      executablePath: FULL_BROWSER.BROWSER_PATH,
    });
    await profile.addCookies([{ name: "li_at", value: "old", url: box.site.url, expires: Date.now() / 1000 + 9999 }]);
    await profile.close();
    expect(await signInEnds()).toMatchObject({ signedIn: true, nextStep: expect.stringContaining("has no passkey") });
    expect(links()).toEqual([]);
  },
);
