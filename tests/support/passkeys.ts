import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium, type Page } from "playwright";
import { expect, onTestFinished } from "vitest";
import { FEW_PROCESSES } from "./commands/warm-browser.ts";
import type { Sandbox } from "./sandbox.ts";

type AtTerminal = ReturnType<Sandbox["terminal"]>;

export const LINK = /^http:\/\/localhost:\d+\/\w+\/$/m;

/** A person's own browser, with a virtual authenticator that verifies them. */
export async function ownBrowser() {
  const browser = await chromium.launch({ executablePath: process.env.BROWSER_PATH, args: FEW_PROCESSES });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("WebAuthn.enable");
  const { authenticatorId } = await cdp.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  return {
    page,
    cdp,
    authenticatorId,
    press,
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    /** Opens a link, or the next one that a command prints, and presses a button there. */
    async answer(link: string | AtTerminal, button = "Approve") {
      await page.goto(typeof link === "string" ? link : await linkOf(link));
      await press(button);
    },
  };
}

export async function linkOf(command: AtTerminal) {
  const link = (await command.expect(LINK))?.[0];
  if (!link) throw new Error(`No link was printed:\n${command.screen()}`);
  return link;
}

/** Adds the sandbox's first passkey, and gives the browser that holds it. */
export async function enrolled(box: Sandbox) {
  const human = await ownBrowser();
  const command = box.terminal(["passkey", "add", "--json"]);
  await command.approve();
  await human.answer(command, "Create passkey");
  expect((await command.done).status).toBe(0);
  return human;
}

/** What axe finds wrong with the page, in light and in dark. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const faults: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    faults.push(
      ...(await page.evaluate<string[]>("axe.run().then(({ violations }) => violations.map(({ id }) => id))")),
    );
  }
  return faults;
}
