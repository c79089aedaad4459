import type { BrowserContext, Page } from "playwright";
import { vi } from "vitest";
import { threadId } from "../../fixtures/practice-site/people.ts";
import { loadChromium } from "../../src/browser/chromium.ts";
import { inWarmBrowser } from "../support/commands/warm-browser.ts";
import { pageLoads } from "../support/pages/page-loads.ts";
import type { Sandbox } from "../support/sandbox.ts";

export const MESSAGE = ["message", "dev-raman", "Hello"];
export const SENT = [{ kind: "message", to: "dev-raman", text: "Hello" }];
export const REPLY = ["reply", `https://www.linkedin.com/messaging/thread/${threadId("inmail")}/`, "Yes."];

/** Runs a write, and `meanwhile` while its last preview waits. Gives what it loaded after that. */
export async function whileAsked(
  box: Sandbox,
  args: string[],
  meanwhile: (page: Page) => unknown,
  earlierPreviews = 0,
) {
  const launches = inWarmBrowser(() => vi.spyOn(loadChromium(), "launchPersistentContext"));
  const command = box.terminal([...args, "--json"]);
  for (let count = 0; count < earlierPreviews; count++) await command.approve();
  await command.expect(/Proceed\? \(y\/N\)/);
  const context: BrowserContext = await launches.mock.results.at(-1)!.value;
  launches.mockRestore();
  await meanwhile(context.pages()[0]!);
  const before = pageLoads(box.site).length;
  await command.answer("y");
  await command.answer((await command.expect(/Type the code (\w{6}) to confirm/))![1]!);
  const { json } = await command.done;
  return {
    status: json.status,
    code: json.error?.code,
    replayed: pageLoads(box.site).slice(before).includes("/in/me/"),
  };
}
