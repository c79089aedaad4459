import { expect, test } from "vitest";
import { processSandbox } from "../support/fixtures.ts";

// Ivy's Connect sends at once when it is clicked.
const INVITE = ["connect", "ivy-tanaka", "--json"];

test.each([
  ["no", "n"],
  ["a bare Enter", ""],
  ["Tab and Enter", "\t"],
])("%s sends nothing, even where Connect is instant", async (_name, answer) => {
  const box = await processSandbox({ layout: answer === "n" ? "classic" : "new" });
  const command = box.terminal(INVITE);
  await command.expect(/Proceed\? \(y\/N\)/);
  await command.answer(answer);
  expect(await command.done).toMatchObject({
    status: 4,
    json: { ok: false, status: "CANCELLED", error: { code: "DECLINED" } },
  });
  expect(box.ledger()).toEqual([]);
});

test("a wrong code, three times over, sends nothing; each try has a new code, which is taken in lower case", async () => {
  const box = await processSandbox();
  const codes: string[] = [];
  const wrong = box.terminal(INVITE);
  const nextCode = async (command: typeof wrong) =>
    (await command.expect(/with a new one[\s\S]*?Type the code (\w{6}) to confirm/))![1]!;
  await wrong.approve((code) => `${codes.push(code)}${code.slice(1)}`);
  // The code of an earlier try is a wrong one.
  for (const earlier of [0, 1]) {
    codes.push(await nextCode(wrong));
    await wrong.answer(codes[earlier]!);
  }
  expect(await wrong.done).toMatchObject({ status: 4, json: { status: "CANCELLED" } });
  expect(box.ledger()).toEqual([]);

  const right = box.terminal(INVITE);
  await right.approve((code) => `${codes.push(code)}`);
  await right.answer((await nextCode(right)).toLowerCase());
  expect((await right.done).status).toBe(0);
  expect(new Set(codes).size).toBe(4);
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ivy-tanaka" }]);
});

test("a piped y approves nothing, and a dry run stores nothing", async () => {
  const box = await processSandbox();
  const dry = await box.send("connect", "ivy-tanaka", "--dry-run");
  expect(dry).toMatchObject({ status: 0, confirmations: 0, json: { status: "DRY_RUN" } });
  expect((await box.run("actions", "list")).json.actions).toEqual([]);

  const piped = await box.start(INVITE, "y\ny\n").done;
  expect(piped).toMatchObject({ status: 3, json: { status: "PENDING" } });
  const confirm = await box.start(["confirm", piped.json.actionId, "--json"], "y\ny\n").done;
  expect(confirm).toMatchObject({ status: 2, json: { error: { code: "TERMINAL_REQUIRED" } } });
  expect(box.ledger()).toEqual([]);
});

test("the preview shows escapes and overrides visibly, warns of another's name, and honours NO_COLOR", async () => {
  const box = await processSandbox({}, { NO_COLOR: "1" });
  const command = box.terminal(["message", "dev-raman", "Hi Ben, \u001b]0;owned\u0007 \u202eevil"], 80);
  await command.expect(/Proceed\?/);
  command.type("\x03");
  const { raw, screen, status } = await command.done;
  expect(screen).toContain("Hi Ben, <U+001B>]0;owned<U+0007> <U+202E>evil");
  expect(screen).toContain('greets "Ben", but it goes to Dev Raman');
  for (const active of ["\u001b]0;", "\u202e", "\u001b[33m", "\u001b[36m", "\u001b[31m"])
    expect(raw).not.toContain(active);
  expect(status).toBe(130);
});
