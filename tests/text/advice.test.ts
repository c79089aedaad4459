import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { forPage } from "../../src/approval/page-wording.ts";
import { forAssistant } from "../../src/mcp/wording.ts";
import { flag, forTerminal, say, step } from "../../src/text/advice.ts";
import { ROOT } from "../support/commands/command.ts";

const ASK = "Only the user can run a command, in their own terminal: ask them.";

test.each([
  [
    say`See ${step("actions show", "a1")}.`,
    "See `linkedin actions show a1`.",
    'See linkedin_get_action {"actionId":"a1"}.',
    "",
  ],
  [
    say`See ${step("invitations list", "--sent")}.`,
    "See `linkedin invitations list --sent`.",
    'See linkedin_list_invitations {"sent":true}.',
    "",
  ],
  [["It went.", say`Add ${flag("--again")}.`], "It went. Add --again.", "It went. Add `again`.", "It went."],
  [
    say`Use ${step("answers set", '"<question>"')}.`,
    'Use `linkedin answers set "<question>"`.',
    "Use linkedin_provide_application_answer.",
    "Give your assistant the answers, and ask for it again.",
  ],
  [
    say`Run ${step("login")}.`,
    "Run `linkedin login`.",
    "Run linkedin_sign_in.",
    "Ask your assistant to open the window in which you sign in.",
  ],
  [say`Run ${step("logout")}.`, "Run `linkedin logout`.", `Run \`linkedin logout\`. ${ASK}`, ""],
  ["Ana wrote `linkedin login` --again.", ...Array(3).fill("Ana wrote `linkedin login` --again.")],
])("each surface words advice for itself: %#", (advice, terminal, assistant, page) => {
  expect([forTerminal(advice), forAssistant(advice), forPage(advice)]).toEqual([terminal, assistant, page]);
});

test("advice names no tool that is not offered", () => {
  const advice = say`Run ${{ ...step("actions execute", "a1"), verb: "message" }}.`;
  expect(forAssistant(advice)).toMatch(/^Run linkedin_(?!execute_action)\w*message /);
  expect(forAssistant(advice, { compact: true })).toBe('Run linkedin_execute_action {"actionId":"a1"}.');
  expect(forAssistant(advice, { readOnly: true })).toBe(`Run \`linkedin actions execute a1\`. ${ASK}`);
});

test("every step in the source names a command that there is", () => {
  const source = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(ROOT, "src", file), "utf8"))
    .join("");
  const named = new Set([...source.matchAll(/\bstep\("([^"]+)"/g)].map(([, name]) => name));
  const reference = readFileSync(join(ROOT, "docs/reference.md"), "utf8");
  expect(named.size).toBeGreaterThan(20);
  expect([...named].filter((name) => !new RegExp(`\`(linkedin )?${name}[ \`]`).test(reference))).toEqual([]);
});
