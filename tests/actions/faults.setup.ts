import type { Sandbox } from "../support/sandbox.ts";

export const MESSAGE = ["message", "dev-raman", "Hello", "--json"];
export const LONG = { timeout: 60_000, interval: 10 };

/** Confirms a message, and gives the command at the moment when the site has stored it and says nothing. */
export async function stalledAfterWrite(box: Sandbox) {
  box.site.set({ afterWrite: "stall" });
  const stored = new Promise((resolve) => box.site.onWrite(resolve));
  const command = box.terminal(MESSAGE);
  await command.approve();
  await stored;
  return command;
}
