import { expect } from "vitest";
import { ownBrowser } from "../support/passkeys.ts";
import type { Sandbox } from "../support/sandbox.ts";

export type Human = Awaited<ReturnType<typeof ownBrowser>>;

export const HELLO = { kind: "message", to: "dev-raman", text: "Hello" };

export const prepare = async (box: Sandbox, text = "Hello") =>
  (await box.run("message", "dev-raman", text)).json.actionId;
export const keysOf = async (box: Sandbox) => (await box.run("passkey", "list")).json.passkeys;
export const execute = async (box: Sandbox, id: string) => (await box.run("actions", "execute", id)).json;

export async function signedForLater(box: Sandbox, human: Human, id: string) {
  const command = box.terminal(["confirm", id, "--later", "--json"]);
  await human.answer(command);
  expect((await command.done).json.status).toBe("CONFIRMED");
}
