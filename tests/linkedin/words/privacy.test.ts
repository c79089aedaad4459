import { expect, test } from "vitest";
import { marked } from "./planted.ts";
import { recorded } from "./privacy.setup.ts";

test("the name of a file that waits in the message box reaches neither a plan nor a request for words", async () => {
  const { run } = await recorded({ language: "fi", draftFile: `${marked("file")}.xlsx`, leftoverChat: false });
  const { sent, marks } = await run("message", "dev-raman", marked("typed"), "--dry-run");
  expect(sent).toContain("Lähetä");
  expect(marks).toEqual([]);
});
