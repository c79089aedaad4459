import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { MAIN } from "../support/commands/command.ts";
import { processSandbox } from "../support/fixtures.ts";

test("a plain bash completes commands and options, and file names are left to the shell", async () => {
  const box = await processSandbox();
  const script = `linkedin() { "$NODE" "$MAIN" "$@"; }; compopt() { :; }; source <(linkedin completion bash)
    COMP_WORDS=(linkedin "$@"); COMP_CWORD=$#; __linkedin_complete; echo "\${COMPREPLY[@]}"`;
  const env = { ...box.env, NODE: process.execPath, MAIN };
  const completed = (...words: string[]) =>
    execFileSync("bash", ["-c", script, "bash", ...words], { env, encoding: "utf8" }).trim();
  expect(completed("invi")).toBe("invitations");
  expect(completed("invitations", "w")).toBe("withdraw");
  expect(completed("jobs", "apply", "--fo")).toBe("--follow");
  for (const typed of [
    ["contacts", "import", "Conn"],
    ["jobs", "apply", "1", "--cv", ""],
  ])
    expect((await box.start(["complete", "--", ...typed]).done).stdout).toBe(":0\n");
});
