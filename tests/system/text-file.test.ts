import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeAttachment, describeCv } from "../../src/linkedin/tasks/uploads.ts";
import { readEnvFile } from "../../src/settings/env-file.ts";
import { decodeText } from "../../src/system/text-file.ts";
import { freshHome } from "../support/fresh-home.ts";

const NAMES = [
  ["windows-1250", "Łódź", "a3f3649f"],
  ["windows-1251", "Иван", "c8e2e0ed"],
  ["windows-1252", "Zoë €", "5a6feb2080"],
  ["shift_jis", "日本", "93fa967b"],
];

test.each(NAMES)(
  "each import refuses %s with the ways on, and reads it once it is named",
  async (encoding, name, hex) => {
    const { agent, file } = freshHome();
    const around = (before: string) => file(Buffer.concat([Buffer.from(before), Buffer.from(hex, "hex")]));
    const imports = [
      [agent.importJobs, around("Title,Company\nCook,"), /CSV UTF-8.*workbook.*encoding/],
      [agent.importContacts, around("First Name,Last Name,Company\nAna,Lee,"), /CSV UTF-8.*workbook.*encoding/],
      [agent.importAnswers, around("City: "), /UTF-8.*encoding/],
    ] as const;
    for (const [take, path, hint] of imports) {
      await expect(take({ file: path })).rejects.toMatchObject({
        message: expect.stringContaining("legacy encoding"),
        hint: expect.stringMatching(hint),
      });
      await expect(take({ file: path, encoding: "polish" })).rejects.toThrow("not the name of an encoding");
      await expect(take({ file: path, encoding: "utf-8" })).rejects.toThrow("not text in the encoding utf-8");
      expect(await take({ file: path, encoding })).toMatchObject({ added: 1 });
    }
    expect((await agent.listTrackedJobs()).jobs).toMatchObject([{ company: name }]);
    expect((await agent.listContacts()).contacts).toMatchObject([{ company: name }]);
    expect((await agent.listAnswers()).answers).toMatchObject([{ answer: name }]);
  },
);

test("UTF-16 without a BOM is not guessed, and UTF-8 may hold U+FFFD", () => {
  const bytes = Buffer.from("Hello", "utf16le");
  expect(() => decodeText(bytes, "a.txt")).toThrow("UTF-16 with a BOM");
  expect(decodeText(bytes, "a.txt", { encoding: "utf-16le" })).toBe("Hello");
  expect(decodeText(Buffer.from("a\ufffdb"), "a.txt")).toBe("a\ufffdb");
});

test.skipIf(process.platform === "win32")(
  "a pipe, a device or a folder is refused wherever a file is named",
  async () => {
    const { agent, home } = freshHome();
    const pipe = join(home, "cv.pdf");
    execFileSync("mkfifo", [pipe]);
    for (const [file, cause] of [
      [pipe, "is a pipe or a device"],
      ["/dev/zero", "is a pipe or a device"],
      [home, "is a folder"],
    ] as const) {
      for (const take of [agent.importJobs, agent.importContacts, agent.importAnswers])
        await expect(take({ file })).rejects.toThrow(cause);
      expect(() => describeAttachment(file)).toThrow(cause);
    }
    expect(() => describeCv(pipe)).toThrow("is a pipe");
    expect(() => readEnvFile(pipe)).toThrow("is a pipe");
    await expect(agent.importAnswers({ file: "-" })).rejects.toThrow("does not exist");
  },
);
