import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeAttachment } from "../../../src/linkedin/tasks/uploads.ts";

test("only the types that the message box takes can be attached, and no other is recommended", () => {
  const folder = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const attach = (type: string) => {
    writeFileSync(join(folder, `a.${type}`), "content");
    return describeAttachment(join(folder, `a.${type}`)).attachment.name;
  };
  for (const type of "png JPG ai psd pdf doc docx ppt pptx pps ppsx xls xlsx txt eml mov mp4".split(" "))
    expect(attach(type)).toBe(`a.${type}`);
  const refusal = expect.objectContaining({ code: "INVALID_INPUT", hint: expect.not.stringMatching(/zip/i) });
  for (const type of "zip rar 7z csv odt rtf md pub html pdf.zip".split(" "))
    expect(() => attach(type)).toThrow(refusal);
});
